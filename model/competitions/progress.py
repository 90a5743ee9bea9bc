"""Works out from the results how far a cup competition has come: winners, group tables, and who goes on."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import groupby

from sqlmodel import Session, select

from engine.competitions.table import Score, Standing, standings
from engine.dice import Dice
from engine.match.setup import Ending, Side
from model import tables as t
from model.clubs.clubs import club_keys
from model.competitions.editions import LEAGUE_CUP, EditionView, season_editions
from model.competitions.fixtures import first_leg_of, result_of, side_going_through
from model.competitions.standings import season_rules
from model.competitions.ties import season_ties, tie_fixtures
from model.league.settings import league_dice
from model.tables.states import ResultSource

Stage = list[t.Tie]


@dataclass(frozen=True, slots=True)
class StageOutcome:
    """The clubs of a stage that is decided. Each list is one tie or one group, with the best club first."""

    ranked: list[list[int]]
    going_on: int  # So many of each list go on.
    first_round: int  # These two are the numbers of the rounds in which its matches were played.
    last_round: int

    @property
    def survivors(self) -> list[int]:
        return [club for clubs in self.ranked for club in clubs[: self.going_on]]


def clubs_in(ties: Stage) -> list[int]:
    return list(dict.fromkeys(club for tie in ties for club in (tie.home_id, tie.away_id) if club))


def main_ties(stage: Stage) -> Stage:
    return [tie for tie in stage if not tie.third_place]


def groups_of(stage: Stage) -> list[Stage]:
    """Return the ties of each group, or nothing for a knock-out stage."""
    return [list(ties) for number, ties in groupby(stage, key=lambda tie: tie.group_number) if number]


class EditionProgress:
    """The ties and fixtures of one edition, as they are when this is made."""

    def __init__(self, db: Session, season: t.Season, edition: EditionView) -> None:
        self.db, self.season, self.edition, self.format = db, season, edition, edition.format
        self.ties = season_ties(db, season, edition.key)
        self.fixtures = tie_fixtures(db, self.ties)
        self.stages = [list(ties) for _number, ties in groupby(self.ties, key=lambda tie: tie.stage)]
        self.rounds = {row.id: row for row in db.exec(select(t.Round).where(t.Round.season_id == season.id))}

    @property
    def has_results(self) -> bool:
        return any(row.result for rows in self.fixtures.values() for row in rows)

    def dice(self, purpose: str, stage: int) -> Dice:
        key = () if self.edition.key == LEAGUE_CUP else (self.edition.key,)
        return league_dice(self.db, self.season.number, purpose, stage, *key)

    def winner(self, tie: t.Tie, is_known: Callable[[t.Fixture], bool] = lambda row: True) -> int | None:
        if tie.away_id is None:
            return tie.home_id
        rows = self.fixtures[tie.id]
        for row in filter(is_known, rows):
            first_leg = first_leg_of(rows[0], self.format) if row.leg == 2 else None
            if row.leg == 2 and first_leg is None:
                return None
            if side := side_going_through(result_of(row), Ending(row.ending), first_leg):
                return row.home_id if side is Side.HOME else row.away_id
        return None

    def table(self, group: Stage, up_to_round: int | None = None) -> list[Standing]:
        """Return a group's table. The lot orders clubs that are level after all tie-breakers."""
        scores = [
            Score(row.home_id, row.away_id, row.home_goals or 0, row.away_goals or 0)
            for tie in group
            for row in self.fixtures[tie.id]
            if row.result and (up_to_round is None or self.rounds[row.round_id].number <= up_to_round)
        ]
        keys = club_keys(self.db)
        by_lot = self.dice("group lot", group[0].stage).shuffled("lot", clubs_in(group), keys.__getitem__)
        if any(row.result == ResultSource.IMPORTED for tie in group for row in self.fixtures[tie.id]):
            # Its lot may have been drawn in another file, and then the next stage shows how it fell.
            drawn = self._drawn_after(group[0].stage)
            by_lot.sort(key=lambda club: club not in drawn)
        return standings(by_lot, scores, season_rules(self.db, self.season))

    def _drawn_after(self, stage: int) -> list[int]:
        """Return the clubs of the later stages, or else of the competitions that this one qualifies for."""
        later = [tie for tie in main_ties(self.ties) if tie.stage > stage]
        for edition in () if later else season_editions(self.db, self.season).values():
            if edition.format.entrants.qualifier == self.edition.key:
                later += season_ties(self.db, self.season, edition.key)
        return clubs_in(later)

    def going_on(self, stage: Stage) -> int:
        """Return how many clubs of each group or tie go on."""
        return self.format.stage(stage[0].stage, len(clubs_in(stage))).going_on if groups_of(stage) else 1

    def clubs_left_after(self, stage: Stage) -> int:
        return self.going_on(stage) * len(groups_of(stage) or main_ties(stage))

    def is_last(self, stage: Stage) -> bool:
        return self.clubs_left_after(stage) <= self.format.places

    def is_closed(self, stage: Stage) -> bool:
        """Say whether the rounds of all its matches are closed."""
        rounds = {row.round_id for tie in stage for row in self.fixtures[tie.id]}
        return all(self.db.get_one(t.Round, each).closed for each in rounds)

    def outcome(self, stage: Stage) -> StageOutcome | None:
        """Return who goes on, or None while a tie or a group is undecided."""
        rows = [row for tie in main_ties(stage) for row in self.fixtures[tie.id]]
        if groups := groups_of(stage):
            if not all(row.result for row in rows):
                return None
            ranked = [[line.club for line in self.table(group)] for group in groups]
        else:
            ranked = []
            for tie in main_ties(stage):
                if (winner := self.winner(tie)) is None:
                    return None
                ranked.append([winner, *(club for club in clubs_in([tie]) if club != winner)])
        played_in = [self.db.get_one(t.Round, row.round_id).number for row in rows]
        return StageOutcome(
            ranked, self.going_on(stage), min(played_in, default=0), max(played_in, default=0)
        )

    def is_still_in(self, club_id: int, is_known: Callable[[t.Fixture], bool]) -> bool:
        """Say whether a club has entered and not dropped out, judging only by the matches that are known."""
        for stage in self.stages:
            for group in groups_of(stage):
                rows = (row for tie in group for row in self.fixtures[tie.id])
                is_over = club_id in clubs_in(group) and all(row.result and is_known(row) for row in rows)
                if is_over and club_id in [line.club for line in self.table(group)[self.going_on(stage) :]]:
                    return False
            own = [tie for tie in main_ties(stage) if club_id in (tie.home_id, tie.away_id)]
            if any(self.winner(tie, is_known) not in (None, club_id) for tie in own):
                return False
        return club_id in (*self.edition.club_ids, *clubs_in(self.ties))

    def final_outcome(self) -> StageOutcome | None:
        return self.outcome(self.stages[-1]) if self.stages and self.is_last(self.stages[-1]) else None
