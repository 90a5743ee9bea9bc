"""What the GM writes and decides for the reports, and the queries that reports are made from."""
