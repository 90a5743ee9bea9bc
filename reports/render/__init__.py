"""Turns a document into PDF, HTML or plain text."""
