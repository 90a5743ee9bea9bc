"""The history tabs of a club's page."""
