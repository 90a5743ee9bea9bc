"""Bans and injuries count down match by match within a round (D2), though the books change only at its end."""

from collections import Counter
from collections.abc import Iterable

from sqlmodel import Session, select

from engine.match.setup import MatchKind
from model import tables as t
from model.competitions.fixtures import playing_order
from model.tables.states import ResultSource


def serves_a_ban(kind: str, result: str) -> bool:
    """Imported books already allow for the imported matches."""
    return kind != MatchKind.CHARITY and result != ResultSource.IMPORTED


def served_before(db: Session, round_id: int, club_ids: Iterable[int]) -> Counter[tuple[int, int]]:
    """By fixture id and club id: how many of the club's matches in this round come earlier and serve."""
    clubs = set(club_ids)
    f = t.Fixture
    so_far: Counter[int] = Counter()
    served: Counter[tuple[int, int]] = Counter()
    for fixture in sorted(db.exec(select(f).where(f.round_id == round_id)), key=playing_order):
        for club in clubs & {fixture.home_id, fixture.away_id}:
            served[fixture.id, club] = so_far[club]
            so_far[club] += serves_a_ban(fixture.kind, fixture.result)
    return served
