"""The match page, and the parts of it that the dice desk shows too."""
