"""The Mail screen."""
