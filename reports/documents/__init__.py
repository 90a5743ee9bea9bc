"""The other documents: club sheets, the season review, histories, dice logs and house rules."""
