"""What reading a document gives, and why it can fail."""

from dataclasses import dataclass

from resources.i18n import _

LARGEST_LOGO = 30_000  # bytes. A larger picture may be a photo of the order.


@dataclass(frozen=True, slots=True)
class DocumentText:
    text: str
    unread: str = ""  # A few words on the part of the document that is not in the text.
    is_ours: bool = False  # It is a report or a sheet that this program made.


class UnreadableDocument(Exception):
    """The message gives the cause in a few words, which are shown in brackets after the file's name."""


def too_costly(limit: str) -> UnreadableDocument:
    return UnreadableDocument(_("too large for an order: the limit is {limit}", limit=limit))


def locked() -> UnreadableDocument:
    return UnreadableDocument(_("needs a password"))
