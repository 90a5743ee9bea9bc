"""Small files that are costly to read, and what reading each of them costs."""
