"""What happens between the matches: the books of each round, the market, and the end of a season."""
