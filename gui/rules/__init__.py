"""The Rules screen, made from the settings model."""
