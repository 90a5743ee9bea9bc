"""The sample league: invented clubs whose managers send orders."""
