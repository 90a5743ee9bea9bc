"""Reads the lines that start a line-up without being a plain heading: a copy such as `dito`, and a charity match."""

import re
from collections.abc import Sequence
from dataclasses import replace

from model.orders.keywords import LINEUP_KEYS, Key, Keyword, key_of_kind, keyword_at
from model.orders.kinds import CHARITY
from model.orders.parser import small_talk
from model.orders.parser.context import ParserContext
from model.orders.parser.deals import club_named
from model.orders.parser.findings import Findings
from model.orders.parser.headings import LAST_ROUND, MatchHeading
from model.orders.parser.lines import OrderLine
from model.orders.parser.match_names import MatchNames
from model.orders.parser.open_statement import OpenStatement
from model.orders.parser.player_lists import LinePart
from model.orders.parser.shorthand import Shorthand
from model.orders.parser.statements import BLOCK_KEYS, Statement


class LineupStarts:
    def __init__(
        self,
        findings: Findings,
        open_statement: OpenStatement,
        matches: MatchNames,
        shorthand: Shorthand,
        context: ParserContext,
    ) -> None:
        self._findings = findings
        self._open = open_statement
        self._matches = matches
        self._shorthand = shorthand
        self._context = context

    def read_charity(
        self, line: OrderLine, keyword: Keyword | None, lines_below: Sequence[OrderLine]
    ) -> bool:
        """Read a request for a charity match, which can also be the heading of a line-up."""
        if keyword is None:
            return False
        value = LinePart(line.number, keyword.value_start, line.text[keyword.value_start :])
        if keyword.key != key_of_kind(CHARITY) or not (
            CHARITY in self._context.kinds_on and value.text.strip()
        ):
            return False
        is_club = club_named(value.text.removesuffix(":"), self._context.clubs) is not None
        if not is_club and self._matches.is_heading(line.text):
            return False
        self._findings.add(Statement(keyword.key, line.number, keyword.start, [value], keyword.has_colon))
        below = next((each.text for each in lines_below if not _is_empty(each.text)), "")
        first = keyword_at((self._shorthand.instructions(below) or [below])[0])
        if (first and first.key in LINEUP_KEYS) or self._matches.same_as(below) is not None:
            self._findings.add_heading(LinePart(line.number, 0, line.text), MatchHeading(("charity",)))
        return True

    def read_same_as(self, line: OrderLine) -> bool:
        """Read `dito` or the like, which belongs to the heading above it."""
        same_as, piece = self._matches.same_as(line.text), LinePart(line.number, 0, line.text)
        if same_as is None or (self._open.statement and self._open.statement.is_blank):
            return False
        for above in reversed(self._findings.found):
            if isinstance(above, Statement) and above.heading and above.heading.same_as is None:
                above.heading = replace(above.heading, same_as=same_as)
                above.pieces.append(piece)
                return True
            if not (isinstance(above, Statement) and above.key == Key.SWAP):
                break
        has_lineup = any(
            isinstance(s, Statement) and s.key in (Key.HEADING, *BLOCK_KEYS) for s in self._findings.found
        )
        names_lineup = re.search(r"(?i)aufstellung|line-?up|team|elf", line.text) or not self._open.key
        if same_as != LAST_ROUND or has_lineup or not names_lineup:
            return False
        self._findings.add_heading(piece, MatchHeading(every_match=True, same_as=LAST_ROUND))
        return True


def _is_empty(text: str) -> bool:
    return not text.strip() or small_talk.is_comment(text)
