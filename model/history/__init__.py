"""Looking back: careers, club histories, lists and records."""
