"""The Reports screen, where reports are previewed, edited, saved and printed."""
