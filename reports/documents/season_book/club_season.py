"""A club's league matches of one season, seen from its own side."""

from collections.abc import Callable, Iterable
from itertools import groupby
from typing import NamedTuple

from model.competitions.fixtures import FixtureView
from model.tables.states import ResultSource


class OwnResult(NamedTuple):
    scored: int
    conceded: int
    opponent: str
    at_home: bool
    awarded: bool

    @property
    def margin(self) -> int:
        return self.scored - self.conceded


def own_results(club_id: int, fixtures: Iterable[FixtureView]) -> list[OwnResult]:
    results = []
    for f in fixtures:
        if f.result and f.division_id and club_id in (f.home.id, f.away.id):
            at_home, goals = f.home.id == club_id, (f.result.home_goals, f.result.away_goals)
            scored, conceded = goals if at_home else goals[::-1]
            opponent, awarded = f.away if at_home else f.home, f.result.source == ResultSource.AWARDED
            results.append(OwnResult(scored, conceded, opponent.name, at_home, awarded))
    return results


def longest_run(results: Iterable[OwnResult], holds: Callable[[OwnResult], bool]) -> int:
    return max((len(list(run)) for held, run in groupby(results, holds) if held), default=0)
