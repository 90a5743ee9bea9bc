"""The Mail screen, from which reports, receipts and reminders are sent."""
