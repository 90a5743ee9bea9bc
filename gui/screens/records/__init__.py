"""All-time lists, records and honours."""
