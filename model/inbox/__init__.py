"""Taking in mails, reviewing the orders in them, and writing forms and receipts."""
