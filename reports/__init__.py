"""Builds documents from the league's data, and saves, prints or mails them."""
