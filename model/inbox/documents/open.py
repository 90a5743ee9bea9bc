"""Tells the format of a document from its content, and reads its text."""

from collections.abc import Callable
from functools import partial

from model.inbox.documents.values import DocumentText, UnreadableDocument, locked, too_costly
from model.inbox.time_limit import OutOfTime, TimeLimit
from model.spreadsheets.cells import XLS_SIGNATURE, ZIP_SIGNATURE
from resources.i18n import _

_PDF_SIGNATURE = b"%PDF"


def is_document(data: bytes) -> bool:
    return data.startswith((_PDF_SIGNATURE, ZIP_SIGNATURE, XLS_SIGNATURE))


def read_document(data: bytes, enough: int, time_limit: TimeLimit) -> DocumentText:
    """Stops early once there are more than `enough` characters of text. Raises `UnreadableDocument`."""
    read = _reader(data, enough)
    try:
        with time_limit.running():
            document = read()
    except OutOfTime:
        raise too_costly(_("2 seconds of reading for each mail")) from None
    except UnreadableDocument:
        raise
    except Exception as error:  # The parsers raise errors of many kinds on damaged files.
        raise UnreadableDocument(_("file|damaged")) from error
    if not (document.text.strip() or document.is_ours):
        raise UnreadableDocument(_("a scan or a picture") if document.unread else _("holds no text"))
    return document


def _reader(data: bytes, enough: int) -> Callable[[], DocumentText]:
    if data.startswith(_PDF_SIGNATURE):
        from model.inbox.documents.pdf import read_pdf

        return partial(read_pdf, data)
    if data.startswith(ZIP_SIGNATURE):
        from model.inbox.documents.zipped import read_zipped

        return partial(read_zipped, data, enough)
    if "EncryptedPackage".encode("utf-16-le") in data:
        raise locked()
    raise UnreadableDocument(_("an old Office format"))
