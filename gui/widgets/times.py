"""Moments as the window's language writes them."""

from datetime import datetime

from PySide6.QtCore import QDateTime, QLocale


def local_time(moment: datetime, pattern: str | None = None) -> str:
    """In this computer's time zone; without a pattern, the short date and time."""
    local = QDateTime.fromSecsSinceEpoch(int(moment.timestamp()))
    if pattern is None:
        return QLocale().toString(local, QLocale.FormatType.ShortFormat)
    return QLocale().toString(local, pattern)
