"""Ranks the clubs by expected points, and finds the luckiest and the unluckiest."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from sqlmodel import Session, col, select

from engine.odds.luck import LuckTotals, ResultWithOdds, luck_by_club
from model import tables as t
from model.competitions.fixtures import ClubRef
from model.competitions.standings import DivisionTable, league_tables, season_rules
from model.league.calendar import season_row
from model.matches.records import unpack_odds
from model.store.league_file import query
from model.tables.states import ResultSource

NOTICEABLE = 0.005  # Less luck than this would be printed as 0.00.


@dataclass(frozen=True, slots=True)
class LuckLine:
    club: ClubRef
    expected_rank: int
    rank: int  # This is the rank in the real table.
    played: int
    points: int  # A deduction is subtracted from both these and the expected points.
    expected_points: float
    goals_for: int
    goals_against: int
    expected_for: float
    expected_against: float

    @property
    def luck(self) -> float:
        return self.points - self.expected_points


@dataclass(frozen=True, slots=True)
class ClubLuck:
    club: ClubRef
    points: int
    expected_points: float

    @property
    def luck(self) -> float:
        return self.points - self.expected_points


@dataclass(frozen=True, slots=True)
class LuckExtremes:
    """The luckiest and the unluckiest club. Each is None if no club took more, or fewer, points than expected."""

    luckiest: ClubLuck | None
    unluckiest: ClubLuck | None


@dataclass(frozen=True, slots=True)
class LuckTable:
    id: int  # This is the division's id.
    name: str
    lines: tuple[LuckLine, ...]  # The lines are sorted by expected points.
    rated: int  # This counts the matches that have odds.
    # This counts awarded and imported results, whose real points are taken as the expected ones.
    unrated: int
    of_round: LuckExtremes
    of_season: LuckExtremes


@dataclass(frozen=True, slots=True)
class LeagueLuck:
    round: int | None  # `of_round` is about this round, the last one with a league match that has odds.
    tables: tuple[LuckTable, ...]
    of_round: LuckExtremes  # These two cover all divisions.
    of_season: LuckExtremes


@query
def league_luck(db: Session, season: int | None = None, up_to_round: int | None = None) -> LeagueLuck:
    """Compute the luck tables from the league matches.

    They use the odds before the cards, since a sending-off is bad luck too.
    """
    row = season_row(db, season)
    rules, results = season_rules(db, row), _results(db, row.id, up_to_round)
    last = max((number for number, result in results if result.odds), default=None)
    in_season = luck_by_club((result for _number, result in results), rules)
    in_round = luck_by_club((result for number, result in results if number == last), rules)
    real = league_tables(db, season, up_to_round)
    tables = tuple(_table(table, in_season, in_round) for table in real)
    clubs = [line.club for table in real for line in table.lines]
    return LeagueLuck(last, tables, _extremes(clubs, in_round), _extremes(clubs, in_season))


def _results(db: Session, season_id: int, up_to_round: int | None) -> list[tuple[int, ResultWithOdds]]:
    """Return the season's league results, each with the number of its round."""
    found = (
        select(t.Fixture, t.Round.number, t.MatchRecord.odds)
        .join(t.Round, col(t.Round.id) == t.Fixture.round_id)
        .outerjoin(t.MatchRecord, col(t.MatchRecord.fixture_id) == t.Fixture.id)
        .where(
            t.Fixture.season_id == season_id,
            col(t.Fixture.division_id) > 0,
            t.Fixture.result != ResultSource.NONE,
        )
    )
    results = []
    for f, number, stored in db.exec(
        found if up_to_round is None else found.where(t.Round.number <= up_to_round)
    ):
        odds = unpack_odds(stored)[0] if f.result == ResultSource.PLAYED else None
        results.append(
            (number, ResultWithOdds(f.home_id, f.away_id, f.home_goals or 0, f.away_goals or 0, odds))
        )
    return results


def _table(
    real: DivisionTable, in_season: dict[int, LuckTotals], in_round: dict[int, LuckTotals]
) -> LuckTable:
    own = [in_season.get(line.club.id, LuckTotals()) for line in real.lines]
    expected = [f.expected_points - line.deducted for f, line in zip(own, real.lines, strict=True)]
    lines = [
        LuckLine(
            club=line.club,
            expected_rank=1 + sum(round(other - points, 9) > 0 for other in expected),
            rank=line.standing.rank,
            played=fortune.played,
            points=line.standing.points,
            expected_points=points,
            goals_for=fortune.goals_for,
            goals_against=fortune.goals_against,
            expected_for=fortune.expected_for,
            expected_against=fortune.expected_against,
        )
        for line, fortune, points in zip(real.lines, own, expected, strict=True)
    ]
    clubs = [line.club for line in real.lines]
    rated, played = sum(f.rated for f in own) // 2, sum(f.played for f in own) // 2
    return LuckTable(
        real.id,
        real.name,
        tuple(sorted(lines, key=lambda line: line.expected_rank)),
        rated,
        played - rated,
        _extremes(clubs, in_round),
        _extremes(clubs, in_season),
    )


def _extremes(clubs: Sequence[ClubRef], by_club: dict[int, LuckTotals]) -> LuckExtremes:
    rated = [
        ClubLuck(c, by_club[c.id].points, by_club[c.id].expected_points) for c in clubs if c.id in by_club
    ]
    return LuckExtremes(_most_extreme(rated, 1), _most_extreme(rated, -1))


def _most_extreme(clubs: Iterable[ClubLuck], sign: int) -> ClubLuck | None:
    return max((c for c in clubs if sign * c.luck >= NOTICEABLE), key=lambda c: sign * c.luck, default=None)
