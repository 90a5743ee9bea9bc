"""How much one thing changed a side's prospects in a played match.

A side's *edge* is its probability of winning minus that of losing, so it lies between -1 and 1. Each function
returns the edge that the side had, minus the edge it would have had with one thing changed.
"""

from collections.abc import Mapping
from dataclasses import replace

from engine.match.record import Match, RowStep, RowValueStep, TeamRecord
from engine.match.setup import MatchKind, Side
from engine.odds.exact import after_cards, from_lineups
from engine.odds.pairing import TeamSheet
from engine.odds.values import Odds
from engine.players import FIELD_ROWS, Row
from engine.rules.match import MatchRules


def gain_from_tactics(match: Match, side: Side, odds_after_cards: Odds, rules: MatchRules) -> float:
    """Compare with the same strength spread evenly over defence, midfield and attack."""
    values = match.team(side).values_after(RowValueStep.CARDS)
    total = sum(values[row] for row in FIELD_ROWS)
    even = {row: (total + place) // len(FIELD_ROWS) for place, row in enumerate(FIELD_ROWS)}
    return odds_after_cards.edge(side) - _edge_with_values(match, side, {**values, **even}, rules)


def gain_from_red_cards(match: Match, side: Side, odds_after_cards: Odds, rules: MatchRules) -> float:
    """Compare with a match in which none of this side's players is sent off. The gain is 0 at best."""
    values = match.team(side).values_after(RowValueStep.FACTOR)
    return odds_after_cards.edge(side) - _edge_with_values(match, side, values, rules)


def gain_from_hardness(match: Match, side: Side, odds: Odds, kind: MatchKind, rules: MatchRules) -> float:
    """Compare with the same line-up without hardness. The risk of cards and penalties is taken into account."""
    fair = replace(TeamSheet.of(match.team(side)), hardness={}).record(side, rules)
    return odds.edge(side) - from_lineups(*_teams(match, side, fair), kind, rules).odds.edge(side)


def _edge_with_values(match: Match, side: Side, values: Mapping[Row, int], rules: MatchRules) -> float:
    changed = replace(match.team(side), steps=(RowStep(RowValueStep.CARDS, values),))
    return after_cards(*_teams(match, side, changed), rules).odds.edge(side)


def _teams(match: Match, side: Side, changed: TeamRecord) -> tuple[TeamRecord, TeamRecord]:
    return (changed, match.away) if side is Side.HOME else (match.home, changed)
