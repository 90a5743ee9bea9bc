"""Writes a cup that was begun elsewhere into the file."""

from collections.abc import Mapping

from sqlmodel import Session, select

from engine.match.setup import FirstLeg, MatchKind, Side, leader
from model import tables as t
from model.competitions.draws import add_knock_out
from model.competitions.editions import EditionView
from model.competitions.fixtures import Result, set_result
from model.competitions.progress import EditionProgress
from model.competitions.ties import add_tie_fixture, last_league_round, round_to_play
from model.founding.plan.check_cup import cup_stages
from model.founding.plan.values import ImportedMatch, LeaguePlan
from model.league.settings import current_rules
from model.tables.states import ResultSource


def store_cup(db: Session, season: t.Season, plan: LeaguePlan, ids: Mapping[str, int]) -> None:
    """A played match is dated to the round that the rules give its stage, or to the last closed one."""
    gap, last = current_rules(db).cup_stage_gap, last_league_round(db, season)
    rounds = dict(db.exec(select(t.Round.number, t.Round.id).where(t.Round.season_id == season.id)).all())
    last_closed = max(1, (plan.round or 1) - 1)

    def round_for(match: ImportedMatch, due: int) -> int:
        return rounds[min(due, last_closed)] if match.goals else round_to_play(db, season, due).id

    for stage, ties in cup_stages(plan.cup).items():
        due = min(1 + (stage - 1) * gap, last + 1)
        pairs = [(ids[tie[0].home], ids.get(tie[0].away or "")) for tie in ties]
        fixtures = add_knock_out(EditionProgress(db, season, EditionView()), stage, pairs, 1)
        for fixture, (first, *replays) in zip(fixtures, (tie for tie in ties if tie[0].away), strict=True):
            fixture.round_id = round_for(first, due)
            store_imported_result(db, fixture, first)
            for replay in replays:
                row = add_tie_fixture(
                    db,
                    db.get_one(t.Tie, fixture.tie_id),
                    round_for(replay, due + 1),
                    MatchKind.CUP_REPLAY,
                    stage,
                    swapped=replay.home != first.home,
                    neutral=fixture.neutral,
                )
                store_imported_result(db, row, replay)


def store_imported_result(
    db: Session, fixture: t.Fixture, match: ImportedMatch, first_leg: FirstLeg | None = None
) -> None:
    """Stores an imported result. It counts like any other, but has no match record."""
    if match.goals:
        on_penalties = None
        if match.winner and leader(*match.goals, first_leg) is None:
            on_penalties = Side.HOME if match.winner == match.home else Side.AWAY
        set_result(db, fixture, Result(ResultSource.IMPORTED, *match.goals, shootout_winner=on_penalties))
