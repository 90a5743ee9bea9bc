"""Query results turned into documents, and their way to the managers."""
