"""Opens the XML parts of an office document, within a limit on their size."""

from html import escape
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

from model.inbox.documents.values import too_costly
from resources.i18n import _

_MOST_XML = 4_000_000  # bytes in all the parts that are read
_MOST_HTML = 2_000_000  # characters. A few bytes of XML can repeat a long text many times.


class OfficeArchive:
    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        self._xml_left, self._html_left = _MOST_XML, _MOST_HTML
        self.names = dict.fromkeys(archive.namelist())

    def part(self, name: str) -> Element:
        """Returns a part with the namespaces removed from all names. A missing part is empty."""
        if name not in self.names:
            return Element("missing")
        with self._archive.open(name) as file:
            xml = file.read(self._xml_left + 1)
        self._xml_left -= len(xml)
        if self._xml_left < 0 or b"<!ENTITY" in xml.replace(b"\0", b""):
            raise too_costly(_("4 MB of unpacked XML"))
        root = fromstring(xml)
        for element in root.iter():
            element.tag = element.tag.rpartition("}")[2]
            element.attrib = {key.rpartition("}")[2]: value for key, value in element.items()}
        return root

    def repeat(self, html: str, times: int = 1) -> str:
        """Repeats HTML, and counts it against the limit."""
        self._html_left -= len(html) * max(1, times)
        if self._html_left < 0:
            raise too_costly(_("2 MB of repeated cells"))
        return html * times


def as_html(text: str | None) -> str:
    return escape(text or "").replace("\n", "<br>").replace("\t", TAB)


def struck_if(is_struck: bool, html: str) -> str:
    return f"<s>{html}</s>" if is_struck and html else html


def is_on(switch: Element | None) -> bool:
    """Reads a property such as `<strike/>` or `<strike val="0"/>`."""
    return switch is not None and switch.get("val") not in ("0", "false", "off")


def inherited(own: dict[str, bool], parents: dict[str, str], style: str) -> bool:
    """Whether a style strikes text out, by itself or through the styles that it is based on."""
    for _level in range(20):
        if style in own:
            return own[style]
        style = parents.get(style, "")
    return False


TAB = "<tab>"  # html_to_text keeps this as a tab, while it takes a real tab for a space.
