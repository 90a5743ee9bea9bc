"""The inbox: orders come in, and the GM settles what is doubtful."""
