"""New leagues, taking over a running league, and importing and exporting tables."""
