"""Closing and reopening a round, ending a season, and checking the league file."""
