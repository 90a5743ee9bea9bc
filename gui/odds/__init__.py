"""Odds on the match page, the luck table and the what-if screen."""
