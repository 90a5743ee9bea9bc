"""Cuts a mail into the sender's own text and the mails that it quotes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from model.orders.keywords import keyword_at
from model.orders.parser.club_and_round import is_instruction
from model.orders.parser.lines import (
    ATTACHMENT_LINE,
    OrderLine,
    introduces_quote,
    is_mail_program_line,
    read_lines,
)

_LONGEST_HEADER = 500  # characters of a line that are searched
_MOST_WRAPPED_LINES = 3

_MARKS = re.compile(r"(?: {0,8}>)*")
_ADDRESS = re.compile(r"[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+")
_TIME = re.compile(r"\b\d\d?[:.h]\d\d\b")
_DATE = re.compile(r"\b(?:\d\d?[./-]\d\d?[./-]\d\d|(?:19|20)\d\d)")
_LABEL = re.compile(r"\s*\*?[^\W\d_][\w -]{0,19}\*? ?:")
_DIVIDER = re.compile(r"\s*(?:[-_]{3,} ?[^\W\d_][\w '’]{3,40}[-_]{3,}|_{10,}$)")
# Samsung's and Yahoo's programs put no line break before or after their headers.
_GLUED_DIVIDER = re.compile(r"(?<=[^\s>_-]) *(?=-{8} [^\W\d_][\w '’]{3,40} -{8})")
_GLUED_QUOTE = re.compile(r"(@[\w.-]{1,80}>(?:(?: \w{1,20}){0,2} [a-z]\w{1,20} ?)?:)[ \t]+(?=\S)")


@dataclass(slots=True)
class Segment:
    """The sender's own text, or one quoted mail with the lines that the sender has typed into it."""

    is_quote: bool
    header: list[OrderLine] = field(default_factory=list)
    lines: list[OrderLine] = field(default_factory=list)

    @property
    def sender(self) -> str:
        """The address of the quoted mail's sender, if the header gives one."""
        first = next((line.text for line in self.header if _LABEL.match(line.text) or "@" in line.text), "")
        found = _ADDRESS.search(first[:_LONGEST_HEADER])
        return found[0].lower() if found else ""

    @property
    def written(self) -> list[OrderLine]:
        return [line for line in self.lines if line.text.strip()]

    @property
    def typed(self) -> list[OrderLine]:
        """The lines that are the sender's own without doubt."""
        is_marked = self.marks > 0
        return [line for line in self.written if not self.is_quote or (is_marked and not quote_marks(line))]

    @property
    def marks(self) -> int:
        """The number of quote marks before the quoted mail's lines. Many mail programs write none."""
        return next((quote_marks(line) for line in self.lines if line.text.strip()), 0)


def quote_marks(line: OrderLine) -> int:
    found = _MARKS.match(line.original)
    return found[0].count(">") if found else 0


def with_headers_on_own_lines(text: str) -> str:
    return _GLUED_QUOTE.sub("\\1\n", _GLUED_DIVIDER.sub("\n", text))


def may_end_header(line: OrderLine) -> bool:
    """Whether a line can stand above a quote, although it is too unusual to prove that one follows."""
    text = line.text[:_LONGEST_HEADER]
    has_sign = any(sign.search(text) for sign in (_ADDRESS, _TIME, _DIVIDER)) or re.search(r"\w \w.*:$", text)
    return bool(has_sign) and not is_instruction(text)


def segments_of(lines: Sequence[OrderLine]) -> list[Segment]:
    segments, index = [Segment(is_quote=False)], 0
    while index < len(lines):
        line, current = lines[index], segments[-1]
        if length := _header_length(lines, index):
            if current.lines and not current.written and current.is_quote:  # The header has a gap.
                current.header += [*current.lines, *lines[index : index + length]]
                current.lines = []
            else:
                segments.append(Segment(True, list(lines[index : index + length])))
            index += length
            continue
        if ATTACHMENT_LINE.fullmatch(line.text):
            segments.append(Segment(is_quote=False))
        elif not current.is_quote and quote_marks(line):
            segments.append(Segment(is_quote=True))
        segments[-1].lines.append(line)
        index += 1
    return segments


def senders_lines(text: str) -> list[str]:
    """The lines of a mail that stand outside its quotes."""
    return [line.text for segment in segments_of(read_lines(text, {})) for line in segment.typed]


def _header_length(lines: Sequence[OrderLine], start: int) -> int:
    """The number of lines of the quote header that starts here, or 0.

    In every language a header is a sentence that ends with a colon, or a list of labelled lines. It gives a
    date and a time.
    """
    first = lines[start].text[:_LONGEST_HEADER]
    may_be_header = any(":" in line.text for line in lines[start : start + _MOST_WRAPPED_LINES])
    if not (may_be_header or _DIVIDER.match(first) or introduces_quote(first)):
        return 0
    if not first.strip() or first.lstrip().startswith(("|", "#")) or _orders_something(first):
        return 0
    following = [line.text[:_LONGEST_HEADER] for line in lines[start + 1 : start + 12]]
    is_divider = bool(_DIVIDER.match(first))
    if is_divider or _LABEL.match(first):
        listed = [first, *_labelled_lines(following)]
        text = " ".join(listed)
        is_known = introduces_quote(first) and (is_divider or any(map(is_mail_program_line, listed[1:])))
        starts_list = is_divider or _ADDRESS.search(first) or len(listed) >= 4
        if is_known or (starts_list and len(listed) + 2 * is_divider >= 3 and _is_dated(text)):
            return len(listed)
        if _LABEL.match(first) and not _is_dated(first):
            return 0
    sentence = ""
    for count, text in enumerate([first, *following][:_MOST_WRAPPED_LINES], start=1):
        if count > 1 and (not text.strip() or is_instruction(text) or not _DATE.search(first)):
            break
        sentence = f"{sentence} {text}".strip()
        names_sender = _ADDRESS.search(sentence) or any(map(quote_marks, lines[start + count :][:2]))
        if sentence.endswith(":") and (introduces_quote(sentence) or (names_sender and _is_dated(sentence))):
            return count
    return int(introduces_quote(first))


def _orders_something(text: str) -> bool:
    """Like `is_instruction`, but the `A:` of an Italian header does not name a sweeper."""
    keyword = keyword_at(text)
    return keyword is not None and keyword.has_colon and not _ADDRESS.search(text)


def _is_dated(text: str) -> bool:
    return bool(_DATE.search(text) and _TIME.search(_DATE.sub("", text)))


def _labelled_lines(texts: Sequence[str]) -> list[str]:
    """The lines like `Sent: …` at the start of these. One of them may be wrapped."""
    found: list[str] = []
    for text, below in zip(texts, [*texts[1:], ""], strict=False):
        is_wrapped = bool(found and text.strip() and is_mail_program_line(below))
        if _orders_something(text) or not (_LABEL.match(text) or is_wrapped):
            break
        found.append(text)
    return found
