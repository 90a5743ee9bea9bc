"""The lines of the books, read back and put into words."""
