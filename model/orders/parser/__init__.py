"""Reads the text of an order, over plain values. The way in is `reader.read_order`."""
