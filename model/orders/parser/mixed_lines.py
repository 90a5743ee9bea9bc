"""Parts a line in which an instruction stands beside known chat, or has its match named in its middle."""

import re
from collections.abc import Sequence

from model.orders.condition_reading import read_standing_mark, read_substitute
from model.orders.keywords import LINEUP_KEYS, POINT_KEYS, Key, key_of, keyword_at
from model.orders.name_matching import SquadNames
from model.orders.parser.harmless import HarmlessLines
from model.orders.parser.lines import OrderLine
from model.orders.parser.match_names import MatchNames
from model.orders.parser.shorthand import Shorthand, is_final
from model.orders.parser.small_talk import is_pleasantry, may_limit_its_line

_LONGEST_LINE = 300
_MOST_CUTS = 5
_CUT = re.compile(r"(?<=[^0-9][.!?]) +|(?<=[0-9]{3}[.!]) +|[,:] +| [-–] ")
_INNER_MATCH = re.compile(
    r"(?i)(?<=\w) ((?:(?:im|am|fürs?|in|for|on|at) (?:das |den |the )?)?(?:(?:erste|zweite|dritte)[ns]? |first |second "
    r"|third |home |away |[0-9]+\. )?(?:(?:spieltag|matchday) [0-9]+|\w*spiel(?:tag)?|match|game|pokal|cup|auswärts"
    r"|zu ?hause|away))(?=[ :,])"
)
_FOR_EVERY_MATCH = re.compile(
    r"(?i)\s*(?P<keyword>\w+) (?:für|in|for) (?P<matches>(?:beiden?|allen?|both|all) \w+): ?(?P<value>.{1,200})"
)


class MixedLines:
    def __init__(
        self, shorthand: Shorthand, harmless: HarmlessLines, matches: MatchNames, names: SquadNames
    ) -> None:
        self._shorthand = shorthand
        self._harmless = harmless
        self._matches = matches
        self._names = names

    def beside_chat(self, text: str) -> list[str] | None:
        """Part `Ich bin im Urlaub. Bitte Meier trainieren`. Chat after an instruction must be a new sentence."""
        text = text.strip()
        cuts = list(_CUT.finditer(text))[:_MOST_CUTS] if len(text) <= _LONGEST_LINE else []
        keyword = keyword_at(text)
        for cut in () if keyword and keyword.has_colon else reversed(cuts):
            before, after = text[: cut.start()], text[cut.end() :]
            if self._is_chat(before, self._harmless.may_greet) and (lines := self._instructions(after)):
                # In the same sentence, news may say when trade is wanted, as in `Ab Juli bin ich weg: Meier verkaufen`.
                is_apart = cut[0].isspace() or not any(map(is_final, lines))
                return [before, *lines] if is_apart or is_pleasantry(before, may_greet=True) else None
        for cut in (each for each in cuts if each[0].isspace()):
            before, after = text[: cut.start()], text[cut.end() :]
            if self._is_chat(after, False) and (lines := self._instructions(before)):
                return [*lines, after]
        return None

    def _is_chat(self, text: str, may_greet: bool) -> bool:
        if not self._harmless.is_news(text, may_greet=may_greet):
            return False
        return not (may_limit_its_line(text) or self._names.mentioned_in(text))

    def _instructions(self, text: str) -> list[str] | None:
        return [text] if read_standing_mark(text) is not None else self._shorthand.instructions(text)

    def with_match_first(self, text: str, lines_below: Sequence[OrderLine]) -> list[str] | None:
        """Part `Härte im Pokal: V 2`, unless the heading would take the line below away from its own match."""
        if not (lines := self._heading_and_rest(text)):
            return None
        below = next((line.text for line in lines_below if line.text.strip()), "")
        first = (self._shorthand.instructions(below) or [below])[0]
        keyword = keyword_at(first)
        is_of_lineup = (keyword and keyword.key in LINEUP_KEYS) or self._shorthand.swap(first)
        return None if is_of_lineup and not self._heading_and_rest(below) else lines

    def _heading_and_rest(self, text: str) -> list[str] | None:
        if (every := _FOR_EVERY_MATCH.fullmatch(text)) and self._matches.is_heading(every["matches"]):
            if every["matches"].lower().startswith(("beide", "both")) and len(self._matches.matches) != 2:
                return None
            key = key_of(every["keyword"])
            if key in (Key.CAPTAIN, Key.SPECIALISTS, Key.HARDNESS) and self._shorthand.is_value(
                key, every["value"]
            ):
                return [every["matches"], f"{key.word}: {every['value']}"]
        found = _INNER_MATCH.search(text) if len(text) <= _LONGEST_LINE else None
        heading = self._matches.heading(found[1]) if found else None
        if not (found and heading and len(heading.slots) == 1 and not heading.rest):
            return None
        rest = text[: found.start()] + text[found.end() :]
        keyword = keyword_at(rest)
        if keyword and keyword.key in POINT_KEYS and not re.search(r"[0-9]", text[: found.start()]):
            value = rest[keyword.value_start :]
            is_points = value.strip() and self._shorthand.is_value(keyword.key, value)
            return [found[1], f"{keyword.key.word}: {value}"] if is_points else None
        # A player who is injured in an earlier match is out for the one after it.
        is_last = heading.slots[0] in [match.slot for match in self._matches.matches[-1:]]
        return [found[1], rest] if is_last and read_substitute(rest, self._names) else None
