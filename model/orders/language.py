"""Chooses the language in which orders and order forms are printed."""

from resources.i18n import _


def orders_are_in_german() -> bool:
    """The parser reads only English and German, so each translation says which of the two it wants printed."""
    return _("the language of the keywords in orders: write English or German|English") == "German"
