"""Puts the time of a message into words."""

from datetime import datetime

from resources.i18n import _


def moment_text(moment: datetime) -> str:
    """A date and time in the GM's own time zone."""
    try:
        local = moment.astimezone()
    except (OverflowError, OSError, ValueError):  # A mail's date can have any year.
        local = moment
    return _("{d.year}-{d.month:02}-{d.day:02} {d.hour:02}:{d.minute:02}", d=local)
