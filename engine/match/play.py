"""Playing a whole match, from the line-ups to the shootout. No other code computes a result."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from types import MappingProxyType

from engine.dice import Dice
from engine.match import rows
from engine.match.attacks import play_period
from engine.match.cards import show_cards
from engine.match.chances import count_chances, counter_attacks, extra_time_chances, stoppage_percent
from engine.match.lineup import check_lineup, field_team, has_field_player, home_allowance
from engine.match.record import Kick, Match, RowValueStep, Shootout
from engine.match.rolls import MatchPaused, Phase, Purpose, Roll, Roller, RollSubject
from engine.match.setup import Ending, MatchKind, MatchSetup, Side
from engine.match.shootout import ShootoutState, toss
from engine.match.state import MatchState, TeamState
from engine.players import Row
from engine.rules.match import MatchRules

# Raise this with every change that gives another record for the same line-ups, rules and dice.
ENGINE_VERSION = 2
NO_HAND_ROLLS: Mapping[str, int] = MappingProxyType({})


@dataclass(frozen=True, slots=True)
class MatchProgress:
    """The state of a match just before one of its rolls, or at its end."""

    match: Match
    rolls: tuple[Roll, ...]
    next_roll: Roll | None  # already holds the number that the dice would show
    takers: Mapping[Side, tuple[int, ...]]  # the order of the shootout, even if it is not finished
    kicks: tuple[Kick, ...]


def play_match(
    setup: MatchSetup, rules: MatchRules, dice: Dice, hand: Mapping[str, int] = NO_HAND_ROLLS
) -> tuple[Match, tuple[Roll, ...]]:
    """Play a match to its end. `hand` holds the rolls that the GM entered, by key; `dice` gives all others."""
    progress = play_until(setup, rules, dice, hand, None)
    return progress.match, progress.rolls


def play_until(
    setup: MatchSetup, rules: MatchRules, dice: Dice, hand: Mapping[str, int], stop_at: int | None
) -> MatchProgress:
    """Play a match until it needs more than `stop_at` rolls, or to its end if `stop_at` is None."""
    state = MatchState(setup, rules, Roller(dice, hand, stop_at))
    shootout_state = ShootoutState(state)
    shootout = next_roll = None
    try:
        shootout = _play(state, setup, shootout_state)
    except MatchPaused as paused:
        next_roll = paused.roll
    home, away = (
        state.sides[side].record()
        if side in state.sides
        else check_lineup(setup.team(side), home_allowance(setup.kind, setup.neutral, side, rules), rules)
        for side in Side
    )
    forfeit = not (has_field_player(home) and has_field_player(away))
    match = Match(home, away, state.timeline(), state.stoppage, state.extra_time, shootout, forfeit)
    return MatchProgress(
        match, tuple(state.roller.rolls), next_roll, shootout_state.takers, tuple(shootout_state.kicks)
    )


def has_extra_time(kind: MatchKind, ending: Ending = Ending.USUAL) -> bool:
    return kind not in (MatchKind.LEAGUE, MatchKind.CHARITY) and ending != Ending.DRAW


def has_shootout(kind: MatchKind, rules: MatchRules, ending: Ending = Ending.USUAL) -> bool:
    if ending != Ending.USUAL:
        return ending == Ending.SHOOTOUT
    return kind in (MatchKind.CUP_REPLAY, MatchKind.RELEGATION_DECIDER) or (
        kind == MatchKind.CUP and not rules.cup_replay
    )


def _play(state: MatchState, setup: MatchSetup, shootout_state: ShootoutState) -> Shootout | None:
    for side in Side:
        team = setup.team(side)
        allowance = home_allowance(setup.kind, setup.neutral, side, state.rules)
        kick_off = field_team(team, allowance, state.rules, partial(_draw_player_to_move, state.roller, side))
        state.sides[side] = TeamState(side, team, kick_off)
    present = [team for team in state.sides.values() if has_field_player(team.kick_off)]
    if len(present) < len(Side):
        return _forfeit(state, setup, present)
    _normal_time(state)
    if state.is_level and has_extra_time(state.kind, setup.ending):
        _extra_time(state)
    return (
        shootout_state.play()
        if state.is_level and has_shootout(state.kind, state.rules, setup.ending)
        else None
    )


def _draw_player_to_move(roller: Roller, side: Side, row: Row, place: int, players: Sequence[int]) -> int:
    return roller.lot(
        RollSubject(f"{side}/{row}/{place}", Phase.LINEUPS, side, row), Purpose.MOVE_LOT, players
    )


def _forfeit(state: MatchState, setup: MatchSetup, present: Sequence[TeamState]) -> Shootout | None:
    """Award the match to the side that has field players (L1).

    If neither side has any, the score is 0:0, and a lot decides if the match needs a winner. If a forfeit makes
    an aggregate level, the side that turned up goes through.
    """
    for team in present:
        team.goals = state.rules.forfeit_goals
    if not state.is_level or not has_shootout(state.kind, state.rules, setup.ending):
        return None
    if present:
        return Shootout(present[0].side, (), present[0].side, by_lot=True)
    winner = toss(state, RollSubject("shootout", Phase.SHOOTOUT), Purpose.WINNER_LOT)
    return Shootout(winner, (), winner, by_lot=True)


def _normal_time(state: MatchState) -> None:
    for team in state.sides.values():
        _apply_cup_factors(state, team)
    for team in state.sides.values():
        show_cards(state, team)
        team.add_step(RowValueStep.CARDS, rows.weakened(team.values, team.sent_off))
    subject = RollSubject("time", Phase.TIMING)
    percent = stoppage_percent(state.kind, sum(team.hardness for team in state.sides.values()), state.rules)
    if state.roller.against(subject, Purpose.STOPPAGE, 100, percent):
        state.stoppage = state.roller.roll(subject, Purpose.STOPPAGE_LENGTH, state.rules.stoppage_minutes)
    for team, chances in _chances(state, Phase.TIMING).items():
        team.chances = chances
    play_period(state)


def _apply_cup_factors(state: MatchState, team: TeamState) -> None:
    """In a cup match, multiply each row by a random factor of its own (R5)."""
    if not (factor_rows := rows.factor_rows(state.kind, state.rules)):
        return
    values, factors = dict(team.values), rows.factors(state.rules)
    team.add_step(RowValueStep.FACTOR, values)  # added first, so that a paused match shows the factors so far
    for row in factor_rows:
        if values[row]:
            subject = RollSubject(f"{team.side}/{row}", Phase.FACTORS, team.side, row)
            percent = state.roller.roll(subject, Purpose.FACTOR, len(factors), bonus=factors.start - 1)
            values[row] = rows.with_factor(values[row], percent)


def _chances(state: MatchState, phase: Phase) -> dict[TeamState, dict[Row, int]]:
    """Count both sides' chances (C1). If the midfields are level, a toss gives one side a chance (C2)."""
    home, away = state.sides.values()
    chances = {e: count_chances(e.values, state.opponent(e).values, state.rules) for e in (home, away)}
    if state.rules.level_midfield_chance and home.values[Row.M] == away.values[Row.M]:
        winner = toss(state, RollSubject(f"{state.key_prefix}both", phase), Purpose.MIDFIELD)
        chances[state.sides[winner]][Row.M] = 1
    return chances


def _extra_time(state: MatchState) -> None:
    state.extra_time = True
    rules = state.rules
    if rules.classic_extra_time:
        for team in state.sides.values():
            team.extra_chances = extra_time_chances(team.chances, {}, rules)
    else:
        for team in state.sides.values():
            show_cards(state, team)
            before_cards = team.record().values_after(RowValueStep.FACTOR)
            team.add_step(
                RowValueStep.EXTRA_CARDS, rows.extra_time_values(before_cards, team.sent_off, rules)
            )
            team.add_step(RowValueStep.TIRED, rows.tired(team.values, rules))
        for team, chances in _chances(state, Phase.EXTRA_TIMING).items():
            team.extra_chances = extra_time_chances(chances, counter_attacks(team.values, rules), rules)
    play_period(state)
