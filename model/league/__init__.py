"""The league's calendar, settings, rule sets, journal and backups."""
