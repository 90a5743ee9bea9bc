"""What the window shows before a league is open."""
