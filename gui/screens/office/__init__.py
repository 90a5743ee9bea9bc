"""The office: accounts, training, the market, and values that the GM enters."""
