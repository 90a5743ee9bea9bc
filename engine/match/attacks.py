"""Playing the chances and penalties of normal time or extra time (T2, C3, G)."""

from collections.abc import Iterator

from engine.match.chances import interval, kind_thresholds
from engine.match.record import EXTRA_TIME, NORMAL_TIME, Event, Outcome, Play
from engine.match.rolls import Phase, Purpose, RollSubject
from engine.match.shooters import corner_players, open_play_shooter, set_piece_taker
from engine.match.shots import Distance, shot_steps
from engine.match.state import MatchState, TeamState
from engine.players import Row

_DEFENDERS = {Row.T: Purpose.KEEPER, Row.A: Purpose.SWEEPER}


def play_period(state: MatchState) -> None:
    """Give every chance and penalty of both sides a minute, then play them in order of time."""
    attacks = [(subject, team) for team in state.sides.values() for subject in _attacks(state, team)]
    for subject, team in sorted(attacks, key=lambda attack: attack[0].minute):
        state.add_event(_play_attack(state, subject, team))


def _attacks(state: MatchState, team: TeamState) -> Iterator[RollSubject]:
    """Yield the chances and penalties of one side, each with its minute."""
    side, rules = team.side, state.rules
    timing = Phase.EXTRA_TIMING if state.extra_time else Phase.TIMING
    for row, count in (team.extra_chances if state.extra_time else team.chances).items():
        for number in range(1, count + 1):
            yield _with_minute(
                state,
                RollSubject(f"{state.key_prefix}{side}/{row}/{number}", timing, side, row, number),
                count,
            )
    count = state.opponent(team).hardness  # each point of hardness may cause a penalty (G4a)
    if state.extra_time:  # extra time has fewer rolls for penalties (X5)
        count = 0 if rules.classic_extra_time else count // rules.extra_time_hardness_per_penalty
    for number in range(1, count + 1):
        subject = RollSubject(
            f"{state.key_prefix}{side}/foul/{number}", timing, side, number=number, play=Play.PENALTY
        )
        if state.roller.against(subject, Purpose.PENALTY, 100, rules.penalty_percent):
            yield _with_minute(state, subject, count)


def _with_minute(state: MatchState, subject: RollSubject, count: int) -> RollSubject:
    start, duration = (NORMAL_TIME, EXTRA_TIME) if state.extra_time else (0, NORMAL_TIME + state.stoppage)
    minutes = interval(subject.number, count, duration)
    minute = state.roller.roll(subject, Purpose.MINUTE, len(minutes), bonus=start + minutes.start - 1)
    return subject._replace(phase=Phase.EXTRA_PLAY if state.extra_time else Phase.PLAY, minute=minute)


def _play_attack(state: MatchState, subject: RollSubject, team: TeamState) -> Event:
    play = Play.PENALTY if subject.play else _kind_of_chance(state, subject, state.opponent(team).hardness)
    subject = subject._replace(play=play)
    player = taker = metres = None
    distance = Distance.MEDIUM
    if play == Play.FREE_KICK:
        distance, metres = _free_kick_distance(state, subject)
    if play in (Play.FREE_KICK, Play.PENALTY):
        player = set_piece_taker(state, subject, team, team.flagged if play == Play.PENALTY else set())
    outcome = _shot_outcome(state, subject, play, state.opponent(team), distance)
    if play == Play.CORNER and outcome != Outcome.CLEARED:
        player, taker = corner_players(state, subject, team, outcome == Outcome.MISSED)
    elif play == Play.OPEN_PLAY and outcome != Outcome.CLEARED:
        player = open_play_shooter(state, subject, team, outcome == Outcome.MISSED)
    row = Row(subject.row) if subject.row else None
    return Event(*state.clock(subject.minute), team.side, play, outcome, player, row, taker, metres)


def _kind_of_chance(state: MatchState, subject: RollSubject, opposing_hardness: int) -> Play:
    corner, free_kick = kind_thresholds(opposing_hardness, state.rules)
    if not free_kick:
        return Play.OPEN_PLAY
    roll = state.roller.roll(subject, Purpose.KIND, 100, threshold=corner, second=free_kick)
    if roll <= corner:
        return Play.CORNER
    return Play.FREE_KICK if roll <= free_kick else Play.OPEN_PLAY


def _free_kick_distance(state: MatchState, subject: RollSubject) -> tuple[Distance, int]:
    """Roll whether a free kick is short, medium or long, and then its distance in metres (G2a)."""
    distance = Distance(state.roller.roll(subject, Purpose.RANGE, len(Distance)))
    width = state.rules.free_kick_range_metres
    nearest = state.rules.free_kick_nearest + (distance - 1) * width
    return distance, state.roller.roll(subject, Purpose.METRE, width, bonus=nearest - 1)


def _shot_outcome(
    state: MatchState, subject: RollSubject, play: Play, defence: TeamState, distance: Distance
) -> Outcome:
    # A keeper or sweeper who was sent off still rolls with his reduced value (R6),
    # but the record does not name him after the minute in which he left.
    defenders = {_DEFENDERS[f.row]: f.player for f in defence.on_pitch(subject.minute) if f.row in _DEFENDERS}
    for step in shot_steps(play, defence.values[Row.T], defence.values[Row.A], state.rules, distance):
        defender = defenders.get(step.purpose)
        if state.roller.against(subject, step.purpose, step.sides, step.threshold, named=defender):
            return step.outcome
    return Outcome.GOAL
