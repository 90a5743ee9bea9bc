"""The Rules screen, where the league's rules are edited."""
