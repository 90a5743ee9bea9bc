"""The B-KICK screen's page for tournaments."""
