"""B-KICK outside the engine: replay files, team programs, and setting up a match."""
