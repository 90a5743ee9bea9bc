"""The line-up editor."""
