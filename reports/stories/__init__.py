"""Writes the stories about matches and tables."""
