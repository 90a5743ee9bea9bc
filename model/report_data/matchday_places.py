"""Each club's place in the table before and after the matchdays of a round."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from sqlmodel import Session

from engine.competitions.table import Score, Standing, standings
from model.competitions.fixtures import FixtureView
from model.competitions.standings import DivisionTable, TableZone, season_rules
from model.league.calendar import season_row
from model.store.raw_sql import fetch


@dataclass(frozen=True, slots=True)
class TablePlace:
    rank: int
    clubs: int  # This is the size of the division.
    shared: bool = False
    zone: TableZone = TableZone.NONE
    first_for_certain: bool = False  # No results of the remaining matches can change these two.
    down_for_certain: bool = False
    final: bool = False  # The division has no match left.


def matchday_places(
    db: Session, fixtures: Sequence[FixtureView], tables: Sequence[DivisionTable]
) -> dict[tuple[int, int], TablePlace]:
    """The places by club id and by the matchday after which they held.

    `fixtures` are all of one round. A matchday is left out while it, or an earlier one, lacks a result.
    """
    rules = season_rules(db, season_row(db, fixtures[0].season))
    places: dict[tuple[int, int], TablePlace] = {}
    for table in tables:
        days = {fixture.matchday for fixture in fixtures if fixture.division_id == table.id}
        rows = fetch(
            db,
            """SELECT matchday, home_id, away_id, home_goals, away_goals, result != '' AND round_id <= :round AS known
            FROM fixture WHERE division_id = :division""",
            division=table.id,
            round=fixtures[0].round_id,
        )
        deducted = {line.club.id: line.deducted for line in table.lines}
        # Parallel divisions share their relegation places, so one table alone cannot tell who goes down.
        alone = sum(other.level == table.level for other in tables) == 1
        for day in days | {day - 1 for day in days}:
            so_far = [row for row in rows if row.matchday <= day]
            if so_far and all(row.known for row in so_far):
                order = standings(list(deducted), [Score(*row[1:5]) for row in so_far], rules, deducted)
                left = Counter(club for row in rows if row.matchday > day for club in row[1:3])
                reach = (
                    {s.club: s.points + left[s.club] * rules.points_for_win for s in order} if left else {}
                )
                places |= {(club, day): place for club, place in _places(order, table, reach, alone)}
    return places


def _places(
    order: Sequence[Standing], table: DivisionTable, reach: dict[int, int], alone: bool
) -> Iterator[tuple[int, TablePlace]]:
    """`reach` has the most points that each club can still end with. It is empty once the season is over."""

    def out_of_reach(ahead: Standing, behind: Standing) -> bool:
        return ahead.points > reach[behind.club] if reach else ahead.rank < behind.rank

    safe_places = sum(line.zone != TableZone.RELEGATION for line in table.lines)
    for own, line in zip(order, table.lines, strict=True):
        others = [other for other in order if other is not own]
        yield (
            own.club,
            TablePlace(
                own.rank,
                len(order),
                any(other.rank == own.rank for other in others),
                line.zone,
                all(out_of_reach(own, other) for other in others),
                alone and sum(out_of_reach(other, own) for other in others) >= safe_places,
                not reach,
            ),
        )
