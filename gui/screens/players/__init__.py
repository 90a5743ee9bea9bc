"""Finding a player, and his page."""
