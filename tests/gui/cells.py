"""Reads a table as the GM sees it."""


def cell_texts(table):
    """Return the text and badges of each cell, row by row, after filtering and sorting."""
    return [[column.in_words(row) for column in table.source.columns] for row in table.rows]
