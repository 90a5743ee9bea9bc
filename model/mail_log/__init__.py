"""Mail settings, what was fetched and sent, and the archive of reports."""
