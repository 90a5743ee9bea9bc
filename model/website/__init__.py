"""What the league's website is made from, and where it is published."""
