"""The Office screen's actions and queries."""
