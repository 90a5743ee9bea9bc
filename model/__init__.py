"""The league file: one action for each thing a GM does, and queries that return plain values."""
