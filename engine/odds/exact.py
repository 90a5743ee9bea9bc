"""The exact odds after 90 minutes, computed with the same rule functions that play a match."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from engine.match.chances import chances_from_lead
from engine.match.lineup import has_field_player
from engine.match.record import Play, RowValueStep, TeamRecord
from engine.match.rolls import Purpose
from engine.match.setup import MatchKind, Side
from engine.match.shots import Distance, shot_steps
from engine.odds.distributions import RowDistributions, certain_rows, row_cases
from engine.odds.pairing import Pairing
from engine.odds.scores import Attack, Floats, score_table
from engine.odds.stopping import SHOTS, pass_probability, play_shares
from engine.odds.values import Odds, ScoreProbability
from engine.players import Row
from engine.rules.match import MatchRules

# A duel compares a home row with the away row that faces it: S with V, M with M, and V with S.
_HOME_ROWS = (Row.S, Row.M, Row.V)
_AWAY_ROWS = (Row.V, Row.M, Row.S)
_TABLE_SIZE_STEP = 64  # table sizes are multiples of this, so nearly all matches share one cached table


@dataclass(frozen=True, slots=True, eq=False)
class Forecast:
    scores: Floats  # the probability of each score, indexed by [home goals, away goals]

    @property
    def odds(self) -> Odds:
        home, away = (np.arange(size) for size in self.scores.shape)
        lead = np.sign(home[:, None] - away).ravel() + 1
        away_win, draw, home_win = np.minimum(np.bincount(lead, self.scores.ravel(), 3), 1).tolist()
        goals = float(self.scores.sum(axis=1) @ home), float(self.scores.sum(axis=0) @ away)
        return Odds(home_win, draw, away_win, *goals)

    def probability(self, home: int, away: int) -> float:
        possible = home < self.scores.shape[0] and away < self.scores.shape[1]
        return float(self.scores[home, away]) if possible else 0.0

    def likeliest(self, count: int) -> list[ScoreProbability]:
        places = np.argsort(-self.scores.round(12), axis=None, kind="stable")[:count]
        scores = (divmod(place, self.scores.shape[1]) for place in places.tolist())
        return [
            ScoreProbability(home, away, p)
            for home, away in scores
            if (p := self.probability(home, away)) > 1e-12
        ]


def from_lineups(home: TeamRecord, away: TeamRecord, kind: MatchKind, rules: MatchRules) -> Forecast:
    """Return the odds before any roll, taking in all possible cup factors, red cards and their minutes."""
    tables = [
        (home_probability * away_probability, _forecast(home, home_rows, away, away_rows, rules).scores)
        for (home_probability, home_rows), (away_probability, away_rows) in product(
            row_cases(home, kind, rules), row_cases(away, kind, rules)
        )
    ]
    scores = np.zeros(np.max([table.shape for _probability, table in tables], axis=0))
    for probability, table in tables:
        scores[: table.shape[0], : table.shape[1]] += probability * table
    return Forecast(scores)


def from_pairing(pairing: Pairing, rules: MatchRules) -> Forecast:
    home, away = (pairing.sheet(side).record(side, rules) for side in Side)
    return from_lineups(home, away, pairing.kind, rules)


def after_cards(home: TeamRecord, away: TeamRecord, rules: MatchRules) -> Forecast:
    """Return the odds once cup factors and cards are known, so that only the shots remain to be rolled."""
    home_rows, away_rows = (certain_rows(team.values_after(RowValueStep.CARDS)) for team in (home, away))
    return _forecast(home, home_rows, away, away_rows, rules)


def _forecast(
    home: TeamRecord,
    home_rows: RowDistributions,
    away: TeamRecord,
    away_rows: RowDistributions,
    rules: MatchRules,
) -> Forecast:
    present = has_field_player(home), has_field_player(away)
    if not all(present):  # a side without field players forfeits (L1)
        scores = np.zeros([side * rules.forfeit_goals + 1 for side in present])
        scores[-1, -1] = 1
        return Forecast(scores)
    home_leads, away_leads = [], []
    for home_row, away_row in zip(_HOME_ROWS, _AWAY_ROWS, strict=True):
        difference = np.convolve(home_rows[home_row], away_rows[away_row][::-1])
        level = away_rows[away_row].size - 1
        difference[level] /= 2  # each side gets half of the level duels, like the toss in C2
        home_leads.append((home_row, difference[level:]))
        away_leads.append((away_row, difference[level::-1]))
    return Forecast(
        score_table(
            _attack(home_leads, away_rows, away.total_hardness, rules),
            _attack(away_leads, home_rows, home.total_hardness, rules),
        )
    )


def _attack(
    leads: list[tuple[Row, Floats]], defence: RowDistributions, hardness: int, rules: MatchRules
) -> Attack:
    """Describe one side's attack on `defence`, which plays with this `hardness`.

    For each duel, `leads` holds the attacking side's row and the distribution of its lead.
    """
    size = max(defence[Row.T].size, defence[Row.A].size, *(distribution.size for _row, distribution in leads))
    tables = _tables(rules, -(-size // _TABLE_SIZE_STEP) * _TABLE_SIZE_STEP)
    keeper_odds, sweeper_odds = (
        _merge_unbeatable_values(defence[row], tables.unbeatable[row]) for row in (Row.T, Row.A)
    )
    keepers, sweepers = keeper_odds.nonzero()[0], sweeper_odds.nonzero()[0]

    counted = []
    for row, distribution in leads:
        possible = distribution.nonzero()[0]
        sweeper_values = sweepers if row == Row.S else np.zeros_like(sweepers)
        counted.append(
            (tables.chances[row][np.maximum(possible - sweeper_values[:, None], 0)], distribution[possible])
        )
    chances = np.zeros((sweepers.size, len(leads), 1 + max(n.max(initial=0) for n, _weights in counted)))
    for duel, (counts, weights) in enumerate(counted):
        for place, by_lead in enumerate(counts):
            chances[place, duel] = np.bincount(by_lead, weights, chances.shape[2])

    past_keeper = tables.past_keeper[keepers] * _shot_shares(hardness, rules)
    return Attack(
        defenders=keeper_odds[keepers, None] * sweeper_odds[sweepers],
        chances=chances,
        conversion=past_keeper @ tables.past_sweeper[sweepers].T,
        penalty_rolls=hardness,
        penalty_goal=tables.penalty[keepers] * (rules.penalty_percent / 100),
    )


def _merge_unbeatable_values(distribution: Floats, unbeatable: int) -> Floats:
    """Merge all values from `unbeatable` upwards into one, since each of them stops every shot."""
    return (
        distribution
        if distribution.size <= unbeatable
        else np.append(distribution[:unbeatable], distribution[unbeatable:].sum())
    )


@dataclass(frozen=True, slots=True)
class _Tables:
    chances: dict[Row, NDArray[np.intp]]  # a row's number of chances, indexed by [lead]
    past_sweeper: Floats  # the probability that a shot passes the sweeper, indexed by [his value, shot]
    past_keeper: Floats  # the same for the keeper, with misses and offside included
    penalty: Floats  # the probability that a penalty is a goal, indexed by [the keeper's value]
    unbeatable: dict[Row, int]  # the lowest value that stops every shot, or the table size if none does


@lru_cache(maxsize=16)
def _tables(rules: MatchRules, size: int) -> _Tables:
    values = range(size)
    chances = {row: np.array([chances_from_lead(row, lead, rules) for lead in values]) for row in _HOME_ROWS}
    chances[Row.M][0] = rules.level_midfield_chance
    steps = [
        [shot_steps(play, value, value, rules, distance) for play, distance in SHOTS] for value in values
    ]
    sweeper = np.array(
        [[pass_probability(h for h in shot if h.purpose == Purpose.SWEEPER) for shot in by] for by in steps]
    )
    keeper = np.array(
        [[pass_probability(h for h in shot if h.purpose != Purpose.SWEEPER) for shot in by] for by in steps]
    )
    penalty = np.array([pass_probability(shot_steps(Play.PENALTY, value, 0, rules)) for value in values])
    beatable = {Row.T: keeper.sum(axis=1) + penalty, Row.A: sweeper.sum(axis=1)}
    return _Tables(
        chances, sweeper, keeper, penalty, {row: int(np.count_nonzero(p)) for row, p in beatable.items()}
    )


@lru_cache(maxsize=64)
def _shot_shares(hardness: int, rules: MatchRules) -> Floats:
    shares = play_shares(hardness, rules)
    shares[Play.FREE_KICK] /= len(Distance)
    return np.array([float(shares[play]) for play, _distance in SHOTS])
