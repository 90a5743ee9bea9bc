"""Clubs and squads, and the books in which every change to them is recorded."""
