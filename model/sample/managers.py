"""Writes the orders of the sample league's managers. Each has a usual style, and sometimes tries another."""

from collections.abc import Sequence
from dataclasses import replace

from engine.club.stand_in import lineup_near
from engine.dice import Dice
from engine.match.levels import effective_level
from engine.match.lineup import home_allowance
from engine.match.rows import BACK_ROWS
from engine.match.setup import Lineup, MatchKind
from engine.players import FIELD_ROWS, Player, Row
from engine.rules import Rules
from model.clubs.invented_names import NameInventor
from model.orders.order import Order
from model.sample.club_business import ManagerSituation, club_business
from model.sample.styles import STYLES, Formation, ManagerStyle

SOUND_DEFENCE = 50  # A manager wants this many levels in V, counting keeper and sweeper three times.
MOST_DEFENDERS_ADDED = 2
STRONG_BACK, WEAK_BACK = 14, 10  # These are the levels of keeper and sweeper together.


def write_order(situation: ManagerSituation, rules: Rules, inventor: NameInventor, dice: Dice) -> Order:
    teams: dict[Formation, Lineup] = {}
    lineups = {}
    for fixture in situation.fixtures:
        side = fixture.side_of(situation.club_id)
        allowance = home_allowance(fixture.kind, fixture.neutral, side, rules)
        style = (
            dice.pick(f"{fixture.slot}/whim", STYLES)
            if dice.percent(f"{fixture.slot}/bored", 15)
            else situation.style
        )
        opponent = situation.squads.get(fixture.club(side.other).id, ())
        formation = _against(opponent, style.at_home if allowance else style.away)
        if formation not in teams:
            teams[formation] = _sound_team(situation.squad, formation, rules)
        hardness = (
            0
            if fixture.kind == MatchKind.CHARITY
            else dice.roll(f"{fixture.slot}/hardness", style.hardness + 1) - 1
        )
        lineups[fixture.slot] = _with_tactics(
            teams[formation], situation.squad, style, allowance, min(hardness, rules.max_hardness)
        )
    return replace(club_business(situation, rules, inventor, dice), lineups=lineups)


def _against(opponent: Sequence[Player], usual: Formation) -> Formation:
    """It takes more forwards to beat a strong keeper and sweeper, and fewer will do against weak ones."""
    v, m, s = usual
    back = sum(
        max((p.level for p in opponent if p.rows == row and p.available), default=0) for row in BACK_ROWS
    )
    if back >= STRONG_BACK:
        return (v, m - 1, s + 1) if m > v else (v - 1, m, s + 1) if v > 2 else usual
    return (v + 1, m, s - 1) if back <= WEAK_BACK and s > 2 else usual


def _sound_team(squad: Sequence[Player], wanted: Formation, rules: Rules) -> Lineup:
    """The team in the wanted formation, or in a safer one if that would leave the defence open or waste levels."""
    by_id = {player.id: player for player in squad}
    for _attempt in range(MOST_DEFENDERS_ADDED + 1):
        team = lineup_near(squad, wanted, rules)
        keeper, sweeper, v, m, s = (
            sum(effective_level(by_id[player], row, rules) for player in team.in_row(row)) for row in Row
        )
        if v + 3 * (keeper + sweeper) >= SOUND_DEFENCE and max(m, s) <= rules.row_ratio * v:
            break
        wanted = (wanted[0] + 1, wanted[1] - (m > s), wanted[2] - (m <= s))
    return team


def _with_tactics(
    team: Lineup, squad: Sequence[Player], style: ManagerStyle, allowance: int, hardness: int
) -> Lineup:
    players = {player.id: player for player in squad}
    widest = max(FIELD_ROWS, key=lambda row: len(team.in_row(row)))
    home = {widest: allowance - allowance // 3}
    home[style.favourite_row] = home.get(style.favourite_row, 0) + allowance // 3
    named = [players[player] for _row, player in team.players]
    field = sorted(
        (players[p] for row, p in team.players if row in FIELD_ROWS), key=lambda player: -player.level
    )
    return replace(
        team,
        hardness={style.favourite_row: hardness} if hardness else {},
        home={row: points for row, points in home.items() if points},
        captain=max(named, key=lambda player: (player.age, player.level)).id if named else None,
        specialists=tuple(player.id for player in field[:3]),
    )
