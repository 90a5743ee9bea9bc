"""The rules for what happens in a club between matches, such as training, bans and money."""
