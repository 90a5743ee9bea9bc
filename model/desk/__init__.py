"""The dice desk: a match played roll by roll, with the GM's dice or the program's."""
