"""A statement is a keyword with its value, on one line or several."""

from dataclasses import dataclass, field

from model.orders.keywords import (
    Key,
    keyword_at,
    label_of,
    similar_keys,
)
from model.orders.parser import small_talk
from model.orders.parser.headings import MatchHeading, read_heading
from model.orders.parser.lines import ATTACHMENT_LINE, introduces_quote
from model.orders.parser.player_lists import LinePart

LONGEST_LINE = 2000


@dataclass(slots=True)
class Statement:
    key: Key
    line: int
    start: int = 0  # This is the column of the keyword.
    pieces: list[LinePart] = field(default_factory=list)
    has_colon: bool = True
    heading: MatchHeading | None = None  # This is None for a heading that was not understood.

    @property
    def value(self) -> str:
        return " ".join(piece.text for piece in self.pieces).strip()

    @property
    def lines(self) -> list[int]:
        return sorted({self.line, *(piece.line for piece in self.pieces)})


def is_misspelt_keyword(text: str) -> bool:
    label = label_of(text)
    return bool(label and len(label[1]) > 4 and similar_keys(label[1], 0.85))


def ends_free_text(text: str) -> bool:
    """Whether a line ends a free text such as a press release. This does not depend on the club."""
    keyword, heading = keyword_at(text), read_heading(text[:LONGEST_LINE])
    return bool(
        (keyword and keyword.has_colon)
        or (heading and not heading.rest)
        or small_talk.is_closing(text)
        or small_talk.is_comment(text)
        or small_talk.is_postscript(text)
        or small_talk.is_request(text)
        or ATTACHMENT_LINE.fullmatch(text)
        or introduces_quote(text)
        or is_misspelt_keyword(text)
    )
