"""Decides for each line of a reply who wrote it, by comparing its quotes with the texts that are known."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import pairwise

from model.inbox.quote_comparison import QuoteComparison, compare_quote, line_breaks_in
from model.inbox.quoted_sections import (
    WITHOUT_HEADING,
    QuotedSection,
    belongs_to_order,
    is_blank_field,
    is_form,
    key_of_line,
    sections_in,
)
from model.inbox.quotes import Segment, may_end_header, quote_marks, segments_of, with_headers_on_own_lines
from model.names import fold
from model.orders.keywords import keyword_at
from model.orders.parser.club_and_round import is_instruction, read_club_and_round
from model.orders.parser.lines import LineOrigin, OrderLine, read_lines
from model.orders.parser.player_lists import TRADE_AND_BIDS
from model.orders.parser.signals import has_instruction_words, has_qualifier, names_an_order

_AS_BELOW = re.compile(
    r"\b(?<!nicht )(?<!not )(?:(?:wie|siehe) unten|s\. ?u|wie (?:im formular|vorgeschlagen)|(?:as|see) below"
    r"|as proposed|as [io]n the form)\b"
)
_APPROVAL = re.compile(
    r"\b(?:pass(?:t|en) so|so passt|so lassen|bleibt so|so bleiben|so ue?bernehmen"
    r"|(?:ok|okay|in ordnung) so|so (?:ok|okay|in ordnung)|go with (?:that|this|it)|looks (?:fine|good))\b"
)
_MOST_COMPARED_QUOTES = 6
_JOINED_LENGTH = 200  # A quoted line of this length may be several lines that were joined.
_SWAP = re.compile(r"\b(?:statt|anstelle|instead of)\b")


class LineAuthor(StrEnum):
    """A message stores one of these letters for each of its lines."""

    MANAGER = "m"
    FORM = "f"  # An untouched line that counts, because the manager's change builds on it.
    UNTOUCHED = "u"  # An untouched instruction of the form or receipt that does not count.
    GM = "g"  # The rest of the GM's letter, or a quote's header.
    EARLIER = "e"  # A line of an earlier order.
    UNKNOWN = "?"  # A quoted line of a text that the program does not know. It counts.

    def origin(self, *, read_quotes: bool) -> LineOrigin:
        if self == LineAuthor.UNTOUCHED:
            return LineOrigin.FORM if read_quotes else LineOrigin.SENT
        return {
            LineAuthor.MANAGER: LineOrigin.OWN,
            LineAuthor.GM: LineOrigin.SENT,
            LineAuthor.EARLIER: LineOrigin.OLDER,
        }.get(self, LineOrigin.FORM)


@dataclass(frozen=True, slots=True)
class KnownTexts:
    """What a club's reply may quote."""

    sent: Sequence[str] = ()  # The GM's forms, letters and receipts.
    received: Sequence[str] = ()  # The club's earlier mails.
    ordered: Collection[str] = ()  # The sections that the club has ordered in this round.
    round: int = 0  # The number of the open round.


def line_authors(
    text: str, address: str, known_texts: Callable[[], KnownTexts] | None, *, is_reply: bool
) -> list[LineAuthor]:
    """The author of each line. `known_texts` is called only if needed. Without it, no form is recognised."""
    lines = read_lines(text, {})
    segments = segments_of(lines)
    if known_texts and is_reply and not any(segment.is_quote for segment in segments):
        segments = _cut_at_plain_quote(segments, known_texts())
    authors = _ReplyReader(segments, address, known_texts).read()
    return [authors.get(line.number, LineAuthor.MANAGER) for line in lines]


def with_lines_restored(text: str, known_texts: Callable[[], KnownTexts]) -> str:
    """Put back the line breaks that a mail program has left out around a header or in the GM's quoted letter.

    A sale or a bid that was deleted from the middle of a quote gets back its bare keyword, which is asked about.
    """
    lines = read_lines(with_headers_on_own_lines(text), {})
    quotes = [segment for segment in segments_of(lines) if segment.is_quote]
    quoted = (line for segment in quotes for line in segment.lines)
    texts = {line.number: line.original for line in lines}
    for line in [line for line in quoted if len(line.text) >= _JOINED_LENGTH][:_MOST_COMPARED_QUOTES]:
        found = (line_breaks_in(line.text, sent.splitlines()) for sent in known_texts().sent)
        if breaks := max(found, key=len, default=[]):
            parts = (line.text[start:end].strip() for start, end in pairwise([0, *breaks, len(line.text)]))
            texts[line.number] = "\n".join("> " * quote_marks(line) + part for part in parts)
    for quote in quotes[:1]:
        for number, keyword in _deleted_trade(quote, known_texts()):
            texts[number] += f"\n{'> ' * quote.marks}{keyword}"
    return "".join(f"{line}\n" for line in texts.values())


