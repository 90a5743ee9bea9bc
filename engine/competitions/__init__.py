"""Fixtures, tables, the cup and relegation."""
