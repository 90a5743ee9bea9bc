"""The Players screen, and the page of one player."""
