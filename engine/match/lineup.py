"""Turning an ordered line-up into the team that plays, with its row values at kick-off (L, R1 to R4)."""

from collections.abc import Sequence

from engine.match.points import allowed_points
from engine.match.record import Fielded, Repair, RepairCode, RowValueStep, TeamRecord
from engine.match.rows import kick_off_steps
from engine.match.selection import DrawByLot, Selection
from engine.match.setup import MatchKind, Side, Team
from engine.players import FIELD_ROWS, Row
from engine.rules.match import MatchRules


def home_allowance(kind: MatchKind, neutral: bool, side: Side, rules: MatchRules) -> int:
    """Return the points of home advantage that this side may spend."""
    if side == Side.AWAY:
        return 0
    match kind:
        case MatchKind.CUP | MatchKind.CUP_REPLAY:
            return rules.home_final if neutral else rules.home_cup
        case MatchKind.RELEGATION_DECIDER:
            return rules.home_decider
        case _ if neutral:
            return 0
        case MatchKind.RELEGATION:
            return rules.home_relegation
        case MatchKind.CHARITY:
            return rules.home_charity
    return rules.home_league


def check_lineup(team: Team, allowance: int, rules: MatchRules) -> TeamRecord:
    """Return the repaired line-up with its repairs and row values, without rolling any dice.

    If a repair needs a lot, it names no player, and the row values assume that the first candidate moves.
    """
    return field_team(team, allowance, rules, lambda row, place, players: None)


def field_team(team: Team, allowance: int, rules: MatchRules, lot: DrawByLot) -> TeamRecord:
    """Repair the line-up and compute its row values. `lot` draws the players who move to a short row."""
    selection = Selection(team, rules)
    if team.as_named:
        selection.take_as_named()
    else:
        selection.repair(lot)
    players = selection.fielded()
    hardness, home, bonuses, motivation, point_repairs = allowed_points(team, players, allowance, rules)
    repairs = selection.repairs + point_repairs
    ranked = strongest_first(players, team)
    captain = _captain(team.lineup.captain, ranked, repairs)
    specialists = _specialists(team.lineup.specialists, ranked, rules, repairs)
    steps = kick_off_steps(players, hardness, home, bonuses, rules)
    return TeamRecord(
        players,
        hardness,
        home,
        captain,
        specialists,
        tuple(repairs),
        steps,
        0,
        bonuses,
        motivation=motivation,
    )


def has_field_player(team: TeamRecord) -> bool:
    """Whether anybody plays in V, M or S. A side without a field player forfeits the match (L1)."""
    return any(fielded.row in FIELD_ROWS for fielded in team.players)


def rows_at_zero(team: TeamRecord) -> tuple[Row, ...]:
    """Return the field rows whose levels add up to 0. The 3:1 rule then cuts the other rows to 0 too (R2)."""
    return tuple(row for row in FIELD_ROWS if team.values_after(RowValueStep.LEVELS)[row] == 0)


def strongest_first(players: Sequence[Fielded], team: Team) -> list[Fielded]:
    """Sort the players by effective level. Players of equal level stay in squad order."""
    places = {player.id: place for place, player in enumerate(team.squad)}
    return sorted(players, key=lambda fielded: (-fielded.level, places[fielded.player]))


def _captain(named: int | None, ranked: Sequence[Fielded], repairs: list[Repair]) -> int | None:
    if not ranked:
        return None
    if any(fielded.player == named for fielded in ranked):
        return named
    repairs.append(
        Repair(RepairCode.CAPTAIN_CHOSEN if named is None else RepairCode.CAPTAIN_REPLACED, ranked[0].player)
    )
    return ranked[0].player


def _specialists(
    named: Sequence[int], ranked: Sequence[Fielded], rules: MatchRules, repairs: list[Repair]
) -> tuple[int, ...]:
    """Return the specialists. The strongest other field player takes the place of a missing one (L4)."""
    named = named[: rules.specialists]
    playing = {fielded.player for fielded in ranked}
    others = [
        fielded.player for fielded in ranked if fielded.row in FIELD_ROWS and fielded.player not in named
    ]
    chosen: list[int] = []
    for place in range(rules.specialists):
        if place < len(named) and named[place] in playing and named[place] not in chosen:
            chosen.append(named[place])
        elif others:
            chosen.append(others.pop(0))
            fault = RepairCode.SPECIALIST_REPLACED if place < len(named) else RepairCode.SPECIALIST_CHOSEN
            repairs.append(Repair(fault, chosen[-1], amount=len(chosen)))
    return tuple(chosen)
