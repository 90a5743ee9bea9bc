"""Knows the titles that part an order into sections, such as `2. Training`."""

import re

from model.orders.keywords import KIND_OF_KEY, key_of, says_nothing

_NUMBERED = re.compile(r"\s*[1-9][.)] +([^\W\d][\w -]{2,30}):?")
_SECTION = re.compile(r"(?i)aufstellung(?:en)?|line-?ups?|transfers|transfermarkt|sonstiges")
_TRANSFERS = re.compile(r"(?i)\s*(?:[1-9][.)] +)?transfers:?")
_UNDERLINE = re.compile(r"\s*[-=~]{4,}")


def without_number(text: str) -> str | None:
    """The title in a line like `2. Training`. A value after it is not read, as `2. Gebot: 3 400` may add to a first."""
    found = _NUMBERED.fullmatch(text)
    is_title = found and (key_of(found[1]) in KIND_OF_KEY or _SECTION.fullmatch(found[1]))
    return text[found.start(1) :] if found and is_title else None


def declines_transfers(text: str, line_above: str) -> bool:
    """Whether a word like `keine` stands under the title `Transfers`."""
    return bool(_TRANSFERS.fullmatch(line_above)) and says_nothing(text) and text.strip()[0].isalpha()


def is_underline(text: str) -> bool:
    return bool(_UNDERLINE.fullmatch(text))
