"""Tells the format of a document from its content, and reads its text."""

from model.inbox.documents.values import DocumentText, UnreadableDocument, locked
from model.spreadsheets.cells import XLS_SIGNATURE, ZIP_SIGNATURE
from resources.i18n import _

_PDF_SIGNATURE = b"%PDF"


def is_document(data: bytes) -> bool:
    return data.startswith((_PDF_SIGNATURE, ZIP_SIGNATURE, XLS_SIGNATURE))


def read_document(data: bytes, enough: int) -> DocumentText:
    """Stops early once there are more than `enough` characters of text. Raises `UnreadableDocument`."""
    try:
        document = _read(data, enough)
    except UnreadableDocument:
        raise
    except Exception as error:  # The parsers raise errors of many kinds on damaged files.
        raise UnreadableDocument(_("file|damaged")) from error
    if not (document.text.strip() or document.is_ours):
        raise UnreadableDocument(_("a scan or a picture") if document.unread else _("holds no text"))
    return document


def _read(data: bytes, enough: int) -> DocumentText:
    if data.startswith(_PDF_SIGNATURE):
        from model.inbox.documents.pdf import read_pdf

        return read_pdf(data)
    if data.startswith(ZIP_SIGNATURE):
        from model.inbox.documents.zipped import read_zipped

        return read_zipped(data, enough)
    if "EncryptedPackage".encode("utf-16-le") in data:
        raise locked()
    raise UnreadableDocument(_("an old Office format"))
