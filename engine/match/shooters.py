"""Choosing the player who shoots, or who takes a corner, free kick or penalty (G1 to G6)."""

from collections.abc import Mapping, Sequence

from engine.match.record import Fielded
from engine.match.rolls import Purpose, Roller, RollSubject
from engine.match.state import MatchState, TeamState
from engine.players import FIELD_ROWS, Row
from engine.rules.match import MatchRules

# A rank is a player's roll followed by his tie-breakers. The highest rank wins.
Rank = tuple[int, ...]
_CORNER_TIES = {Row.V: 3, Row.M: 2, Row.S: 1}


def scorer_bonuses(rules: MatchRules) -> Mapping[Row, int]:
    return {
        Row.V: rules.corner_shooter_bonus_v,
        Row.M: rules.corner_shooter_bonus_m,
        Row.S: rules.corner_shooter_bonus_s,
    }


def taker_bonuses(rules: MatchRules) -> Mapping[Row, int]:
    return {
        Row.V: rules.corner_taker_bonus_v,
        Row.M: rules.corner_taker_bonus_m,
        Row.S: rules.corner_taker_bonus_s,
    }


def corner_ranks(
    state: MatchState,
    subject: RollSubject,
    purpose: Purpose,
    players: Sequence[Fielded],
    bonuses: Mapping[Row, int],
) -> dict[int, Rank]:
    """Roll a rank for each player at a corner. Ties go to V before M before S, then to the higher level (G1)."""
    die = state.rules.corner_shooter_die
    return {
        fielded.player: (
            state.roller.roll(subject, purpose, die, fielded.player, bonus=bonuses.get(fielded.row, 0)),
            _CORNER_TIES.get(fielded.row, 0),
            fielded.level,
        )
        for fielded in players
    }


def highest_ranked(roller: Roller, subject: RollSubject, lot: Purpose, ranks: Mapping[int, Rank]) -> int:
    """Return the player with the highest rank. A lot decides between equal ranks."""
    best = max(ranks.values())
    return roller.lot(subject, lot, [player for player, rank in ranks.items() if rank == best])


def _shooter(roller: Roller, subject: RollSubject, ranks: Mapping[int, Rank], missed: bool) -> int:
    """Return the player with the highest rank or, for a miss, the lowest roll, with ties drawn by lot (G5)."""
    if missed:
        ranks = {player: (-rank[0],) for player, rank in ranks.items()}
    return highest_ranked(roller, subject, Purpose.SHOOTER_LOT, ranks)


def _fallback_shooter(on_pitch: Sequence[Fielded], barred: set[int] | None = None) -> int | None:
    """Choose who shoots when there is nobody to roll against (G6). `on_pitch` has the strongest first.

    This is the strongest field player, if possible one who is not barred. If no field player is left, it is
    the keeper or sweeper.
    """
    candidates = [fielded for fielded in on_pitch if fielded.row in FIELD_ROWS] or on_pitch
    allowed = [fielded for fielded in candidates if fielded.player not in (barred or ())] or candidates
    return allowed[0].player if allowed else None


def corner_players(
    state: MatchState, subject: RollSubject, team: TeamState, missed: bool
) -> tuple[int | None, int | None]:
    """Return the player who shoots after a corner and the player who took it (G1, G1a, H7)."""
    on_pitch = team.on_pitch(subject.minute)
    players = [fielded for fielded in on_pitch if fielded.row in FIELD_ROWS]
    if len(players) < 2:
        return _fallback_shooter(on_pitch), _fallback_shooter(on_pitch)
    ranks = corner_ranks(state, subject, Purpose.SHOOTER, players, scorer_bonuses(state.rules))
    shooter = _shooter(state.roller, subject, ranks, missed)
    ranks = corner_ranks(state, subject, Purpose.TAKER, players, taker_bonuses(state.rules))
    taker = highest_ranked(state.roller, subject, Purpose.TAKER_LOT, ranks)
    die = state.rules.direct_corner_die
    if taker == shooter and not state.roller.against(subject, Purpose.DIRECT, die, 1, named=taker):
        del ranks[shooter]
        taker = highest_ranked(state.roller, subject, Purpose.TAKER_LOT, ranks)
    return shooter, taker


def open_play_shooter(state: MatchState, subject: RollSubject, team: TeamState, missed: bool) -> int | None:
    """Choose the shooter from the row that made the chance. Each player adds his level to a roll (G3)."""
    on_pitch = team.on_pitch(subject.minute)
    players = [fielded for fielded in on_pitch if fielded.row == subject.row]
    if len(players) < 2:
        return _fallback_shooter(players or on_pitch)
    die = state.rules.open_shooter_die
    ranks: dict[int, Rank] = {
        f.player: (state.roller.roll(subject, Purpose.SHOOTER, die, f.player, bonus=f.level), f.level)
        for f in players
    }
    return _shooter(state.roller, subject, ranks, missed)


def set_piece_taker(state: MatchState, subject: RollSubject, team: TeamState, barred: set[int]) -> int | None:
    """Choose the specialist who takes a free kick or penalty (G2, G4).

    Each rolls a die and subtracts his place on the list. The highest wins, and a tie goes to the first named.
    """
    on_pitch = team.on_pitch(subject.minute)
    able = {fielded.player for fielded in on_pitch} - barred
    places = {player: place for place, player in enumerate(team.kick_off.specialists, 1) if player in able}
    if len(places) < 2:
        return next(iter(places)) if places else _fallback_shooter(on_pitch, barred)
    die = state.rules.specialist_die
    return max(
        places,
        key=lambda player: state.roller.roll(subject, Purpose.TAKER, die, player, bonus=-places[player]),
    )
