"""Finds where one instruction or a free text ends, and the next instruction begins."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from model.orders.keywords import (
    POINT_KEYS,
    ROW_KEYS,
    TALENT_KEYS,
    TEXT_KEYS,
    Keyword,
    inner_keywords,
    keyword_at,
)
from model.orders.parser import free_text
from model.orders.parser.clause_lines import trailing_clause
from model.orders.parser.harmless import HarmlessLines
from model.orders.parser.lines import OrderLine
from model.orders.parser.match_names import MatchNames
from model.orders.parser.player_lists import PlayerLists
from model.orders.parser.shorthand import Shorthand
from model.orders.parser.statements import LONGEST_LINE

_INNER_HEADING = re.compile(r"(?<= )(?:(?:Matchday|Spieltag|Relegation) [0-9]+|Cup|Pokal)(?= +T:)")


class Boundaries:
    def __init__(
        self, lists: PlayerLists, matches: MatchNames, shorthand: Shorthand, harmless: HarmlessLines
    ) -> None:
        self._lists = lists
        self._matches = matches
        self._shorthand = shorthand
        self._harmless = harmless

    def ends_free_text(self, text: str, lines_below: Sequence[OrderLine]) -> bool:
        if not text.strip() or free_text.without_bar(text) is not None:
            return False
        heading = self._matches.heading(text[:200])
        if self.starts_statement(text) or free_text.ends_free_text(text):
            return True
        if free_text.may_be_signature(text) and self._harmless.is_signature(text):
            return True
        if heading and not (heading.rest or heading.is_described):
            return True
        if free_text.may_be_shorthand(text) and self._shorthand.instructions(text):
            return True
        below = next((line.text for line in lines_below if line.text.strip()), "")
        is_title = self._matches.is_heading(text) or self._harmless.is_title(text)
        if (
            not (is_title or free_text.may_lead_to_instruction(text))
            or free_text.without_bar(below) is not None
        ):
            return False
        return self.starts_statement(below) or self._matches.is_heading(below[:200])

    def starts_statement(self, text: str) -> bool:
        """Whether a text starts with a keyword and a value that clearly belongs to it."""
        keyword = keyword_at(text)
        if keyword is None:
            return False
        value = trailing_clause(text[keyword.value_start :][:LONGEST_LINE])[0]
        inner = inner_keywords(value, 0) if keyword.key not in (*POINT_KEYS, *TALENT_KEYS) else []
        return self._shorthand.is_value(keyword.key, value[: inner[0].start] if inner else value)

    def cut_at_headings(self, text: str) -> list[str]:
        """Cut a line at any headings inside it. These occur when a mail has lost its line breaks."""
        cuts = [0]
        for inner in _INNER_HEADING.finditer(text, 0, LONGEST_LINE):
            before = text[cuts[-1] : inner.start()]
            if self._lists.names.mentioned_in(before) and not re.search(r"(?i)presse?\s*:", before):
                cuts.append(inner.start())
        return [text[start:end].rstrip() for start, end in pairwise([*cuts, len(text)])]


def keywords_with_values(text: str, keyword: Keyword) -> Iterator[tuple[Keyword, str]]:
    """Each keyword of a line that starts with this one, with its value."""
    for following in inner_keywords(text, keyword.value_start):
        value = text[keyword.value_start : following.start]
        takes_rows = keyword.key in (*POINT_KEYS, *TALENT_KEYS) and following.key in ROW_KEYS
        if keyword.key in TEXT_KEYS:
            break
        if takes_rows and (
            keyword.key in TALENT_KEYS or re.match(r"\+?[0-9]", text[following.value_start :])
        ):
            continue
        if value.strip() or keyword.key in ROW_KEYS or following.key not in ROW_KEYS:
            yield keyword, value.rstrip(" ,;|/\t")
            keyword = following
    yield keyword, text[keyword.value_start :]
