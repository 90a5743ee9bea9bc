"""T2, C3 and G: a period's chances and penalties, each given its minute and then played in order."""

from collections.abc import Iterator

from engine.match.chances import interval, kind_thresholds
from engine.match.record import EXTRA_TIME, NORMAL_TIME, Event, Outcome, Play
from engine.match.rolls import Phase, Purpose, RollSubject
from engine.match.shooters import corner_players, open_play_shooter, specialist
from engine.match.shots import Distance, hurdles
from engine.match.state import Eleven, Game
from engine.players import Row

_DEFENDERS = {Row.T: Purpose.KEEPER, Row.A: Purpose.SWEEPER}


def play_period(game: Game) -> None:
    attacks = [(scene, eleven) for eleven in game.sides.values() for scene in _attacks(game, eleven)]
    for scene, eleven in sorted(attacks, key=lambda attack: attack[0].minute):
        game.note(_play_attack(game, scene, eleven))


def _attacks(game: Game, eleven: Eleven) -> Iterator[RollSubject]:
    side, rules = eleven.side, game.rules
    timing = Phase.EXTRA_TIMING if game.extra_time else Phase.TIMING
    for row, count in (eleven.extra_chances if game.extra_time else eleven.chances).items():
        for number in range(1, count + 1):
            yield _timed(
                game, RollSubject(f"{game.prefix}{side}/{row}/{number}", timing, side, row, number), count
            )
    count = game.opponent(eleven).hardness  # G4a
    if game.extra_time:  # X5
        count = 0 if rules.classic_extra_time else count // rules.extra_time_hardness_per_penalty
    for number in range(1, count + 1):
        scene = RollSubject(
            f"{game.prefix}{side}/foul/{number}", timing, side, number=number, play=Play.PENALTY
        )
        if game.roller.against(scene, Purpose.PENALTY, 100, rules.penalty_percent):
            yield _timed(game, scene, count)


def _timed(game: Game, scene: RollSubject, count: int) -> RollSubject:
    start, duration = (NORMAL_TIME, EXTRA_TIME) if game.extra_time else (0, NORMAL_TIME + game.stoppage)
    minutes = interval(scene.number, count, duration)
    minute = game.roller.roll(scene, Purpose.MINUTE, len(minutes), bonus=start + minutes.start - 1)
    return scene._replace(phase=Phase.EXTRA_PLAY if game.extra_time else Phase.PLAY, minute=minute)


def _play_attack(game: Game, scene: RollSubject, eleven: Eleven) -> Event:
    play = Play.PENALTY if scene.play else _kind_of_chance(game, scene, game.opponent(eleven).hardness)
    scene = scene._replace(play=play)
    player = taker = metres = None
    distance = Distance.MEDIUM
    if play == Play.FREE_KICK:
        distance, metres = _range(game, scene)
    if play in (Play.FREE_KICK, Play.PENALTY):
        player = specialist(game, scene, eleven, eleven.flagged if play == Play.PENALTY else set())
    outcome = _shot(game, scene, play, game.opponent(eleven), distance)
    if play == Play.CORNER and outcome != Outcome.CLEARED:
        player, taker = corner_players(game, scene, eleven, outcome == Outcome.MISSED)
    elif play == Play.OPEN_PLAY and outcome != Outcome.CLEARED:
        player = open_play_shooter(game, scene, eleven, outcome == Outcome.MISSED)
    row = Row(scene.row) if scene.row else None
    return Event(*game.clock(scene.minute), eleven.side, play, outcome, player, row, taker, metres)


def _kind_of_chance(game: Game, scene: RollSubject, opposing_hardness: int) -> Play:
    corner, free_kick = kind_thresholds(opposing_hardness, game.rules)
    if not free_kick:
        return Play.OPEN_PLAY
    roll = game.roller.roll(scene, Purpose.KIND, 100, threshold=corner, second=free_kick)
    if roll <= corner:
        return Play.CORNER
    return Play.FREE_KICK if roll <= free_kick else Play.OPEN_PLAY


def _range(game: Game, scene: RollSubject) -> tuple[Distance, int]:
    """G2a."""
    distance = Distance(game.roller.roll(scene, Purpose.RANGE, len(Distance)))
    width = game.rules.free_kick_range_metres
    nearest = game.rules.free_kick_nearest + (distance - 1) * width
    return distance, game.roller.roll(scene, Purpose.METRE, width, bonus=nearest - 1)


def _shot(game: Game, scene: RollSubject, play: Play, defence: Eleven, distance: Distance) -> Outcome:
    # One who is sent off goes on counting (R6), but is not named once he has left.
    defenders = {_DEFENDERS[f.row]: f.player for f in defence.on_pitch(scene.minute) if f.row in _DEFENDERS}
    for hurdle in hurdles(play, defence.values[Row.T], defence.values[Row.A], game.rules, distance):
        defender = defenders.get(hurdle.purpose)
        if game.roller.against(scene, hurdle.purpose, hurdle.sides, hurdle.threshold, named=defender):
            return hurdle.outcome
    return Outcome.GOAL
