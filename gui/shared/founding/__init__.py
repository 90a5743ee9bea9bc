"""The guide to founding a league, and the dialogs that import and export tables."""
