"""Formats odds as text, with the decimal mark of the current language."""

from fractions import Fraction

from engine.arithmetic import rounded
from resources.i18n import _, local_digits


def decimal_text(value: float, places: int = 2, *, signed: bool = False) -> str:
    digits = f"{abs(value):.{places}f}"
    sign = "" if not float(digits) else "−" if value < 0 else "+" if signed else ""
    return sign + local_digits(digits)


def percent_text(share: float, places: int = 0) -> str:
    """Format a probability so that a very likely event never reads 100%, and a very unlikely one never reads 0%."""
    percent, step = 100 * share, 10.0**-places
    if 1e-9 < percent < step / 2:
        number = "<" + decimal_text(step, places)
    elif 100 - step / 2 <= percent < 100 - 1e-9:
        number = ">" + decimal_text(100 - step, places)
    else:
        number = decimal_text(percent, places)
    return _("odds|{n}%", n=number)


def whole_percent(share: Fraction) -> int:
    """Round to a whole percentage, with halves rounded up as in the printed stopping tables."""
    return rounded(100 * share.numerator, share.denominator)


def goals_text(home: float, away: float, places: int = 2) -> str:
    return f"{decimal_text(home, places)} : {decimal_text(away, places)}"
