"""Rewrites a line of shorthand as plain instructions. It does so only if it knows every word of the line."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache

from engine.players import Row
from model.orders.keywords import KIND_OF_KEY, PLAYER_KEYS, POINT_KEYS, Key, key_of_kind, keyword_at
from model.orders.kinds import LIST, OrderKind
from model.orders.order import Order
from model.orders.parser import amendments, sentences, small_talk
from model.orders.parser.amounts import read_bids, read_points
from model.orders.parser.club_life_shapes import without_prices
from model.orders.parser.match_names import MatchNames
from model.orders.parser.player_lists import FINAL_KEYS, PlayerLists
from model.orders.parser.shapes import shape_of

_LONGEST_SHORTHAND = 400
_MOST_CUTS = 14
_BETWEEN_PHRASES = re.compile(
    r"(?:(?:[,;!]|(?<![0-9])(?<!\b\w)\.|(?<=[0-9]{3})\.| [-–]) +"
    r"| (?=(?:aber|but|und|and|jedoch|mit|with|ohne|without) ))"
    r"(?:(?:aber|but|und|and|jedoch|dazu|plus|diesmal|mit|with|nur(?= mit| ohne)|(?<=so, )nur"
    r"|(?<=unten, )nur|(?<=below, )only) +)*",
    re.IGNORECASE,
)
_AFTER_HEADING = re.compile(r"[:,]? +(?:[-–] +)?(?:(?:aber|but|bitte|please|mit|with) +)*|:", re.IGNORECASE)
_ONLY_AND = re.compile(r"(?i)\W*(?:(?:und|and|dazu|plus|diesmal) +)*")
_BETWEEN_ROWS = re.compile(r"\s+[-–—/|]\s+|\s*;\s*")
_SWAPS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"(?:(?:bitte|please|spielt|play|kommt) )*(?P<new>.+?)(?: (?:spielt|plays|kommt|rein|in))?"
        r" (?:(?:an)?statt|anstelle(?: von)?|für|fuer|ersetzt|instead of|in place of|for|replaces)"
        r" (?P<old>.+?)(?: (?:aufstellen|einsetzen|bitte|please))*",
        r"(?:(?:an)?statt|instead of) (?P<old>.+?),? (?:spielt|play) (?P<new>.+)",
        r"(?P<old>.+?) (?:raus|out),? (?:und |and )?(?P<new>.+?) (?:rein|in)",
        r"(?P<new>.+?) (?:rein|in),? (?:und |and )?(?P<old>.+?) (?:raus|out)",
        r"(?:ersetze|replace) (?P<old>.+?) (?:durch|with|by) (?P<new>.+)",
    )
]
_PLEASE_BEFORE_SWAP = re.compile(r"(?i)^(?:bitte|please) (?=(?:im|in|am) .{5,80} (?:statt|für|for) )")
_IN_GOAL = re.compile(r"(?i)(?:(?:nur|only) )?(?:(?:mit|with) )?(.+) (?:im tor|ins tor|in goal)\.?")
_ASKS_FOR_ADVICE = re.compile(r"(?i)\bsoll(?:en)? (?:ich|wir)\b")
_SWAP_WORD = re.compile(r"(?i)statt|stelle|für|fuer|ersetz|instead|place|for|raus|out")


def is_final(line: str) -> bool:
    """Whether a line gives an instruction that the club cannot undo later."""
    return (keyword := keyword_at(line)) is not None and keyword.key in FINAL_KEYS


def _trade_in(lines: Sequence[str]) -> list[str]:
    """The words of the trade in these lines, however they are parted into lines."""
    words = re.findall(r"\w+", " ".join(line.partition(":")[2] for line in lines if is_final(line)))
    return [word for word in words if word not in ("und", "and")]


class Shorthand:
    def __init__(
        self,
        lists: PlayerLists,
        matches: MatchNames,
        lot_names: Mapping[int, str],
        earlier: Order,
        kinds_on: Collection[OrderKind],
    ) -> None:
        self._earlier = earlier
        self._kinds_on = kinds_on
        self.amended: set[str] = set()  # The instructions that were made from the earlier order.
        self._lists = lists
        self._matches = matches
        self._lot_names = lot_names
        self._phrases = cache(self._read_phrases)
        self._phrase = cache(self._read_phrase)

    def is_value(self, key: Key, text: str) -> bool:
        """Whether a text is clearly a value for this keyword."""
        if key in PLAYER_KEYS:
            return self._lists.all_match(without_prices(text) if key == key_of_kind(LIST) else text, key)
        if key in POINT_KEYS:
            return read_points(text) is not None
        if key not in KIND_OF_KEY:
            return False
        is_bid = KIND_OF_KEY[key].section == "bids" and read_bids(text, self._lot_names)
        return bool(is_bid) or shape_of(KIND_OF_KEY[key]).recognises(text)

    def swap(self, text: str) -> tuple[int, int] | None:
        """The player who comes in and the one who goes out, in a text like `Kunz statt Meier`."""
        text = text.strip(" .!()")
        for pattern in _SWAPS if len(text) < 120 and _SWAP_WORD.search(text) else ():
            if found := pattern.fullmatch(text):
                new, old = map(self._lists.names.match, (found["new"], found["old"]))
                if new and old and new != old:
                    return new.id, old.id
        return None

    def instructions(self, text: str) -> list[str] | None:
        """The instructions in a line, or None if it has none or has words that are not known."""
        text = " ".join(re.sub(r"^\s*(?:P\.? ?S\b[.:]*|[-*•] )", "", text).split())
        text = _PLEASE_BEFORE_SWAP.sub("", text)
        if len(text) > _LONGEST_SHORTHAND or len(_BETWEEN_PHRASES.findall(text)) > _MOST_CUTS:
            return None
        lines = self._phrases(text)
        return list(lines) if lines else None

    def _read_phrases(self, text: str) -> tuple[str, ...] | None:
        """Read a text as one phrase, or cut it after the longest phrase that leaves a readable rest.

        Where a comma or `and` parts two lists, every cut must give the same trade. The line
        `sell Meier, Kunz und Berg trainieren` has two readings.
        """
        if (whole := self._phrase(text)) is not None:
            return whole
        readings = self._readings(text)
        between, best = next(readings, ("", None))
        is_loose = best and not re.search(r"[.;!]", between) and (trade := _trade_in(best))
        return None if is_loose and any(_trade_in(other) != trade for _between, other in readings) else best

    def _readings(self, text: str) -> Iterator[tuple[str, tuple[str, ...]]]:
        """Each reading with the text of its first cut, starting with the longest first phrase."""
        cuts = {cut.span(): False for cut in _BETWEEN_PHRASES.finditer(text)}
        cuts = {cut.span(): True for cut in _AFTER_HEADING.finditer(text, 0, 80)} | cuts
        for (end, start), needs_heading in sorted(cuts.items(), reverse=True):
            head = text[:end]
            if not head or (needs_heading and not self._matches.is_heading(head)):
                continue
            if (first := self._phrase(head)) is None:
                continue
            if (rest := self._keeper_of_copy(head, text[start:]) or self._phrases(text[start:])) is None:
                continue
            # Words such as `but` or `as last round` may limit the trade before them.
            may_limit = not _ONLY_AND.fullmatch(text[end:start]) or (rest and self._is_copy(rest[0]))
            if may_limit and first and is_final(first[-1]):
                continue
            # A match that is named after an instruction limits it, and starts no line-up.
            if not (first and len(rest) == 1 and self._matches.is_heading(rest[0])):
                yield text[end:start], (*first, *rest)

    def _is_copy(self, text: str) -> bool:
        return self._matches.same_as(text) is not None

    def _keeper_of_copy(self, copy: str, text: str) -> tuple[str, ...] | None:
        """Read `nur Meier im Tor` after words such as `dito`."""
        found = _IN_GOAL.fullmatch(text)
        if not (found and self._lists.names.match(found[1])):
            return None
        heading = self._matches.heading(copy)
        same_as = heading.same_as if heading else self._matches.same_as(copy)
        return None if same_as is None else (f"{Row.T}: {found[1]}",)

    def _read_phrase(self, text: str) -> tuple[str, ...] | None:
        if self._matches.is_heading(text):
            return (text,)
        keyword = keyword_at(text)
        if keyword and keyword.has_colon and self.is_value(keyword.key, text[keyword.value_start :]):
            return (text,)
        if keyword and keyword.key == Key.HOME and (rows := self._rows(text[keyword.value_start :])):
            return ("Home match", *rows)
        text = text.strip(" ,.!:")
        if _ASKS_FOR_ADVICE.search(text):
            return None
        if self._is_copy(text) or self.swap(text):
            return (text,)
        if lines := sentences.withdrawal_sentence(text, self._kinds_on) or self._rows(text):
            return tuple(lines)
        if line := amendments.read_amendment(text, self._earlier, self._lists.names, self._lot_names):
            self.amended.add(line)
            return (line,)
        line = (
            sentences.points_sentence(text)
            or sentences.players_sentence(text, self._lists)
            or sentences.trade_sentence(text, self._lists)
            or sentences.bid_sentence(text, self._lot_names)
            or sentences.talent_sentence(text)
            or sentences.staff_sentence(text)
        )
        if line:
            return (line,)
        return () if small_talk.is_courtesy(text) and not self._lists.names.mentioned_in(text) else None

    def _rows(self, text: str) -> list[str] | None:
        """Read a line-up in one line. Four groups are one without a sweeper, if the second has several players."""
        groups = _BETWEEN_ROWS.split(re.sub(r"(?i)^(?:aufstellung|line-?up):? ", "", text))
        counts = [len(self._lists.clearly_named(group, Key.V)) for group in groups[:5]]
        if len(groups) not in (4, 5) or counts[0] != 1 or sum(map(bool, counts)) < len(groups) - 1:
            return None
        rows = [row for row in Row if len(groups) == 5 or row != Row.A]
        is_plain = counts[1] <= 1 if len(groups) == 5 else counts[1] > 1
        if not is_plain or "," not in text or any(":" in group for group in groups):
            return None
        return [f"{row}: {group}" for row, group in zip(rows, groups, strict=True)]
