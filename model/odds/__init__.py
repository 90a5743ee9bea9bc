"""Odds for played matches, match files and what-if questions, and the luck table."""
