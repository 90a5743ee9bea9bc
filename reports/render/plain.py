"""Splits users' text into lines and paragraphs, and removes characters that cannot be printed."""

import re
import unicodedata

# This matches control characters, lone surrogates, soft hyphens and marks of writing direction.
_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\ud800-\udfff\u202a-\u202e\u2066-\u2069\ufeff]")
_SPACES = re.compile(r"[^\S\xa0]+")


def one_line(text: str) -> str:
    if text.isprintable() and "  " not in text:
        return unicodedata.normalize("NFC", text).strip()
    return _SPACES.sub(" ", unicodedata.normalize("NFC", _UNPRINTABLE.sub("", text))).strip()


def paragraphs(text: str) -> list[list[str]]:
    """The lines of each paragraph."""
    found: list[list[str]] = [[]]
    for line in map(one_line, text.splitlines()):
        if line:
            found[-1].append(line)
        else:
            found.append([])
    return [lines for lines in found if lines]
