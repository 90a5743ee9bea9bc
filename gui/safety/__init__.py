"""Backups, restoring, and checking the league file."""
