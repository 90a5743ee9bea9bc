"""Matches and tables put into words."""
