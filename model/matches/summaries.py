"""Lists who scored and who was sent off in a round. It reads the appearances, and unpacks no match record."""

from collections import defaultdict
from dataclasses import dataclass, field

from sqlmodel import Session, col, select

from model import tables as t
from model.store.league_file import query


@dataclass(frozen=True, slots=True)
class SideSummary:
    # Each pair is a name and his goals. The best scorer comes first.
    scorers: list[tuple[str, int]] = field(default_factory=list)
    sent_off: list[str] = field(default_factory=list)


@query
def round_summaries(db: Session, round_id: int) -> dict[tuple[int, int], SideSummary]:
    """Return the summaries by fixture id and club id. A side with neither a goal nor a red card is left out."""
    notable = (
        select(t.Appearance, t.Player.name)
        .join(t.Player, col(t.Player.id) == t.Appearance.player_id)
        .join(t.Fixture, col(t.Fixture.id) == t.Appearance.fixture_id)
        .where(t.Fixture.round_id == round_id, t.Appearance.goals + t.Appearance.red > 0)
        .order_by(col(t.Appearance.goals).desc(), col(t.Appearance.id))
    )
    sides: dict[tuple[int, int], SideSummary] = defaultdict(SideSummary)
    for appearance, name in db.exec(notable):
        side = sides[appearance.fixture_id, appearance.club_id]
        if appearance.goals:
            side.scorers.append((name, appearance.goals))
        if appearance.red:
            side.sent_off.append(name)
    return dict(sides)
