"""Previewing, editing, saving and printing the reports."""
