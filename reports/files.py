"""Saves documents as files."""

import re
from pathlib import Path

from model.errors import Refusal
from model.files import write_whole
from model.names import tidy
from reports.document import Document
from resources.i18n import _

_FORBIDDEN = re.compile(r"[^\w.()&+ -]+")
_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)  # Windows reserves these names.


def file_name(text: str) -> str:
    """Turn a text into a file name, without an ending, that is valid on every operating system."""
    name = (
        " ".join(_FORBIDDEN.sub(" ", tidy(text)).split()).encode()[:120].decode(errors="ignore").strip(". -")
    )
    return f"_{name}" if not name or _DEVICES.match(name) else name


def render(document: Document, ending: str = ".pdf") -> bytes:
    """The content of a `.pdf`, `.html` or `.txt` file. Each renderer is loaded when first asked for."""
    match ending.lower():
        case ".pdf":
            from reports.render.pdf.document import render_pdf

            return render_pdf(document)
        case ".html" | ".htm":
            from reports.render.html import render_html

            return render_html(document).encode()
        case ".txt":
            from reports.render.text import render_text

            return render_text(document).encode()
    raise Refusal(_("A report can be saved as .pdf, .html or .txt, but not as “{ending}”.", ending=ending))


def save_document(document: Document, path: Path) -> None:
    """Save the document in the format that the path's ending names."""
    write_whole(path, render(document, path.suffix), make_folders=True)
