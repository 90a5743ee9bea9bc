"""Estimating odds by playing many matches. This covers extra time and ties, and checks the exact odds."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace

from engine.club.stand_in import spread_evenly
from engine.competitions.relegation import winner_of_two_legs
from engine.competitions.table import Score
from engine.dice import Dice, derive_seed
from engine.match.lineup import home_allowance
from engine.match.play import has_extra_time, play_match
from engine.match.record import Match
from engine.match.setup import Ending, MatchKind, MatchSetup, Side, leader
from engine.odds.pairing import Pairing
from engine.odds.values import Odds
from engine.rules import Rules

# This is called with `(done, total)` after each tie. It may raise an exception to stop the simulation.
ProgressCallback = Callable[[int, int], None]
_HOME, _AWAY = 0, 1  # the club ids of the two sides in a relegation tie


@dataclass(frozen=True, slots=True)
class Simulation:
    matches: int
    after_90: Odds
    home_win: float  # this, `draw` and `away_win` count the final result, including a shootout
    draw: float
    away_win: float


@dataclass(frozen=True, slots=True)
class TieSimulation:
    """How simulated knock-out ties ended. Every field but `ties` is a fraction of the ties played."""

    ties: int
    home_through: float
    extra_time: float  # the first match went to extra time
    shootout: float  # the tie was decided by a shootout
    further_match: float  # the tie needed a cup replay or a relegation decider

    @property
    def margin(self) -> float:
        """Half the width of the 95% confidence interval of `home_through`."""
        return float(1.96 * (self.home_through * (1 - self.home_through) / self.ties) ** 0.5)


def simulate(setup: MatchSetup, rules: Rules, matches: int, seed: str) -> Simulation:
    scores: Counter[tuple[int, int]] = Counter()
    winners: Counter[Side | None] = Counter()
    for number in range(matches):
        match = _play(setup, rules, seed, number)
        scores[match.goals_after_90(Side.HOME), match.goals_after_90(Side.AWAY)] += 1
        winners[match.winner] += 1

    def mean(of: Callable[[int, int], int]) -> float:
        return sum(of(*score) * count for score, count in scores.items()) / matches

    after_90 = Odds(
        mean(lambda home, away: home > away),
        mean(lambda home, away: home == away),
        mean(lambda home, away: home < away),
        mean(lambda home, away: home),
        mean(lambda home, away: away),
    )
    return Simulation(matches, after_90, *(winners[end] / matches for end in (Side.HOME, None, Side.AWAY)))


def is_knock_out(kind: MatchKind, ending: Ending = Ending.USUAL) -> bool:
    return has_extra_time(kind, ending)


def simulate_tie(
    pairing: Pairing, rules: Rules, ties: int, seed: str, on_progress: ProgressCallback
) -> TieSimulation:
    """Play `ties` ties, each until one side has won. A relegation pairing is taken as the first leg.

    Further matches have the same players and hardness, and their home advantage is spread evenly.
    """
    first = pairing.setup()
    second = _rematch(
        pairing, MatchKind.RELEGATION if pairing.kind == MatchKind.RELEGATION else MatchKind.CUP_REPLAY, rules
    )
    decider = _rematch(pairing, MatchKind.RELEGATION_DECIDER, rules, swap=False)
    through = extra_time = shootouts = further = 0
    for number in range(ties):
        last = opening = _play(first, rules, seed, number)
        ahead = leader(opening.home.goals, opening.away.goals, pairing.first_leg)
        winner = opening.shootout.winner if opening.shootout else ahead
        if pairing.kind == MatchKind.RELEGATION:
            winner = _after_two_legs(opening, _play(second, rules, seed, number, "return"), rules)
            if winner is None:
                last = _play(decider, rules, seed, number, "decider")
                winner = last.winner
        elif winner is None:
            last = _play(second, rules, seed, number, "replay")
            winner = Side.HOME if last.winner == Side.AWAY else Side.AWAY
        through += winner == Side.HOME
        extra_time += opening.extra_time
        shootouts += last.shootout is not None
        further += last is not opening
        on_progress(number + 1, ties)
    return TieSimulation(ties, through / ties, extra_time / ties, shootouts / ties, further / ties)


def _play(setup: MatchSetup, rules: Rules, *seed: object) -> Match:
    return play_match(setup, rules, Dice(derive_seed(*seed)))[0]


def _rematch(pairing: Pairing, kind: MatchKind, rules: Rules, *, swap: bool = True) -> MatchSetup:
    host, guest = (pairing.away, pairing.home) if swap else (pairing.home, pairing.away)
    points = spread_evenly(home_allowance(kind, pairing.neutral, Side.HOME, rules))
    return Pairing(kind, replace(host, home=points), replace(guest, home={}), pairing.neutral).setup()


def _after_two_legs(first: Match, second: Match, rules: Rules) -> Side | None:
    legs = (
        Score(_HOME, _AWAY, first.home.goals, first.away.goals),
        Score(_AWAY, _HOME, second.home.goals, second.away.goals),
    )
    winner = winner_of_two_legs(legs, rules)
    return None if winner is None else (Side.HOME, Side.AWAY)[winner]
