"""The office, closing a round, and the end of a season."""
