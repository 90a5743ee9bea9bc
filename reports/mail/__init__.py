"""Writes, sends and archives the letters to the managers."""
