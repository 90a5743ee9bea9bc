"""The SQLite file itself: opening, transactions, undo and migrations."""
