"""The odds bar, the odds panel and the luck table."""
