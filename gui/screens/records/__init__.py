"""The Records screen: all-time lists, records and honours."""
