"""Text as people's programs save it: the encoding is found from the bytes."""

import codecs
import re
import unicodedata

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
# Excel also offers "CSV (MS-DOS)" and "CSV (Macintosh)". The first that reads best is taken.
_LEGACY = ("cp1252", "cp850", "mac_roman")
_SAMPLE = 200_000
_STRAY_BYTE = re.compile("[\udc80-\udcff]")
_NOT_ASCII = re.compile("[^\x00-\x7f]")
_JOINERS = "’‘´–—\xa0\xad…·"


def decode_text(data: bytes) -> str:
    """Never raises. What cannot be decoded becomes U+FFFD; line ends are left as they are."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data[len(mark) :].decode(encoding, "replace")
    if wide := _unmarked_utf16(data):
        return data.decode(wide, "replace")
    text = data.removeprefix(codecs.BOM_UTF8).decode("utf-8", "surrogateescape")
    strays = len(_STRAY_BYTE.findall(text, 0, _SAMPLE))
    if len(_NOT_ASCII.findall(text, 0, _SAMPLE)) >= 2 * strays:
        # UTF-8, perhaps with a line that an older editor added.
        return _STRAY_BYTE.sub(lambda byte: bytes([ord(byte[0]) - 0xDC00]).decode("cp1252", "replace"), text)
    best = min(_LEGACY, key=lambda encoding: _oddities(data[:_SAMPLE].decode(encoding, "replace")))
    return data.decode(best, "replace")


def _unmarked_utf16(data: bytes) -> str | None:
    """Latin text in UTF-16 has a zero in every other byte."""
    head = data[:4096]
    even, odd = head[0::2].count(0), head[1::2].count(0)
    if max(even, odd) * 6 < len(head) or min(even, odd) * 4 >= max(even, odd):
        return None
    return "utf-16-le" if odd > even else "utf-16-be"


def _oddities(text: str) -> int:
    """Count what no word has: `K”ln` and `MŸller` are Köln and Müller in another code page."""
    count = 0
    for found in _NOT_ASCII.finditer(text):
        at, char = found.start(), found[0]
        before, after = text[at - 1 : at], text[at + 1 : at + 2]
        if char == "\ufffd":
            count += 1
        elif unicodedata.category(char) in ("Lu", "Ll"):
            count += char.isupper() and (before.islower() or (before.isupper() and after.islower()))
        elif char not in _JOINERS:
            count += before.isalpha() and after.isalpha()
    return count
