"""Club life between the matches."""
