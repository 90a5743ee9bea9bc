"""Builds the round report, club sheets, the season review, histories, dice logs and house rules."""
