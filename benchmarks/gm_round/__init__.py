"""A whole round in the real window, with the GM's clicks and keys counted."""
