"""The what-if screen: the odds for any two line-ups."""
