"""The steps that end a season and begin the next."""
