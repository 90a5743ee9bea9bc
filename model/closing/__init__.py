"""The steps of closing a round: bans, injuries, talents, training, transfers and money."""
