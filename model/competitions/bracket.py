"""Reads the state of a cup competition: its groups, and its knock-out stages in the order of a tree."""

from collections import defaultdict
from dataclasses import dataclass, field
from itertools import pairwise

from sqlmodel import Session, col, select

from engine.competitions.table import Standing
from model import tables as t
from model.clubs.clubs import club_names
from model.competitions.editions import LEAGUE_CUP, AmateurEntry, EditionView, season_editions
from model.competitions.fixtures import ClubRef, FixtureView, fixtures_where, group_name, stage_name
from model.competitions.progress import EditionProgress, Stage, groups_of, main_ties
from model.competitions.standings import points_text, season_rules
from model.league.calendar import season_row
from model.store.league_file import query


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
class GroupLine:
    club: ClubRef
    standing: Standing
    points_text: str
    goes_on: bool  # The club is in one of the places that lead to the next stage.


@dataclass(frozen=True, slots=True)
class GroupTable:
    stage: int
    name: str
    lines: tuple[GroupLine, ...]
    fixtures: tuple[FixtureView, ...]


@dataclass(frozen=True, slots=True)
class CupBracket:
    """One competition in one season. It has neither stages nor groups until it is drawn."""

    stages: tuple[CupStage, ...]  # These are the knock-out stages, those still to come included.
    edition: EditionView = field(default_factory=EditionView)
    groups: tuple[GroupTable, ...] = ()
    third_place: TieView | None = None
    left: tuple[ClubRef, ...] = ()  # Once it is decided, this is its winner, or all who have qualified.
    amateurs: tuple[tuple[ClubRef, AmateurEntry], ...] = ()  # This is the amateurs' qualifying round.

    @property
    def winner(self) -> ClubRef | None:
        return self.left[0] if self.left and self.edition.format.places == 1 else None

    @property
    def is_drawn(self) -> bool:
        return bool(self.stages or self.groups)

    @property
    def ties(self) -> list[TieView]:
        """The ties of the knock-out stages, and the one for third place."""
        return [*(tie for stage in self.stages for tie in stage.ties), *filter(None, [self.third_place])]

    @property
    def fixtures(self) -> list[FixtureView]:
        every = [f for group in self.groups for f in group.fixtures] + [
            f for tie in self.ties for f in tie.fixtures
        ]
        return sorted(every, key=lambda fixture: (fixture.round, not fixture.third_place))


def _club_refs(db: Session, season: t.Season) -> dict[int, ClubRef]:
    then = db.exec(select(t.Entry.club_id, t.Entry.name).where(t.Entry.season_id == season.id)).all()
    return {club: ClubRef(club, name) for club, name in (club_names(db) | dict(then)).items()}


def tie_views(db: Session, season: t.Season, ties: list[t.Tie], winners: list[int | None]) -> list[TieView]:
    clubs = _club_refs(db, season)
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
def cup_bracket(
    db: Session, season: int | None = None, key: str = LEAGUE_CUP, tables_after: int | None = None
) -> CupBracket:
    """Return the competition with this key. With `tables_after`, its group tables are those after that round."""
    row = season_row(db, season)
    return _bracket(
        EditionProgress(db, row, season_editions(db, row).get(key, EditionView(key))), tables_after
    )


@query
def season_editions_of(db: Session, season: int | None = None) -> dict[str, EditionView]:
    return season_editions(db, season_row(db, season))


@query
def season_brackets(
    db: Session, season: int | None = None, tables_after: int | None = None
) -> list[CupBracket]:
    """Return a season's competitions in playing order. The league's cup is the first, even if there is none."""
    row = season_row(db, season)
    return [
        _bracket(EditionProgress(db, row, each), tables_after) for each in season_editions(db, row).values()
    ]


def _bracket(run: EditionProgress, tables_after: int | None) -> CupBracket:
    if not run.stages:
        return CupBracket((), run.edition)
    clubs = _club_refs(run.db, run.season)
    found = tie_views(run.db, run.season, run.ties, [run.winner(tie) for tie in run.ties])
    views = {tie.id: view for tie, view in zip(run.ties, found, strict=True)}
    outcome = run.final_outcome()
    return CupBracket(
        _knock_out_stages(run, views),
        run.edition,
        tuple(
            table for stage in run.stages for table in _group_tables(run, stage, views, clubs, tables_after)
        ),
        next((views[tie.id] for tie in run.ties if tie.third_place), None),
        tuple(clubs[club] for club in outcome.survivors) if outcome else (),
        tuple((clubs[entry.club_id], entry) for entry in run.edition.amateurs),
    )


def _group_tables(
    run: EditionProgress,
    stage: Stage,
    views: dict[int, TieView],
    clubs: dict[int, ClubRef],
    after: int | None,
) -> list[GroupTable]:
    rules, going_on = season_rules(run.db, run.season), run.going_on(stage)
    return [
        GroupTable(
            stage[0].stage,
            group_name(group[0].group_number),
            tuple(
                GroupLine(clubs[line.club], line, points_text(line, rules), place < going_on)
                for place, line in enumerate(run.table(group, after))
            ),
            tuple(fixture for tie in group for fixture in views[tie.id].fixtures),
        )
        for group in groups_of(stage)
    ]


def _knock_out_stages(run: EditionProgress, views: dict[int, TieView]) -> tuple[CupStage, ...]:
    drawn = [
        (stage[0].stage, [views[tie.id] for tie in main_ties(stage)])
        for stage in run.stages
        if not groups_of(stage)
    ]
    # Each stage has its own draw, so the tree is known only afterwards. Each stage is sorted by the one that
    # follows it.
    for (_earlier, feeding), (_later, fed) in reversed(list(pairwise(drawn))):
        places = {
            club.id: n for n, club in enumerate(club for tie in fed for club in (tie.home, tie.away) if club)
        }
        feeding.sort(key=lambda tie: places.get(tie.winner.id, 0) if tie.winner else 0)
    last = run.stages[-1]
    to_come = run.format.outline(last[0].stage + 1, run.clubs_left_after(last))
    stages = [(number, len(ties), tuple(ties)) for number, ties in drawn]
    stages += [(number, size, ()) for number, stage, size in to_come if not stage.kind.has_groups]
    return tuple(
        CupStage(number, stage_name(number, size if run.format.places == 1 else 0), size, ties)
        for number, size, ties in stages
    )
