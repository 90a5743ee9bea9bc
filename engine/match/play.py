"""A whole match, from line-ups to the last kick. Nothing else computes a result."""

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
from engine.match.rolls import Paused, Phase, Purpose, Roll, Roller, RollSubject
from engine.match.setup import MatchKind, MatchSetup, Side
from engine.match.shootout import Kicks, toss
from engine.match.state import Eleven, Game
from engine.players import Row
from engine.rules.match import MatchRules

# Raise this with every change that gives another record for the same line-ups, rules and dice.
ENGINE_VERSION = 2
NO_HAND_ROLLS: Mapping[str, int] = MappingProxyType({})


@dataclass(frozen=True, slots=True)
class Progress:
    """A match as it stands before one of its rolls, or at its end."""

    match: Match
    rolls: tuple[Roll, ...]
    next_roll: Roll | None  # with the number it would show
    takers: Mapping[Side, tuple[int, ...]]  # of a shootout, finished or not
    kicks: tuple[Kick, ...]


def play_match(
    setup: MatchSetup, rules: MatchRules, dice: Dice, hand: Mapping[str, int] = NO_HAND_ROLLS
) -> tuple[Match, tuple[Roll, ...]]:
    """`hand` holds the GM's own throws by key; the dice answer all other rolls."""
    progress = play_until(setup, rules, dice, hand, None)
    return progress.match, progress.rolls


def play_until(
    setup: MatchSetup, rules: MatchRules, dice: Dice, hand: Mapping[str, int], stop_at: int | None
) -> Progress:
    """Play the first `stop_at` rolls, and whatever follows from them without another."""
    game = Game(setup.kind, rules, Roller(dice, hand, stop_at))
    kicks = Kicks(game)
    shootout = next_roll = None
    try:
        shootout = _play(game, setup, kicks)
    except Paused as paused:
        next_roll = paused.roll
    home, away = (
        game.sides[side].record()
        if side in game.sides
        else check_lineup(setup.team(side), home_allowance(setup.kind, setup.neutral, side, rules), rules)
        for side in Side
    )
    forfeit = not (has_field_player(home) and has_field_player(away))
    match = Match(home, away, game.timeline(), game.stoppage, game.extra_time, shootout, forfeit)
    return Progress(match, tuple(game.roller.rolls), next_roll, kicks.takers, tuple(kicks.kicks))


def has_extra_time(kind: MatchKind) -> bool:
    return kind not in (MatchKind.LEAGUE, MatchKind.CHARITY)


def has_shootout(kind: MatchKind, rules: MatchRules) -> bool:
    return kind in (MatchKind.CUP_REPLAY, MatchKind.RELEGATION_DECIDER) or (
        kind == MatchKind.CUP and not rules.cup_replay
    )


def _play(game: Game, setup: MatchSetup, kicks: Kicks) -> Shootout | None:
    for side in Side:
        team, allowance = setup.team(side), home_allowance(setup.kind, setup.neutral, side, game.rules)
        kick_off = field_team(team, allowance, game.rules, partial(_draw_mover, game.roller, side))
        game.sides[side] = Eleven(side, team, kick_off)
    present = [eleven for eleven in game.sides.values() if has_field_player(eleven.kick_off)]
    if len(present) < len(Side):
        return _forfeit(game, present)
    _normal_time(game)
    if game.is_level and has_extra_time(game.kind):
        _extra_time(game)
    return kicks.play() if game.is_level and has_shootout(game.kind, game.rules) else None


def _draw_mover(roller: Roller, side: Side, row: Row, place: int, players: Sequence[int]) -> int:
    return roller.lot(
        RollSubject(f"{side}/{row}/{place}", Phase.LINEUPS, side, row), Purpose.MOVE_LOT, players
    )


def _forfeit(game: Game, present: Sequence[Eleven]) -> Shootout | None:
    """L1. If neither side has a field player it is 0:0, and lot finds a winner where one is needed."""
    for eleven in present:
        eleven.goals = game.rules.forfeit_goals
    if present or not has_shootout(game.kind, game.rules):
        return None
    winner = toss(game, RollSubject("shootout", Phase.SHOOTOUT), Purpose.WINNER_LOT)
    return Shootout(winner, (), winner, by_lot=True)


def _normal_time(game: Game) -> None:
    for eleven in game.sides.values():
        _cup_factors(game, eleven)
    for eleven in game.sides.values():
        show_cards(game, eleven)
        eleven.step(RowValueStep.CARDS, rows.weakened(eleven.values, eleven.sent_off))
    scene = RollSubject("time", Phase.TIMING)
    percent = stoppage_percent(game.kind, sum(eleven.hardness for eleven in game.sides.values()), game.rules)
    if game.roller.against(scene, Purpose.STOPPAGE, 100, percent):
        game.stoppage = game.roller.roll(scene, Purpose.STOPPAGE_LENGTH, game.rules.stoppage_minutes)
    for eleven, chances in _chances(game, Phase.TIMING).items():
        eleven.chances = chances
    play_period(game)


def _cup_factors(game: Game, eleven: Eleven) -> None:
    """R5."""
    if not (factor_rows := rows.factor_rows(game.kind, game.rules)):
        return
    values, factors = dict(eleven.values), rows.factors(game.rules)
    eleven.step(RowValueStep.FACTOR, values)  # entered first, so that a paused match shows it growing
    for row in factor_rows:
        if values[row]:
            scene = RollSubject(f"{eleven.side}/{row}", Phase.FACTORS, eleven.side, row)
            percent = game.roller.roll(scene, Purpose.FACTOR, len(factors), bonus=factors.start - 1)
            values[row] = rows.with_factor(values[row], percent)


def _chances(game: Game, phase: Phase) -> dict[Eleven, dict[Row, int]]:
    """C1 and C2."""
    home, away = game.sides.values()
    chances = {e: count_chances(e.values, game.opponent(e).values, game.rules) for e in (home, away)}
    if game.rules.level_midfield_chance and home.values[Row.M] == away.values[Row.M]:
        lucky = toss(game, RollSubject(f"{game.prefix}both", phase), Purpose.MIDFIELD)
        chances[game.sides[lucky]][Row.M] = 1
    return chances


def _extra_time(game: Game) -> None:
    game.extra_time = True
    rules = game.rules
    if rules.classic_extra_time:
        for eleven in game.sides.values():
            eleven.extra_chances = extra_time_chances(eleven.chances, {}, rules)
    else:
        for eleven in game.sides.values():
            show_cards(game, eleven)
            fresh = eleven.record().values_after(RowValueStep.FACTOR)
            eleven.step(RowValueStep.EXTRA_CARDS, rows.extra_time_values(fresh, eleven.sent_off, rules))
            eleven.step(RowValueStep.TIRED, rows.tired(eleven.values, rules))
        for eleven, chances in _chances(game, Phase.EXTRA_TIMING).items():
            eleven.extra_chances = extra_time_chances(chances, counter_attacks(eleven.values, rules), rules)
    play_period(game)
