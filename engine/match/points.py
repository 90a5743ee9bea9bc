"""Limiting hardness, home advantage, motivation and other bonuses to what the rules allow (L5 f)."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from engine.match.record import Fielded, Repair, RepairCode
from engine.match.setup import Team
from engine.players import FIELD_ROWS, Row
from engine.rules.match import MatchRules


class Points(NamedTuple):
    hardness: dict[Row, int]
    home: dict[Row, int]
    bonuses: dict[Row, int]
    motivation: dict[Row, int]
    repairs: list[Repair]


def allowed_points(team: Team, players: Sequence[Fielded], allowance: int, rules: MatchRules) -> Points:
    lineup = team.lineup
    repairs: list[Repair] = []
    occupied_rows = {*FIELD_ROWS, *(fielded.row for fielded in players)}
    granted: Counter[Row] = Counter()
    for bonus in lineup.bonuses:
        granted[bonus.row] += bonus.points
    for fielded in players:
        if fielded.player in lineup.doped:
            granted[fielded.row] += rules.doping_bonus
    hardness = _only_in(occupied_rows, _positive(lineup.hardness), RepairCode.HARDNESS_DROPPED, repairs)
    home = _only_in(FIELD_ROWS, _positive(lineup.home), RepairCode.HOME_DROPPED, repairs)
    bonuses = _only_in(occupied_rows, granted, RepairCode.BONUS_DROPPED, repairs)
    if not team.as_named:
        _cut(hardness, rules.max_hardness, RepairCode.HARDNESS_CUT, repairs)
        _cut(home, allowance, RepairCode.HOME_CUT, repairs)
        if unspent := allowance - sum(home.values()):
            fault = RepairCode.HOME_SPREAD if rules.spread_unspent_home else RepairCode.HOME_LAPSED
            repairs.append(Repair(fault, amount=unspent))
            for point in range(unspent if rules.spread_unspent_home else 0):
                row = FIELD_ROWS[point % len(FIELD_ROWS)]
                home[row] = home.get(row, 0) + 1
    motivation = _only_in(FIELD_ROWS, _positive(lineup.motivation), RepairCode.MOTIVATION_DROPPED, repairs)
    if not team.as_named:
        _cut(motivation, team.motivation_allowed, RepairCode.MOTIVATION_CUT, repairs)
    for row, amount in _positive(motivation).items():
        bonuses[row] = bonuses.get(row, 0) + amount
    return Points(_positive(hardness), _positive(home), bonuses, _positive(motivation), repairs)


def _positive(points: Mapping[Row, int]) -> dict[Row, int]:
    return {row: amount for row, amount in points.items() if amount > 0}


def _only_in(
    rows: Collection[Row], points: Mapping[Row, int], fault: RepairCode, repairs: list[Repair]
) -> dict[Row, int]:
    """Keep the points that are in `rows`, and record a repair for those in any other row."""
    given = {row: points[row] for row in Row if points.get(row)}
    repairs += (Repair(fault, row=row, amount=amount) for row, amount in given.items() if row not in rows)
    return {row: amount for row, amount in given.items() if row in rows}


def _cut(points: dict[Row, int], allowance: int, fault: RepairCode, repairs: list[Repair]) -> None:
    """Remove the points above the allowance, from S first and then from M, V, A and T."""
    for row in reversed(points):
        if (cut := min(points[row], sum(points.values()) - allowance)) > 0:
            points[row] -= cut
            repairs.append(Repair(fault, row=row, amount=cut))
