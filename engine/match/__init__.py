"""One match of Hyper-United or classic United."""
