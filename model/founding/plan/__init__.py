"""What a set of imported tables says about a league, gathered and checked before anything is written."""
