"""The dice desk."""
