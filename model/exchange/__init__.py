"""Tables in and out: founding or taking over a league, importing into one, and exporting it."""
