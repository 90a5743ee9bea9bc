"""The Clubs screen, with each club's squad, matches, ledger and history."""
