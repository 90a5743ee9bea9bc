"""Decodes the text of a mail, also where its sender's program has mixed up UTF-8 and Windows-1252."""

import codecs
import re
from contextlib import suppress

from model.files import decode_text

# Windows-1252 text such as `Gruß…` is valid UTF-8 by accident, and then gives one of these letters.
_ACCIDENTAL = re.compile("[\u0530-\u07ff]")
_FOLLOWER = "[\x80-\xbf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]"
_GARBLED = re.compile(
    f"[ÂÃ]{_FOLLOWER}|(?<=[^\\W\\d_])(?<![A-ZÄÖÜ])[ÄÅÈ]{_FOLLOWER}|[ÄÅÈ]{_FOLLOWER}(?=[a-z])|â€{_FOLLOWER}"
)
# Python knows these names, but no mail is written in them, and the first two take quadratic time.
_NO_CHARSETS = ("punycode", "idna", "unicode-escape", "raw-unicode-escape")


def decode_declared(data: bytes, charset: str) -> str:
    """Text without a usable charset is read like a text file."""
    if not data.isascii() and charset.startswith(("iso-8859-", "windows-125", "cp125", "latin")):
        with suppress(UnicodeError):
            if not _ACCIDENTAL.search(text := data.decode("utf-8-sig")):
                return text
    # Mail programs declare ISO-8859-1 for its superset Windows-1252, which adds dashes and quotes.
    charset = "cp1252" if charset == "iso-8859-1" else charset or ("" if b"\0" in data else "ascii")
    try:
        if codecs.lookup(charset).name in _NO_CHARSETS:
            raise LookupError(charset)
        return data.decode(charset).removeprefix("\ufeff")
    except (LookupError, ValueError):
        return decode_text(data)


def ungarble(text: str) -> str:
    """Turns `MÃ¼ller` back into `Müller`, also in a line whose other letters are right."""
    return _GARBLED.sub(_as_utf8, text) if any(letter in text for letter in "ÂÃÄÅÈâ") else text


def _as_utf8(garbled: re.Match[str]) -> str:
    return b"".join(c.encode("latin-1" if c <= "\xff" else "cp1252") for c in garbled[0]).decode()
