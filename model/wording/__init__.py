"""Sentences for the codes that the engine returns, in the current language."""
