"""Amateur sides, which are five row values and fill the cup to a power of two (O3)."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from itertools import combinations
from typing import TypeVar

from engine.competitions.cup import stages_for
from engine.match.setup import Lineup, MatchKind, Side
from engine.odds.pairing import Pairing, TeamSheet
from engine.players import FIELD_ROWS, Player, Row
from engine.rules import Rules

T = TypeVar("T")
RowValues = tuple[int, ...]  # T, A, V, M and S


class AmateurFault(StrEnum):
    TOO_DEAR = "amateurs-too-dear"
    RATIO = "amateurs-ratio"
    BACK_ROW = "amateurs-back-row"


def amateur_cost(values: RowValues) -> int:
    return sum(values) + sum(values[:2])


def amateur_fault(values: RowValues, rules: Rules) -> AmateurFault | None:
    if amateur_cost(values) > rules.amateur_wp:
        return AmateurFault.TOO_DEAR
    if max(values[:2]) > rules.back_row_cap:
        return AmateurFault.BACK_ROW
    if not min(values[2:]) or max(values[2:]) > rules.row_ratio * min(values[2:]):
        return AmateurFault.RATIO
    return None


def default_amateurs(rules: Rules) -> RowValues:
    """Return 7-8-15-15-15 for 75 WP, and the same shares of any other amount."""
    keeper, sweeper = (min(rules.amateur_wp * share // 75, rules.back_row_cap) for share in (7, 8))
    return (keeper, sweeper, *_spread(rules.amateur_wp - 2 * (keeper + sweeper), len(FIELD_ROWS)))


def _spread(total: int, parts: int) -> tuple[int, ...]:
    return tuple((total + parts - 1 - place) // parts for place in range(parts))


def amateur_sheet(values: RowValues, rules: Rules) -> TeamSheet:
    """Spread the row values over a full team, so that there is somebody to score and to be sent off."""
    levels: dict[Row, tuple[int, ...]] = {Row.T: (values[0],), Row.A: (values[1],) if values[1] else ()}
    in_the_field = max(rules.team_size - 1 - len(levels[Row.A]), len(FIELD_ROWS))
    for row, value, players in zip(
        FIELD_ROWS, values[2:], _spread(in_the_field, len(FIELD_ROWS)), strict=True
    ):
        levels[row] = _spread(value, players)
    return TeamSheet(levels)


def amateur_team(
    values: RowValues, names: Sequence[str], side: Side, rules: Rules
) -> tuple[tuple[Player, ...], Lineup]:
    """Return a squad and its line-up. The players exist in this match only, so their ids are negative."""
    placed = [(row, level) for row, levels in amateur_sheet(values, rules).levels.items() for level in levels]
    first = 1 if side is Side.HOME else 101
    squad = tuple(
        Player(-first - place, names[place], row, 1, level) for place, (row, level) in enumerate(placed)
    )
    return squad, Lineup(tuple((Row(player.rows), player.id) for player in squad))


def is_amateur_player(player_id: int) -> bool:
    return player_id < 0


def free_places(clubs: int) -> int:
    return (1 << stages_for(clubs)) - clubs


def expected_points(entries: Mapping[T, RowValues], rules: Rules) -> dict[T, float]:
    """Return the points that each entry can expect from one cup match against each of the others."""
    from engine.odds.exact import from_pairing  # The odds need numpy, which is slow to import.

    kinds = sorted(set(entries.values()))
    against = {}
    for one, other in (*combinations(kinds, 2), *zip(kinds, kinds, strict=True)):
        sheets = amateur_sheet(one, rules), amateur_sheet(other, rules)
        odds = from_pairing(Pairing(MatchKind.CUP, *sheets, neutral=True), rules).odds
        for side, pair in ((Side.HOME, (one, other)), (Side.AWAY, (other, one))):
            against[pair] = odds.points(side, rules.points_for_win, rules.points_for_draw)
    every = sorted(entries.values())
    totals = {own: sum(against[own, other] for other in every) - against[own, own] for own in kinds}
    return {entry: round(totals[values], 6) for entry, values in entries.items()}


def sides_granted(ranked: Sequence[T], others: Sequence[T], places: int) -> dict[T, int]:
    """Return how many sides each club gets. With too few entries the best get a second, and then `others` one."""
    sides = [*ranked, *ranked, *others][:places]
    return {club: sides.count(club) for club in sides}
