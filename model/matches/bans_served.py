"""Counts the matches of a round in which bans and injuries are served (D2).

They run down match by match, although the books change only when the round is closed.
"""

from collections import Counter
from collections.abc import Iterable, Iterator

from sqlmodel import Session, col, select

from engine.match.setup import MatchKind
from model import tables as t
from model.competitions.fixtures import FixtureView, playing_order
from model.tables.states import ResultSource


def serves_a_ban(kind: str, result: str) -> bool:
    """Say whether a match counts towards bans and injuries.

    An imported match does not, because the imported bans and injuries already allow for it.
    """
    return kind != MatchKind.CHARITY and result != ResultSource.IMPORTED


def served_in_turn(fixtures: Iterable[FixtureView]) -> Iterator[int]:
    """For each of one club's fixtures in a round, count the earlier ones that serve a ban."""
    served = 0
    for fixture in fixtures:
        yield served
        served += serves_a_ban(fixture.kind, fixture.result.source if fixture.result else ResultSource.NONE)


def served_before(db: Session, round_id: int, club_ids: Iterable[int]) -> Counter[tuple[int, int]]:
    """Count the club's earlier matches in this round that serve a ban, for each pair of fixture id and club id."""
    clubs = set(club_ids)
    f = t.Fixture
    so_far: Counter[int] = Counter()
    served: Counter[tuple[int, int]] = Counter()
    theirs = col(f.home_id).in_(clubs) | col(f.away_id).in_(clubs)
    for fixture in sorted(db.exec(select(f).where(f.round_id == round_id, theirs)), key=playing_order):
        for club in clubs & {fixture.home_id, fixture.away_id}:
            served[fixture.id, club] = so_far[club]
            so_far[club] += serves_a_ban(fixture.kind, fixture.result)
    return served
