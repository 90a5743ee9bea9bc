"""Seasons, fixtures, tables, the cup and relegation in the league file."""
