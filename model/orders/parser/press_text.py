"""Decides how much of what stands under `Press:` is press text without a question.

That is the keyword's own paragraph, and each paragraph that starts with a bar. Within a paragraph, it ends at a
sentence that may be meant for the GM, unless its line has a bar.
"""

import re
from collections.abc import Iterable, Iterator, Sequence

from model.names import fold
from model.orders.keywords import key_of_kind
from model.orders.kinds import PRESS
from model.orders.parser.free_text import may_be_signature, sentence_starts, without_bar
from model.orders.parser.lines import OrderLine
from model.orders.parser.parts import LineParts
from model.orders.parser.player_lists import LinePart
from model.orders.parser.statements import LONGEST_LINE, Aside, Statement

_QUOTED = re.compile(r'["„“»«][^"„“”»«]*(?:["“”»«]|$)')
_WRITER = re.compile(r"\b(?:(?i:ich|mir|mich|mein(?:e[mnrs]?)?|my|me)|I(?= [a-z]|'))\b")
_READER = re.compile(
    r"(?i)\b(?:du|dir|dich|dein(?:e[mnrs]?)?|bitte|please|unter uns|between us|off the record"
    r"|(?:ab)?drucken|print)\b"
)
_SUM = re.compile(
    r"(?i)(?<![0-9.,:])(?!19[0-9]{2}|20[0-9][1-9])[0-9][.,]?[0-9]{2,3}(?![0-9])|hundert\b|tausend\b|hundred\b|thousand\b"
)


def _unquoted(text: str, above: str) -> tuple[str, str]:
    """A text and the press text above it, both without what stands in quotation marks."""
    above = above[-LONGEST_LINE:]
    before = _QUOTED.sub("", above)
    return _QUOTED.sub("", f"{above}\n{text[:LONGEST_LINE]}")[len(before) :], before


def _names_one_of(text: str, names: Iterable[str]) -> bool:
    words = set(re.findall(r"\w+", fold(text[:LONGEST_LINE])))
    return any(not words.isdisjoint(re.findall(r"[^\W\d]+", fold(name))[-1:]) for name in names)


def _may_bid(text: str, above: str, lots: Iterable[str]) -> bool:
    return bool(_SUM.search(_unquoted(text, above)[0])) or _names_one_of(text, lots)


def _is_in_doubt(line: str, above: str, players: Iterable[str], lots: Iterable[str]) -> bool:
    """Whether a further line of a paragraph may be an instruction, or be meant for the GM.

    Outside quotation marks, "you" is the GM, and "I" is the manager unless the text began so.
    """
    own, before = _unquoted(line, above)
    is_afterthought = above.rstrip('"“”«» ').endswith((".", "!", "?")) and _names_one_of(own, players)
    changes_voice = any(voice.search(own) and not voice.search(before) for voice in (_WRITER, _READER))
    return is_afterthought or changes_voice or _may_bid(line, above, lots)


def _cut_before_bid(line: str, lots: Iterable[str]) -> int | None:
    """The start of the first sentence that may be a bid, apart from the sentence that opens the line."""
    starts = sentence_starts(line)
    sentences = zip(starts, [*starts[1:], len(line)], strict=False)
    return next((start for start, end in sentences if _may_bid(line[start:end], line[:start], lots)), None)


def lines_in_doubt(lines: Sequence[str], players: Iterable[str]) -> Iterator[bool]:
    """For each line of a press text, whether it would be asked about if it were printed without a bar."""
    above, has_gap = "", False
    for line in lines:
        is_further = bool(above and line.strip())
        yield (
            is_further and (has_gap or may_be_signature(line) or _is_in_doubt(line, above, players, ()))
        ) or _cut_before_bid(line, ()) is not None
        has_gap = not line.strip()
        above = f"{above[-LONGEST_LINE:]} {line}".strip()


def with_doubtful_press_set_aside(
    found: Sequence[Statement | Aside], parts: LineParts, players: Sequence[str], lots: Sequence[str]
) -> Iterator[Statement | Aside]:
    """`players` are the names of the club's players, and `lots` those of the players on offer."""
    for each in found:
        yield each
        if not isinstance(each, Statement) or each.key != key_of_kind(PRESS):
            continue
        if rest := _cut_off(each, parts, players, lots):
            lines = [OrderLine(piece.line, piece.text, parts.text(piece.line), 0) for piece in rest]
            yield Aside([line for line in lines if line.text.strip()], each.paragraph, after_press=True)


def _cut_off(
    press: Statement, parts: LineParts, players: Sequence[str], lots: Sequence[str]
) -> list[LinePart]:
    """Remove the pieces from the first doubtful one on, and return them."""
    above, has_gap = "", False
    for index, piece in enumerate(press.pieces):
        whole, rest = parts.text(piece.line), press.pieces[index + 1 :]
        if piece.text.strip() and without_bar(whole) is None:
            if above and (has_gap or _is_in_doubt(piece.text, above, players, lots)):
                press.pieces[index:] = []
                return [piece, *rest]
            if cut := _cut_before_bid(piece.text, lots):
                texts = [whole[: piece.start + cut].rstrip(), piece.text[cut:]]
                first, second = parts.split(OrderLine(piece.line, whole, whole, 0), texts)
                press.line = first.number if press.line == piece.line else press.line
                press.pieces[index:] = [LinePart(first.number, piece.start, piece.text[:cut].rstrip())]
                return [LinePart(second.number, 0, second.text), *rest]
        has_gap = bool(above and not piece.text.strip())
        above = f"{above[-LONGEST_LINE:]} {piece.text}".strip()
    return []
