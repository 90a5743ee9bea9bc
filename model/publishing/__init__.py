"""What the GM writes and decides for the reports."""
