"""Queries about the past: careers, club histories, lists and records."""
