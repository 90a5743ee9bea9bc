"""Draws the cup, and keeps its replays and later stages consistent with the results (S4)."""

from collections.abc import Sequence
from itertools import groupby

from sqlmodel import Session, select

from engine.competitions.cup import next_stage_round, pairings
from engine.match.setup import MatchKind
from model import tables as t
from model.clubs.clubs import club_keys
from model.competitions.fixtures import winner_of
from model.competitions.ties import (
    add_tie_fixture,
    drop_fixtures,
    drop_ties,
    last_league_round,
    round_to_play,
    season_ties,
    tie_fixtures,
)
from model.errors import Refusal
from model.league.calendar import require_open_round, season_row
from model.league.settings import current_rules, league_dice, league_row
from model.store.league_file import action
from model.tables.states import Competition
from resources.i18n import _

Pair = tuple[int, int | None]


def draw_cup(
    db: Session, season: t.Season, club_ids: Sequence[int], round_number: int, stage: int = 1
) -> None:
    """Draw the first cup stage that is played in this file, and schedule it for the round `round_number`."""
    drawn = league_dice(db, season.number, "cup draw", stage).shuffled(
        "hat", club_ids, club_keys(db).__getitem__
    )
    add_stage(db, season, stage, pairings(drawn), round_to_play(db, season, round_number).id)


def add_stage(
    db: Session, season: t.Season, stage: int, pairs: Sequence[Pair], round_id: int
) -> list[t.Fixture]:
    """Add a cup stage and return its fixtures. A pair without a second club is a bye."""
    ties = [
        t.Tie(
            season_id=season.id,
            competition=Competition.CUP,
            stage=stage,
            position=position,
            home_id=home,
            away_id=away,
        )
        for position, (home, away) in enumerate(pairs)
    ]
    db.add_all(ties)
    db.flush()
    final = len(ties) == 1
    return [
        add_tie_fixture(db, tie, round_id, MatchKind.CUP, stage, neutral=final) for tie in ties if tie.away_id
    ]


def tie_winner(tie: t.Tie, fixtures: Sequence[t.Fixture]) -> int | None:
    if tie.away_id is None:
        return tie.home_id
    return next((winner for row in fixtures if (winner := winner_of(row))), None)


def arrange_cup(db: Session, season: t.Season) -> None:
    """Add or remove replays and later stages as the results require.

    Only results of closed rounds count, so reopening a round takes its replays and draws back.
    """
    ties = season_ties(db, season, Competition.CUP)
    fixtures = tie_fixtures(db, ties)
    rounds = {row.id: row for row in db.exec(select(t.Round).where(t.Round.season_id == season.id))}
    stages = [list(group) for _stage, group in groupby(ties, key=lambda tie: tie.stage)]
    for index, stage in enumerate(stages):
        later = [tie for following in stages[index + 1 :] for tie in following]
        for tie in stage:
            _arrange_replay(db, season, tie, fixtures[tie.id])
        played = [row for tie in stage for row in fixtures[tie.id]]
        winners = [winner for tie in stage if (winner := tie_winner(tie, fixtures[tie.id]))]
        settled = all(row.round_id in rounds and rounds[row.round_id].closed for row in played)
        if len(stage) == 1 or len(winners) < len(stage) or not settled:
            drop_ties(db, later)
            return
        if not later:
            _draw_next_stage(
                db, season, stage[0].stage + 1, winners, [rounds[row.round_id].number for row in played]
            )
            return
        _replace_losers(db, stages[index + 1], stage, winners, fixtures)


def _arrange_replay(db: Session, season: t.Season, tie: t.Tie, fixtures: list[t.Fixture]) -> None:
    if not fixtures:
        return
    first = fixtures[0]
    played_in = db.get_one(t.Round, first.round_id)
    if not (first.result and winner_of(first) is None and played_in.closed):
        drop_fixtures(db, fixtures[1:])
        del fixtures[1:]
    elif len(fixtures) == 1:
        round_id = round_to_play(db, season, played_in.number + 1).id
        replay = add_tie_fixture(
            db, tie, round_id, MatchKind.CUP_REPLAY, tie.stage, swapped=True, neutral=first.neutral
        )
        fixtures.append(replay)


def _draw_next_stage(
    db: Session, season: t.Season, stage: int, winners: list[int], played_in: list[int]
) -> None:
    # The draw shuffles the numbers of the ties and not the clubs, so that a corrected winner gets the same place.
    lots = league_dice(db, season.number, "cup draw", stage).shuffled("hat", range(len(winners)))
    gap = current_rules(db).cup_stage_gap
    number = next_stage_round(
        min(played_in, default=0), max(played_in, default=0), last_league_round(db, season), gap
    )
    add_stage(
        db, season, stage, pairings([winners[lot] for lot in lots]), round_to_play(db, season, number).id
    )


def _replace_losers(
    db: Session,
    drawn: list[t.Tie],
    before: list[t.Tie],
    winners: list[int],
    fixtures: dict[int, list[t.Fixture]],
) -> None:
    """Put the new winner of an awarded result into the old winner's place in a stage that is already drawn."""
    winner_for = {
        club: won for tie, won in zip(before, winners, strict=True) for club in (tie.home_id, tie.away_id)
    }
    winner_for.pop(None, None)
    for tie in drawn:
        pair = winner_for.get(tie.home_id, tie.home_id), winner_for.get(tie.away_id, tie.away_id)
        if pair != (tie.home_id, tie.away_id):
            old = fixtures[tie.id]
            drop_fixtures(db, old)
            tie.home_id, tie.away_id = pair
            fixtures[tie.id] = [
                add_tie_fixture(db, tie, row.round_id, MatchKind.CUP, tie.stage, neutral=row.neutral)
                for row in old
            ]


@action("Draw the cup")
def start_cup(db: Session) -> None:
    """Draw a cup for a season that began without one.

    Its first stage is played in the open round, and later seasons get a cup too.
    """
    now, season = require_open_round(db), season_row(db)
    if season_ties(db, season, Competition.CUP):
        raise Refusal(_("This season has a cup already."))
    league_row(db).has_cup = True
    draw_cup(
        db, season, db.exec(select(t.Entry.club_id).where(t.Entry.season_id == season.id)).all(), now.number
    )
