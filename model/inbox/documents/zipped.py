"""Reads .docx, .xlsx, .odt and .ods files. Each is turned into HTML, and then read like an HTML mail."""

import io
from zipfile import ZipFile

from model.inbox.documents.archive import OfficeArchive
from model.inbox.documents.excel import ExcelReader
from model.inbox.documents.open_document import OpenDocumentReader
from model.inbox.documents.values import LARGEST_LOGO, DocumentText, UnreadableDocument, locked
from model.inbox.documents.word import WordReader
from model.inbox.html_to_text import html_to_text
from resources.i18n import _


def read_zipped(data: bytes, enough: int) -> DocumentText:
    with ZipFile(io.BytesIO(data)) as file:
        archive = OfficeArchive(file)
        html = _html(archive)
        text = html_to_text(html, enough)
        largest_ignored = LARGEST_LOGO if text.strip() else 0
        has_picture = any(
            part.file_size > largest_ignored
            and {"media", "Pictures", "embeddings"} & set(part.filename.split("/"))
            for part in file.infolist()
        )
        # Excel keeps text boxes apart from the cells.
        drawings = (name for name in archive.names if name.startswith("xl/drawings/drawing"))
        if any(archive.part(name).find(".//t") is not None for name in drawings):
            return DocumentText(text, _("a text box in it"))
    return DocumentText(text, _("a picture in it") if has_picture else "")


def _html(archive: OfficeArchive) -> str:
    if main := next((name for name in archive.names if name.startswith("word/document")), None):
        return WordReader(archive).html(main)
    if "xl/workbook.xml" in archive.names:
        return ExcelReader(archive).html()
    if archive.part("META-INF/manifest.xml").find(".//encryption-data") is not None:
        raise locked()
    if "content.xml" in archive.names:
        return OpenDocumentReader(archive).html()
    raise UnreadableDocument(_("an archive or an unknown format"))
