"""Clubs and squads, and the one writer of the books."""