def _deleted_trade(quote: Segment, known: KnownTexts) -> Iterator[tuple[int, str]]:
    """The keyword of each sale or bid that is missing in a quote, with the number of the line above."""
    found = (compare_quote(quote.lines, part) for part in _parts([*known.sent, *known.received]))
    best = max(found, key=lambda each: (each.found, -each.known_length), default=None)
    for number, texts in best.deleted.items() if best and best.is_likely else ():
        keywords = [keyword_at(text) for text in texts]
        # If other lines are gone too, the quote was only shortened.
        if all(keyword and keyword.has_colon and keyword.key in TRADE_AND_BIDS for keyword in keywords):
            yield from (
                (number, label) for label in dict.fromkeys(text.split(":")[0] + ":" for text in texts)
            )


def _parts(texts: Sequence[str]) -> list[list[str]]:
    """The lines of each text, with every mail that it quotes as a text of its own."""
    parts = (segment.written for text in texts for segment in segments_of(read_lines(text, {})))
    return [[line.text for line in part] for part in parts if part]


def _cut_at_plain_quote(segments: list[Segment], known: KnownTexts) -> list[Segment]:
    """Find a quote that has neither marks nor a usual header.

    It is a whole known text, or a second order of the club, below a line that may be a header.
    """
    own = segments[0].written
    found = (compare_quote(own, part) for part in _parts([*known.sent, *known.received]))
    starts = {min(each.untouched, default=0) for each in found if each.found >= 0.9 * each.known_length}
    clubs = [line for line in own if (parts := read_club_and_round(line.text, ())) and parts.club]
    starts |= {line.number for line in clubs[1:] if line.text.strip() == clubs[0].text.strip()}
    has_order = False
    for above, line in pairwise(own):
        has_order = has_order or is_instruction(above.text)
        if line.number in starts and may_end_header(above) and (has_order or "@" in above.text):
            cut = segments[0].lines.index(above)
            quote = Segment(True, [above], segments[0].lines[cut + 1 :])
            return [Segment(False, [], segments[0].lines[:cut]), quote, *segments[1:]]
    return segments


def _words_around(sections: Sequence[QuotedSection], comparison: QuoteComparison) -> set[int]:
    """The lines that the GM wrote around a form that he had copied into a mail of his own."""
    first, last = min(comparison.untouched, default=0), max(comparison.untouched, default=0)
    outside = (line for section in sections if not section.name for line in section.lines)
    around = (line for line in outside if line.number < first or (line.number > last and quote_marks(line)))
    return {line.number for line in around if not belongs_to_order(line)}


