"""B-KICK outside the engine: replay files, team programs, matches and tournaments."""
