"""Mail settings, the log of what was sent, and the archive of reports."""
