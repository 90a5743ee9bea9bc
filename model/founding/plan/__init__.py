"""Builds the plan of a league from imported tables, and checks it before anything is written."""
