"""Clubs and their squads."""
