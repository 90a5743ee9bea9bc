"""Reads the text of an order from Word, OpenDocument, Excel and PDF files."""
