"""Reads the text of an order without touching the league file. Start at `parse.read_order`."""
