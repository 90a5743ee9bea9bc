"""Managers' orders: reading, storing and printing them."""
