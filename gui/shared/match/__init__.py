"""The parts of a match that both the match page and the dice desk show."""
