"""Columns and tabs for long lists of players and matches."""
