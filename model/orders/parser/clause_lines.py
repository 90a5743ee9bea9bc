"""Finds the conditional clause in a line, and rewrites the line so that each clause ends its instruction."""

import re
from functools import lru_cache

from model.orders.condition_reading import CONDITION_OPENING
from model.orders.keywords import (
    POINT_KEYS,
    ROW_KEYS,
    TEXT_KEYS,
    Key,
    inner_keywords,
    key_of_kind,
    keyword_at,
)
from model.orders.kinds import BID
from model.orders.parser.shorthand import Shorthand

_OTHERWISE = (
    r"(?:sonst|ansonsten|andernfalls|anderenfalls|otherwise|else|failing that|ersatzweise|alternativ(?:ely)?)"
)
_BARE_OTHERWISE = re.compile(
    rf"[\s*_(]*(?:{_OTHERWISE}|(?:falls|wenn) nicht|if not)[\s*_):,]*", re.IGNORECASE
)
_ALTERNATIVE = re.compile(
    rf"(?:^\s*|[,;.]? +)(?:{_OTHERWISE}|(?:falls|wenn) nicht(?=[,:])|if not(?=[,:])|(?P<or>oder"
    rf"|or))[:,]? +(?!nicht\b|not\b)",
    re.IGNORECASE,
)
_AFTER_CLAUSE = re.compile(r"[,:] +(?:(?:dann|then) +)?| +(?:dann|then) +", re.IGNORECASE)
_RESULT_OPENING = re.compile(
    r"(?i)\bbei (?=(?:eine[mr] )?(?:niederlage|sieg|remis|unentschieden)\b)"
    r"|(?:^\s*|(?<=, ))(?:sollten?|should) (?=(?:wir|ich|we|i) )"
)
_SECOND_CHOICE = re.compile(
    r"(?i)(?:[,;.] +)(?:(?:falls|wenn) (?:ich (?:den|ihn) nicht (?:bekomme|kriege)|das nicht klappt)"
    r"|if i don't get him),? (?:dann |then )?"
)
_BID = key_of_kind(BID)


def is_otherwise(text: str) -> bool:
    return bool(_BARE_OTHERWISE.fullmatch(text))


@lru_cache(maxsize=64)  # Several readers ask this of the same line.
def trailing_clause(text: str) -> tuple[str, str]:
    """The text before a line's conditional clause, and all from there on. The second is empty without a clause."""
    opening = CONDITION_OPENING.search(text)
    if opening is None:
        return text, ""
    before = text[: opening.start()]
    if (keyword := keyword_at(text)) and any(
        each.key in TEXT_KEYS for each in inner_keywords(before, keyword.value_start)
    ):
        return text, ""
    before = before.rstrip(" \t,;([–—*_").removesuffix(" -")
    return before, text[len(before) :]


