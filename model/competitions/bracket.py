"""Reads the current state of the cup, in an order in which it can be shown as a tree."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import groupby, pairwise

from sqlmodel import Session, col, select

from engine.competitions.cup import stages_for
from model import tables as t
from model.clubs.clubs import club_names
from model.competitions.cup import tie_winner
from model.competitions.fixtures import ClubRef, FixtureView, fixtures_where, stage_name
from model.competitions.ties import season_ties, tie_fixtures
from model.league.calendar import season_row
from model.store.league_file import query
from model.tables.states import Competition


@dataclass(frozen=True, slots=True)
class TieView:
    home: ClubRef
    away: ClubRef | None  # This is None for a bye.
    fixtures: tuple[FixtureView, ...]
    winner: ClubRef | None


@dataclass(frozen=True, slots=True)
class CupStage:
    number: int
    name: str
    size: int
    # This is empty until the stage is drawn. The winners of ties 2i and 2i + 1 meet in tie i of the next stage.
    ties: tuple[TieView, ...]


@dataclass(frozen=True, slots=True)
class CupBracket:
    stages: tuple[CupStage, ...]  # This is empty in a season without a cup.

    @property
    def winner(self) -> ClubRef | None:
        return self.stages[-1].ties[0].winner if self.stages and self.stages[-1].ties else None


def tie_views(db: Session, season: t.Season, ties: list[t.Tie], winners: list[int | None]) -> list[TieView]:
    then = db.exec(select(t.Entry.club_id, t.Entry.name).where(t.Entry.season_id == season.id)).all()
    clubs = {club: ClubRef(club, name) for club, name in (club_names(db) | dict(then)).items()}
    by_tie = defaultdict(list)
    for view in fixtures_where(db, col(t.Fixture.tie_id).in_([tie.id for tie in ties])):
        by_tie[view.tie_id].append(view)
    return [
        TieView(
            clubs[tie.home_id], clubs.get(tie.away_id or 0), tuple(by_tie[tie.id]), clubs.get(winner or 0)
        )
        for tie, winner in zip(ties, winners, strict=True)
    ]


@query
def cup_bracket(db: Session, season: int | None = None) -> CupBracket:
    row = season_row(db, season)
    ties = season_ties(db, row, Competition.CUP)
    fixtures = tie_fixtures(db, ties)
    views = tie_views(db, row, ties, [tie_winner(tie, fixtures[tie.id]) for tie in ties])
    grouped = groupby(zip(ties, views, strict=True), key=lambda pair: pair[0].stage)
    drawn = [(number, [view for _tie, view in group]) for number, group in grouped]
    if not drawn:
        return CupBracket(())
    # Each stage has its own draw, so the tree is known only afterwards. Each stage is sorted by the one that
    # follows it.
    for (_earlier, feeding), (_later, fed) in reversed(list(pairwise(drawn))):
        places = {
            club.id: n for n, club in enumerate(club for tie in fed for club in (tie.home, tie.away) if club)
        }
        feeding.sort(key=lambda tie: places.get(tie.winner.id, 0) if tie.winner else 0)
    stages = [
        CupStage(number, stage_name(number, len(each)), len(each), tuple(each)) for number, each in drawn
    ]
    for remaining in reversed(range(stages_for(stages[-1].size))):
        number, size = stages[-1].number + 1, 1 << remaining
        stages.append(CupStage(number, stage_name(number, size), size, ()))
    return CupBracket(tuple(stages))
