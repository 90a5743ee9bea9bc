"""Formats dates and times in the window's language."""

from datetime import datetime

from PySide6.QtCore import QDateTime, QLocale


def local_time(moment: datetime, pattern: str | None = None) -> str:
    """Format a moment in this computer's time zone. Without a pattern, give the short date and time."""
    local = QDateTime.fromSecsSinceEpoch(int(moment.timestamp()))
    if pattern is None:
        return QLocale().toString(local, QLocale.FormatType.ShortFormat)
    return QLocale().toString(local, pattern)