class ClauseLines:
    def __init__(self, shorthand: Shorthand) -> None:
        self._shorthand = shorthand

    def rewritten(self, text: str, open_key: Key | None) -> list[str] | None:
        """The lines to read instead of a line with a condition or an alternative, if it needs rewriting."""
        lines = (
            self._second_choice(text, open_key)
            or self._without_if(text, open_key)
            or self._sentences(text, open_key)
            or self._alternatives(text, open_key)
            or self._with_clause(text, open_key)
        )
        return lines if lines != [text] else None

    def _second_choice(self, text: str, open_key: Key | None) -> list[str] | None:
        """Cut `bid A, if I don't get him bid B` into two bids, with `otherwise` between them."""
        if len(parts := _SECOND_CHOICE.split(text)) != 2:
            return None
        first, second = self._instructions(parts[0], open_key), self._instructions(parts[1], _BID)
        if not (first and second):
            return None
        are_bids = all((keyword := keyword_at(line)) and keyword.key == _BID for line in (*first, *second))
        return [*first, "otherwise", *second] if are_bids else None

    def _without_if(self, text: str, open_key: Key | None) -> list[str] | None:
        """Read a condition that opens with `bei Niederlage` or `sollten wir`. No comma need end it."""
        plain, count = _RESULT_OPENING.subn("falls ", text)
        if count != 1 or len(text) > 200 or CONDITION_OPENING.search(text):
            return None
        is_leading = not trailing_clause(plain)[0]
        for gap in re.finditer(" ", plain) if is_leading and not re.search(r", \w\w", plain) else ():
            if len(lines := self._shorthand.instructions(plain[gap.end() :]) or []) == 1:
                return self._governed(lines, " " + plain[: gap.start()].strip())
        return self._with_clause(plain, open_key)

    def _sentences(self, text: str, open_key: Key | None) -> list[str] | None:
        """Cut `A. If X, B` into `A` and `B if X`."""
        before, clause = trailing_clause(text)
        if not (clause and before.endswith((".", "!"))):
            return None
        first = self._instructions(before.strip(" .!"), open_key)
        keyword = keyword_at(first[-1]) if first else None
        second = self._with_clause(clause, keyword.key) if keyword else None
        return [*first, *second] if first and second else None

    def _alternatives(self, text: str, open_key: Key | None) -> list[str] | None:
        """Cut `A if X, otherwise B` and `bid A or bid B` into lines, with `otherwise` between them."""
        if not (cuts := list(_ALTERNATIVE.finditer(text))) or len(cuts) > 5:
            return None
        lines: list[str] = []
        starts, ends = [0, *(cut.end() for cut in cuts)], [*(cut.start() for cut in cuts), len(text)]
        key = open_key
        for place, (start, end) in enumerate(zip(starts, ends, strict=True)):
            part = re.sub(r"(?i)\b(?:entweder|either) ", "", text[start:end]).strip()
            if not part and not place:
                continue
            own = self._with_clause(part, key) if trailing_clause(part)[1] else self._instructions(part, key)
            if not own:
                return None
            key = keyword.key if (keyword := keyword_at(own[-1])) else None
            if place and cuts[place - 1]["or"] and key != _BID:
                return None
            lines += ["otherwise", *own] if place else own
        is_conditional = not cuts[0].start() or key == _BID or any(trailing_clause(line)[1] for line in lines)
        return lines if is_conditional else None

    def _with_clause(self, text: str, open_key: Key | None) -> list[str] | None:
        before, clause = trailing_clause(text)
        if not clause:
            return None
        if before.strip(" -•"):
            # A keyword after the clause starts a line that the mail program has joined to this one.
            joined = [
                k for k in inner_keywords(text, len(before)) if k.key not in ROW_KEYS or keyword_at(text)
            ]
            if joined and (first := self._with_clause(text[: joined[0].start].rstrip(), open_key)):
                return [*first, text[joined[0].start :]]
            lines = self._instructions(before.strip(), None)
            return [text] if lines == [before.strip()] else self._governed(lines, clause)
        for cut in _AFTER_CLAUSE.finditer(clause):
            if lines := self._instructions(clause[cut.end() :], open_key):
                return self._governed(lines, " " + clause[: cut.start()].strip(" (-•"))
        return None

    def _governed(self, lines: list[str] | None, clause: str) -> list[str] | None:
        """Add a clause to the one instruction among these lines. A heading may stand before it."""
        if not lines or any(keyword_at(line) or self._shorthand.swap(line) for line in lines[:-1]):
            return None
        if not (keyword_at(lines[-1]) or self._shorthand.swap(lines[-1])):
            return [lines[0] + clause, *lines[1:]]
        return [*lines[:-1], lines[-1] + clause]

    def _instructions(self, text: str, key: Key | None) -> list[str] | None:
        """The instructions in a text, which may be a bare value for `key`."""
        if lines := self._shorthand.instructions(text):
            return lines
        if (keyword := keyword_at(text)) and keyword.has_colon and keyword.key not in TEXT_KEYS:
            is_points = key in POINT_KEYS and keyword.key in ROW_KEYS
            return None if is_points else [text]
        return [f"{key.word}: {text}"] if key and self._shorthand.is_value(key, text.rstrip(".")) else None
