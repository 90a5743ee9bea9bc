"""The GM's texts and options for the reports, and the queries that reports are made from."""
