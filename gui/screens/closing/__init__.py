"""What closing the round would do, shown before it is done."""
