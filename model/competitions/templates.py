"""Competitions from which the GM can start his own."""

from sqlmodel import Session, col, select

from engine.competitions.format import CompetitionFormat, CountsFor, Entrants, Grounds, StageFormat, StageKind
from model import tables as t
from model.league.calendar import season_row
from model.league.settings import league_row
from model.store.league_file import query
from resources.i18n import _, in_language


def super_cup() -> CompetitionFormat:
    return CompetitionFormat(
        _("Super Cup"),
        Entrants(title_holders=True),
        (StageFormat(StageKind.SHOOTOUT),),
        StageFormat(StageKind.SHOOTOUT),
        gap=1,
        grounds=Grounds.NEUTRAL,
        counts=CountsFor(wp=False, cards=False, appearances=False),
    )


@query
def season_divisions(db: Session) -> list[str]:
    """Return the names of this season's divisions, the top one first."""
    names = select(t.Division.name).where(t.Division.season_id == season_row(db).id)
    return list(db.exec(names.order_by(col(t.Division.position))))


@query
def competition_templates(db: Session) -> list[CompetitionFormat]:
    """Return a super cup, a league cup and a qualifying tournament, named in the league's language."""
    top, *lower = season_divisions(db)
    with in_language(league_row(db).language):
        league_cup = CompetitionFormat(
            _("League Cup"),
            Entrants(divisions=(top,)),
            (StageFormat(StageKind.TWO_LEGS, round=2),),
            StageFormat(StageKind.SHOOTOUT),
            gap=2,
            seeded=True,
            counts=CountsFor(wp=False),
        )
        qualifying = CompetitionFormat(
            _("Qualifying Tournament"),
            Entrants(everyone=not lower, divisions=tuple(lower)),
            (StageFormat(StageKind.GROUPS, groups=4, going_on=1),),
            places=4,
            gap=1,
            divisions_apart=True,
            counts=CountsFor(wp=False),
        )
        return [super_cup(), league_cup, qualifying]
