"""Club histories, lists and records."""
