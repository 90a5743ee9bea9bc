"""The screen that shows what closing the round will change."""
