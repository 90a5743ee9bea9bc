"""Parts that two or more screens show."""
