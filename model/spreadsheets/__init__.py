"""Turns CSV files and workbooks into typed rows, and rows back into files. It uses no SQL."""
