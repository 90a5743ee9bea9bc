"""Where a free text, such as a press item, ends. Nothing here depends on the club, so printing can use it too."""

import re
from collections.abc import Iterator

from model.names import fold
from model.orders.condition_reading import CONDITION_OPENING, read_standing_mark
from model.orders.keywords import inner_keywords, keyword_at
from model.orders.parser import section_titles, signals, signatures, small_talk
from model.orders.parser.club_and_round import read_club_and_round
from model.orders.parser.headings import read_heading
from model.orders.parser.lines import ATTACHMENT_LINE, introduces_quote
from model.orders.parser.statements import LONGEST_LINE, is_misspelt_keyword

_SHORTHAND_WORD = re.compile(
    r"\b(?:statt|anstelle|instead|dit+o|genauso|same|wie (?:oben|letzte|spiel|gegen|im)\w*|hae?rte|hardness|hv"
    r"|heimvorteil|wp|verkauf\w*|sell|transfer ?liste?)\b|(?:\btrain(?:ieren?)?\b|[0-9]{3})(?!.*[.!?\"]$)"
    r"|\+ ?1\b|->|von [0-9]+ auf"
)
_SENTENCE_START = re.compile(r"(?<=[.!?\"“”)]) +(?=\S)")
_PUT_OFF = re.compile(
    r"(?:(?:text|folgt|kommt|reiche|schicke?|ich|wird|noch|nach|nachgereicht|morgen|spae?ter|separat|extra|bald"
    r"|to|follows?|comes?|coming|will|later|tomorrow|soon|separately|tb[acd])\b[ .!]*){1,6}"
)
_FEW_WORDS = 12


def without_bar(text: str) -> str | None:
    """The text of a line that a bar marks as free text, or None if it has no bar."""
    return re.sub(r"^\s*\| ?", "", text) if text.lstrip().startswith("|") else None


def is_put_off(text: str) -> bool:
    """Whether a text only says that the real one will follow."""
    return bool(_PUT_OFF.fullmatch(fold(text[:100])))


def ends_free_text(text: str) -> bool:
    keyword, heading = keyword_at(text), read_heading(text[:LONGEST_LINE])
    return bool(
        (keyword and keyword.has_colon)
        or (heading and not heading.rest)
        or section_titles.without_number(text)
        or signatures.is_closing(text)
        or small_talk.is_comment(text)
        or small_talk.is_postscript(text)
        or small_talk.is_request(text)
        or signals.speaks_of_trade(text)
        or ATTACHMENT_LINE.fullmatch(text)
        or introduces_quote(text)
        or is_misspelt_keyword(text)
        or read_standing_mark(text[:100]) is not None
    )


def may_be_shorthand(text: str) -> bool:
    """Whether a line ends a free text if it turns out to be shorthand for an instruction."""
    return len(text.split()) <= _FEW_WORDS and bool(_SHORTHAND_WORD.search(fold(text)))


def may_be_signature(text: str) -> bool:
    """Whether a line ends a press text if it turns out to be the sender's name."""
    return bool(re.fullmatch(r"\s*\w+(?:[ -]\w+){0,2}", text)) and signals.could_be_a_name(text)


def may_lead_to_instruction(text: str) -> bool:
    """Whether a line ends a free text if an instruction stands directly below it."""
    is_open_clause = CONDITION_OPENING.match(text.lstrip(" (")) and not text.endswith(
        (".", "!", "?", '"', "“")
    )
    return bool(text.endswith(":") or is_open_clause)


def sentence_starts(text: str) -> list[int]:
    """The column of each sentence of a line but the first."""
    return [found.end() for found in _SENTENCE_START.finditer(text, 0, LONGEST_LINE)]


def inner_starts(text: str) -> Iterator[int]:
    """The columns after a line's start at which an instruction may begin, because a line break was lost."""
    starts = {keyword.start for keyword in inner_keywords(text[:LONGEST_LINE], 1)}
    sentences = sentence_starts(text)
    for start, end in zip(sentences, [*sentences[1:], len(text)], strict=False):
        if signals.speaks_of_trade(text[start:end]):
            starts.add(start)
    return iter(sorted(starts))


def needs_bar(line: str) -> bool:
    """Whether a line of a free text must be printed with a bar, so that it is read back as text."""
    return bool(
        line.lstrip().startswith(("|", ">"))
        or keyword_at(line)
        or is_put_off(line)
        or read_heading(line[:200])
        or read_club_and_round(line, ())
        or ends_free_text(line)
        or may_be_shorthand(line)
        or next(inner_starts(line), None)
    )
