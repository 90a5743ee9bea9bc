"""Cuts a text into lines, and finds out how deeply each is quoted."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache

from model.names import fold
from model.orders.keywords import keyword_at

ATTACHMENT = "[Attachment: {name}]"
UNREAD_ATTACHMENT = "[Unread attachment: {name}]"
ATTACHMENT_LINE = re.compile(r"\[(?:(?P<unread>Unread a)|A)ttachment: (?P<name>.*)\]")
SUBJECT = "[Subject: {text}]"
SUBJECT_LINE = re.compile(r"\[Subject: (.*)\]")
POSTSCRIPT = re.compile(r"\s*P\.? ?P?\.? ?S\b[.:]*")

_BREAK = re.compile(r"\r*\n|[\r\x0b\x0c\x85\u2028\u2029]")
_INVISIBLE = re.compile(
    r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff\ud800-\udfff]"
)
_SPACE = re.compile(r"[\xa0\u2000-\u200a\u202f\u3000]")
_WIDE = str.maketrans("：，；", ":,;")
_QUOTE_MARKS = re.compile(r"(?: {0,8}>)+ ?")
# The link to the order page carries the club's data, which the archive's copy of the letter does not have.
_DATA_IN_LINK = re.compile(r"(?<=\.html)#[\w-]{200,}")
_UTF8_READ_AS_1252 = re.compile(r"[ÃÄÅ][^\x00-\x7f]")
_MAIL_HEADER = re.compile(
    r"\*?(from|von|to|an|cc|bcc|date|datum|sent|gesendet|subject|betreff|reply-to|antwort an)\*?:"
)
_SENDER_HEADER = re.compile(r"\*?(from|von)\*?:")
_OLDER_MAIL_FOLLOWS = re.compile(
    r"[-_ ]*(original[ -](message|nachricht)|urspr(u|ue)ngliche (nachricht|mitteilung)|originalnachricht"
    r"|(begin )?forwarded message|(anfang der )?weitergeleiteten? nachricht)[-_: ]*"
    # A time, a full date or an address is required, so that a sentence in a press text does not match.
    r"|(?=.*(\d:\d\d|\d[./]\d\d?[./]\d|\d\d\d\d|@))"
    r"((am|on) .* (schrieb|wrote)\b.*[:<@].*|.* (schrieb|wrote|geschrieben):|.* schrieb am .*:)"
)


_OLDER_DEPTH = 1 << 20


class LineOrigin(Enum):
    """Who wrote a line, if that is known from comparing the mail with what was sent before."""

    OWN = auto()  # The manager wrote or changed it. It is read, whether or not it is quoted.
    FORM = auto()  # An untouched line of the form that belongs to the order. It is read too.
    SENT = auto()  # Untouched text of the GM's form or letter, or a quote's header. It is not read.
    OLDER = auto()  # A line of an earlier order. It is read only if the GM says so.


@dataclass(frozen=True, slots=True)
class OrderLine:
    number: int
    original: str
    text: str  # The line without its quote marks, or the GM's correction of it.
    depth: int  # How deeply the line is quoted. The sender's own lines have 0.
    corrected: bool = False
    origin: LineOrigin | None = None

    @property
    def passed_over(self) -> bool:
        return self.corrected and not self.text.strip()


def split_lines(text: str) -> list[str]:
    lines = _BREAK.split(text)
    return lines[:-1] if len(lines) > 1 and not lines[-1] else lines


def is_mail_program_line(text: str) -> bool:
    """Whether a mail program wrote the line: a header, or the words that introduce a quoted mail."""
    plain = fold(text[:300])
    return bool(_MAIL_HEADER.match(plain) or _OLDER_MAIL_FOLLOWS.fullmatch(plain))


def introduces_quote(text: str) -> bool:
    plain = fold(text[:300])
    return bool(_SENDER_HEADER.match(plain) or _OLDER_MAIL_FOLLOWS.fullmatch(plain))


@lru_cache(maxsize=1024)  # Each line is read several times while its mail is taken in.
def _clean(line: str) -> str:
    line = _DATA_IN_LINK.sub("", line)
    if _UTF8_READ_AS_1252.search(line):
        with suppress(UnicodeError):
            line = line.encode("cp1252").decode("utf-8")
    return unicodedata.normalize("NFC", _SPACE.sub(" ", _INVISIBLE.sub("", line))).translate(_WIDE).rstrip()


def _unquote(line: str) -> tuple[int, str]:
    marks = _QUOTE_MARKS.match(line)
    return (marks[0].count(">"), line[marks.end() :]) if marks else (0, line)


def _without_postscript(line: str) -> str:
    """Remove `PS:` before a keyword, so that `PS: Train: Meier` is read like any other instruction."""
    mark = POSTSCRIPT.match(line)
    keyword = keyword_at(line, mark.end()) if mark else None
    return line[keyword.start :] if keyword and keyword.has_colon else line


def read_lines(text: str, corrections: Mapping[int, str], first_line: int = 1) -> list[OrderLine]:
    lines = []
    for number, original in enumerate(split_lines(text), start=first_line):
        marks, words = _unquote(_clean(original))
        corrected = number in corrections
        shown = _clean(corrections[number]) if corrected else words
        lines.append(OrderLine(number, original, _without_postscript(shown), marks, corrected))
    return lines


def with_origins(lines: Sequence[OrderLine], origins: Mapping[int, LineOrigin]) -> list[OrderLine]:
    """Set the depth of each line whose origin is known. A line that the GM corrected is always read."""
    known = []
    for line in lines:
        if origin := origins.get(line.number):
            origin = LineOrigin.OWN if line.corrected else origin
            depth = _OLDER_DEPTH if origin == LineOrigin.OLDER else 0
            line = OrderLine(line.number, line.original, line.text, depth, line.corrected, origin)
        known.append(line)
    return known
