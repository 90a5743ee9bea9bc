"""Letters to the managers: writing them, sending them, and keeping them."""
