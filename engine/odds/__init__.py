"""Exact odds of a match, from the same rules that play it."""
