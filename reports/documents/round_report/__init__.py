"""The round report, section by section."""
