"""The lots of the auction, and the transfers that the GM enters."""
