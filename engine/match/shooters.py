"""G1 to G6: who shoots, and who takes the kick."""

from collections.abc import Mapping, Sequence

from engine.match.record import Fielded
from engine.match.rolls import Purpose, Roller, RollSubject
from engine.match.state import Eleven, Game
from engine.players import FIELD_ROWS, Row
from engine.rules.match import MatchRules

# The higher wins: the roll first, then what breaks a tie.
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
    game: Game, scene: RollSubject, purpose: Purpose, players: Sequence[Fielded], bonuses: Mapping[Row, int]
) -> dict[int, Rank]:
    """G1: ties go to V before M before S, then to the higher level."""
    die = game.rules.corner_shooter_die
    return {
        fielded.player: (
            game.roller.roll(scene, purpose, die, fielded.player, bonus=bonuses.get(fielded.row, 0)),
            _CORNER_TIES.get(fielded.row, 0),
            fielded.level,
        )
        for fielded in players
    }


def highest(roller: Roller, scene: RollSubject, lot: Purpose, ranks: Mapping[int, Rank]) -> int:
    best = max(ranks.values())
    return roller.lot(scene, lot, [player for player, rank in ranks.items() if rank == best])


def _shooter(roller: Roller, scene: RollSubject, ranks: Mapping[int, Rank], missed: bool) -> int:
    """G5: a miss goes to the lowest roll, and its ties straight to the lot."""
    if missed:
        ranks = {player: (-rank[0],) for player, rank in ranks.items()}
    return highest(roller, scene, Purpose.SHOOTER_LOT, ranks)


def _steps_in(on_pitch: Sequence[Fielded], barred: set[int] | None = None) -> int | None:
    """G6: the strongest field player, if possible one who is not barred; failing that, anyone."""
    candidates = [fielded for fielded in on_pitch if fielded.row in FIELD_ROWS] or on_pitch
    willing = [fielded for fielded in candidates if fielded.player not in (barred or ())] or candidates
    return willing[0].player if willing else None


def corner_players(
    game: Game, scene: RollSubject, eleven: Eleven, missed: bool
) -> tuple[int | None, int | None]:
    """Who shoots and who took the corner (G1a)."""
    on_pitch = eleven.on_pitch(scene.minute)
    players = [fielded for fielded in on_pitch if fielded.row in FIELD_ROWS]
    if len(players) < 2:
        return _steps_in(on_pitch), _steps_in(on_pitch)
    ranks = corner_ranks(game, scene, Purpose.SHOOTER, players, scorer_bonuses(game.rules))
    shooter = _shooter(game.roller, scene, ranks, missed)
    ranks = corner_ranks(game, scene, Purpose.TAKER, players, taker_bonuses(game.rules))
    return shooter, highest(game.roller, scene, Purpose.TAKER_LOT, ranks)


def open_play_shooter(game: Game, scene: RollSubject, eleven: Eleven, missed: bool) -> int | None:
    """G3."""
    on_pitch = eleven.on_pitch(scene.minute)
    players = [fielded for fielded in on_pitch if fielded.row == scene.row]
    if len(players) < 2:
        return _steps_in(players or on_pitch)
    die = game.rules.open_shooter_die
    ranks: dict[int, Rank] = {
        f.player: (game.roller.roll(scene, Purpose.SHOOTER, die, f.player, bonus=f.level), f.level)
        for f in players
    }
    return _shooter(game.roller, scene, ranks, missed)


def specialist(game: Game, scene: RollSubject, eleven: Eleven, barred: set[int]) -> int | None:
    """G2 and G4: each rolls less his place on the list, and ties go to the first named."""
    on_pitch = eleven.on_pitch(scene.minute)
    able = {fielded.player for fielded in on_pitch} - barred
    places = {player: place for place, player in enumerate(eleven.kick_off.specialists, 1) if player in able}
    if len(places) < 2:
        return next(iter(places)) if places else _steps_in(on_pitch, barred)
    die = game.rules.specialist_die
    return max(
        places, key=lambda player: game.roller.roll(scene, Purpose.TAKER, die, player, bonus=-places[player])
    )
