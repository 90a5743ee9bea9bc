"""Helpers that extract the text from rendered documents."""

from html.parser import HTMLParser
from io import BytesIO

from pypdf import PdfReader

from reports.document import flattened
from reports.files import render


def squeezed(text):
    """Remove all white space, so that it does not matter where a line was broken."""
    return "".join(text.split())


def pdf_pages(content):
    return [squeezed(page.extract_text()) for page in PdfReader(BytesIO(content)).pages]


class Html(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.tags, self.attributes, self.text = set(), [], ""
        self.feed(source)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes += attributes

    def handle_data(self, data):
        self.text += data


def text_of(document, ending=".txt"):
    content = render(document, ending)
    if ending == ".pdf":
        return "".join(pdf_pages(content))
    return squeezed(Html(content.decode()).text if ending == ".html" else content.decode())


def blocks_of(document, kind):
    return [block for block in flattened(document.blocks) if isinstance(block, kind)]