class _ReplyReader:
    def __init__(
        self, segments: Sequence[Segment], address: str, known_texts: Callable[[], KnownTexts] | None
    ) -> None:
        self._segments = segments
        self._address = address
        self._known_texts = known_texts
        self._authors: dict[int, LineAuthor] = {}
        # These lines are the sender's own without doubt. More are found by comparing.
        self._own = [line for segment in segments for line in segment.typed]
        self._proposals: list[QuotedSection] = []  # The untouched sections of a form.
        self._changed: list[QuotedSection] = []

    @property
    def _has_order(self) -> bool:
        return bool(self._changed) or any(is_instruction(line.text) for line in self._own)

    def read(self) -> dict[int, LineAuthor]:
        is_below_order = False
        for place, segment in enumerate(each for each in self._segments if each.is_quote):
            self._mark(segment.header, LineAuthor.GM)
            if is_below_order or place >= _MOST_COMPARED_QUOTES:
                self._mark(self._quoted(segment), LineAuthor.EARLIER)
            else:
                is_below_order = self._read_quote(segment)
        if self._proposals:
            self._add_proposals()
        if self._authors:
            self._mark_copied_comments()
        return self._authors

    def _mark_copied_comments(self) -> None:
        """A manager may copy the form above his quote. Its comments are then still not his own words."""
        comments = [line for line in self._own if line.text.lstrip().startswith("#")]
        if comments and self._known_texts:
            sent = {line.strip() for text in self._known_texts().sent for line in text.splitlines()}
            self._mark([line for line in comments if line.text.strip() in sent], LineAuthor.FORM)

    def _mark(self, lines: Sequence[OrderLine], author: LineAuthor) -> None:
        self._authors |= {line.number: author for line in lines}

    def _quoted(self, segment: Segment) -> list[OrderLine]:
        has_marks = segment.marks > 0
        return [line for line in segment.lines if quote_marks(line) or not has_marks]

    def _read_quote(self, segment: Segment) -> bool:
        """Returns whether the quote holds an order, so that all quotes below it are older."""
        known = self._known_texts() if self._known_texts else KnownTexts()
        sent = self._best(segment, [[line.text for line in read_lines(text, {})] for text in known.sent])
        # Pasted mails often begin with their own header, and that makes them no quote.
        is_pasted_mail = not (self._address or self._own or segment.marks)
        received = None if is_pasted_mail else self._best(segment, _parts(known.received))
        if sent and not self._is_from_gm(segment, sent):
            sent = None
        if received and not (received.is_exact or self._has_instruction_from(segment, received)):
            received = None
        if received and (sent is None or (received.is_exact and received.found > sent.found)):
            return self._read_known(segment, received, LineAuthor.EARLIER)
        if sent and not is_pasted_mail:
            return self._read_known(segment, sent, LineAuthor.UNTOUCHED)
        return self._read_unknown(segment)

    def _is_from_gm(self, segment: Segment, comparison: QuoteComparison) -> bool:
        """An order of the manager's own shares the club's name with the form, and often its line-up."""
        same = [line for line in segment.lines if line.number in comparison.untouched]
        if any(is_blank_field(line) or (len(line.text) > 20 and not belongs_to_order(line)) for line in same):
            return True
        return not self._is_senders(segment) and self._has_instruction_from(segment, comparison)

    @staticmethod
    def _has_instruction_from(segment: Segment, comparison: QuoteComparison) -> bool:
        return any(is_instruction(line.text) for line in segment.lines if line.number in comparison.untouched)

    def _is_senders(self, segment: Segment) -> bool:
        return bool(self._address) and segment.sender == self._address

    def _best(self, segment: Segment, texts: Sequence[Sequence[str]]) -> QuoteComparison | None:
        """Compare with the likeliest text. Lines without marks are included, since wrapping can lose marks."""
        quoted = self._quoted(segment)
        found = [compare_quote(quoted, text) for text in texts]
        if len(quoted) < len(segment.lines):
            wrapped = (compare_quote(segment.lines, text) for text in texts)
            found += [each for each in wrapped if self._only_continues(segment, each)]
        likely = (each for each in found if each.is_likely)
        return max(likely, key=lambda each: (each.found, -each.known_length), default=None)

    @staticmethod
    def _only_continues(segment: Segment, comparison: QuoteComparison) -> bool:
        """Whether no line that the sender typed anew was taken for a part of the quote."""
        return not any(
            line.number in comparison.untouched and not quote_marks(line) and belongs_to_order(line)
            for line in segment.lines
        )

    def _read_known(self, segment: Segment, comparison: QuoteComparison, untouched_as: LineAuthor) -> bool:
        """A section in which the manager has changed something counts as a whole."""
        is_from_gm = untouched_as == LineAuthor.UNTOUCHED
        sections = list(sections_in(segment.lines))
        untouched = comparison.untouched | (_words_around(sections, comparison) if is_from_gm else set())
        self._own = [line for line in self._own if line.number not in untouched]
        is_open_form = is_from_gm and self._is_form_of_open_round(segment)
        has_changes = False
        for section in sections:
            same = [line for line in section.lines if line.number in untouched]
            new = [line for line in section.lines if line.text.strip() and line.number not in untouched]
            self._own += new
            self._mark(same, LineAuthor.GM if is_from_gm else LineAuthor.EARLIER)
            if not section.name:
                continue
            same = [line for line in same if line.number not in comparison.comments]
            has_gap = is_from_gm and any(line.number in comparison.deleted for line in same)
            if section.is_changed(untouched, is_from_gm=is_from_gm) or (has_gap and not section.is_kind):
                has_changes = True
                self._changed.append(section)
                self._mark(same, LineAuthor.MANAGER if section.is_kind else LineAuthor.FORM)
                if not section.is_kind:
                    self._drop_retyped(same, new)
            else:
                self._mark(same, untouched_as)
                self._proposals += [QuotedSection(section.name, same)] * is_open_form
        # The lines above the first section name the round, so they count if any section does.
        head = [line for line in sections[0].lines if line.number in untouched and key_of_line(line)]
        self._mark(head, LineAuthor.FORM if has_changes else untouched_as)
        self._proposals += [QuotedSection("", head)] * is_open_form
        return has_changes or not is_from_gm

    def _is_form_of_open_round(self, segment: Segment) -> bool:
        assert self._known_texts is not None
        named = (read_club_and_round(line.text, ()) for line in segment.written)
        rounds = {parts.round for parts in named if parts and parts.round}
        return is_form(segment.written) and rounds <= {self._known_texts().round}

    def _drop_retyped(self, same: Sequence[OrderLine], new: Sequence[OrderLine]) -> None:
        """A line that the manager has typed again below the quoted one replaces it."""
        retyped = set(map(key_of_line, new))
        is_replaced = False
        for line in same:
            if key := key_of_line(line):
                is_replaced = key in retyped
            if is_replaced:
                self._mark([line], LineAuthor.GM)

    def _add_proposals(self) -> None:
        """The untouched sections of a form fill the gaps of an order, but never replace an earlier one."""
        assert self._known_texts is not None
        ordered = self._known_texts().ordered
        words = fold(" ".join(line.text for line in self._own if not read_club_and_round(line.text, ())))
        as_below = _AS_BELOW.search(words)
        is_approved = _APPROVAL.search(words) and not has_qualifier(words)
        is_change = _SWAP.search(words) or names_an_order(words) or has_instruction_words(words)
        if words and not (as_below or is_approved or is_change or self._has_order):
            return
        in_quote = {line.number for section in self._changed for line in section.lines}
        own = sections_in([line for line in self._own if line.number not in in_quote])
        given = {section.name for section in own if section.is_whole}
        counted = [
            section
            for section in self._proposals
            if not (section.is_blank or section.name in given)
            and not (section.name and not section.is_kind and WITHOUT_HEADING in given)
            and (section.name not in ordered or (as_below and not section.is_kind))
        ]
        if any(section.name for section in counted):
            for section in counted:
                self._mark(section.lines, LineAuthor.FORM)

    def _read_unknown(self, segment: Segment) -> bool:
        quoted = self._quoted(segment)
        marks = segment.marks
        self._mark([line for line in quoted if marks and quote_marks(line) > marks], LineAuthor.EARLIER)
        quoted = [line for line in quoted if line.number not in self._authors]
        if not any(is_instruction(line.text) for line in quoted):
            if self._own and (marks or segment.sender):
                self._mark([line for line in quoted if line.text.strip()], LineAuthor.GM)
                self._mark([line for line in quoted if belongs_to_order(line)], LineAuthor.EARLIER)
            else:
                self._own += segment.written
                self._mark(
                    [line for line in segment.lines if line.number in self._authors], LineAuthor.UNKNOWN
                )
            return False
        if (
            self._known_texts
            and is_form(segment.written)
            and not (self._is_senders(segment) and self._has_order)
        ):
            start = next(line.number for line in quoted if belongs_to_order(line))
            self._mark([line for line in quoted if line.number < start], LineAuthor.GM)
            self._mark([line for line in quoted if line.number >= start and line.text], LineAuthor.UNKNOWN)
        else:
            # Words above a mail of the manager's own may well withdraw it.
            is_older = self._has_order or bool(self._known_texts and self._own and self._is_senders(segment))
            self._mark(quoted, LineAuthor.EARLIER if is_older else LineAuthor.UNKNOWN)
        return True
