"""The dice desk, where the GM plays a match roll by roll."""
