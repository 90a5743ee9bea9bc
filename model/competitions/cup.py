"""Keeps the replays and later stages of all cup competitions consistent with the results (S4, K)."""

import json
from collections.abc import Mapping, Sequence

from sqlmodel import Session

from engine.amateurs import free_places
from engine.competitions.format import CompetitionFormat
from engine.match.setup import Ending, MatchKind
from model import tables as t
from model.competitions.amateurs import forget_qualifying, qualified_sides
from model.competitions.draws import draw_first_stage, draw_next_stage
from model.competitions.editions import edition_row, edition_view, format_json, season_editions
from model.competitions.fixtures import fixture_view, winner_of
from model.competitions.progress import EditionProgress, Stage, StageOutcome, clubs_in, main_ties
from model.competitions.ties import add_tie_fixture, drop_fixtures, drop_ties, round_to_play
from model.errors import Refusal
from model.tables.competitions import CupEdition
from resources.i18n import _


def add_edition(
    db: Session,
    season: t.Season,
    key: str,
    format_: CompetitionFormat,
    club_ids: Sequence[int],
    first_round: int,
) -> EditionProgress:
    """Give a season a competition. `arrange_cups` draws it."""
    row = CupEdition(
        season_id=season.id,
        key=key,
        format=format_json(format_),
        club_ids=json.dumps(sorted(club_ids)),
        first_round=first_round,
        drawn_in=first_round,
    )
    db.add(row)
    db.flush()
    return EditionProgress(db, season, edition_view(row))


def arrange_cups(db: Session, season: t.Season) -> None:
    """Add or remove draws and replays as the results require.

    Only results of closed rounds count, so reopening a round takes its replays and draws back.
    """
    editions = season_editions(db, season)
    for edition in sorted(editions.values(), key=lambda each: bool(each.format.entrants.qualifier)):
        run = EditionProgress(db, season, edition)
        if _arrange_first_stage(run):
            _arrange_later_stages(run)


def _arrange_first_stage(run: EditionProgress) -> bool:
    """Draw the first stage once its clubs are known. Returns whether the stages that were there still stand."""
    waits = run.format.amateurs or run.format.entrants.qualifier
    if run.stages and not waits:
        return True
    clubs, known_after = _field(run)
    if run.stages and set(clubs) == set(clubs_in(run.stages[0])):
        return True
    drop_ties(run.db, run.ties)
    if len(clubs) > run.format.places and (row := edition_row(run.db, run.season, run.edition.key)):
        row.drawn_in = max(row.first_round, known_after)
        draw_first_stage(run, clubs, max(row.first_round, known_after + 1))
    return False


def _field(run: EditionProgress) -> tuple[list[int], int]:
    """Return the clubs of the first stage and the round that decided them, or no clubs while they are unknown."""
    clubs, first = list(run.edition.club_ids), run.edition.first_round
    if run.format.amateurs and clubs and free_places(len(clubs)):
        if any(not row.closed and row.number <= first for row in run.rounds.values()):
            forget_qualifying(run)
            return [], 0
        return clubs + qualified_sides(run), first
    key = run.format.entrants.qualifier
    if not key or (edition := season_editions(run.db, run.season).get(key)) is None:
        return clubs, 0
    qualifier = EditionProgress(run.db, run.season, edition)
    direct = [club for club in clubs if club not in edition.club_ids]
    if len(edition.club_ids) <= edition.format.places:
        return [*direct, *edition.club_ids], 0
    outcome = qualifier.final_outcome()
    if outcome is None or not qualifier.is_closed(main_ties(qualifier.stages[-1])):
        return [], 0
    return direct + outcome.survivors, outcome.last_round


def _arrange_later_stages(run: EditionProgress) -> None:
    for index, stage in enumerate(run.stages):
        later = [tie for following in run.stages[index + 1 :] for tie in following]
        for tie in stage:
            _arrange_tie(run, tie)
        outcome = run.outcome(stage)
        if run.is_last(stage) or outcome is None or not run.is_closed(stage):
            drop_ties(run.db, later)
            return
        if not later:
            draw_next_stage(run, stage, outcome)
            return
        _replace_losers(run, run.stages[index + 1], outcome)


def _arrange_tie(run: EditionProgress, tie: t.Tie) -> None:
    rows = run.fixtures[tie.id]
    if rows and not rows[0].leg:
        _arrange_replay(run, tie, rows)
    elif len(rows) == 2 and all(row.result for row in rows) and run.winner(tie) is None:
        text = _(
            "{pairing} would be level on aggregate, with no shootout to decide it. Award another result.",
            pairing=fixture_view(run.db, rows[1].id).pairing,
        )
        raise Refusal(text)


def _arrange_replay(run: EditionProgress, tie: t.Tie, fixtures: list[t.Fixture]) -> None:
    db, first = run.db, fixtures[0]
    played_in = db.get_one(t.Round, first.round_id)
    if not (first.result and winner_of(first) is None and played_in.closed):
        drop_fixtures(db, fixtures[1:])
        del fixtures[1:]
    elif len(fixtures) == 1:
        replay = add_tie_fixture(
            db,
            tie,
            round_to_play(db, run.season, played_in.number + 1).id,
            MatchKind.CUP_REPLAY,
            tie.stage,
            swapped=True,
            neutral=first.neutral,
            competition=first.competition,
        )
        fixtures.append(replay)


def _replace_losers(run: EditionProgress, drawn: Stage, outcome: StageOutcome) -> None:
    """Put the clubs that go on after an awarded result into the others' places in a stage that is already drawn."""
    main, third = main_ties(drawn), [tie for tie in drawn if tie.third_place]
    for ties, places in (
        (main, slice(outcome.going_on)),
        (third, slice(outcome.going_on, outcome.going_on + 1)),
    ):
        there, changes = set(clubs_in(ties)), dict[int, int]()
        for ranked in outcome.ranked:
            leaving = [club for club in ranked if club in there and club not in ranked[places]]
            changes |= zip(leaving, (club for club in ranked[places] if club not in there), strict=False)
        for tie in ties:
            if changes.keys() & {tie.home_id, tie.away_id}:
                _change_clubs(run, tie, changes)


def _change_clubs(run: EditionProgress, tie: t.Tie, changes: Mapping[int, int]) -> None:
    old, host = run.fixtures[tie.id], tie.home_id
    drop_fixtures(run.db, old)
    tie.home_id = changes.get(tie.home_id, tie.home_id)
    tie.away_id = tie.away_id and changes.get(tie.away_id, tie.away_id)
    run.fixtures[tie.id] = [
        add_tie_fixture(
            run.db,
            tie,
            row.round_id,
            MatchKind.CUP,
            tie.stage,
            swapped=row.home_id != host,
            neutral=row.neutral,
            competition=row.competition,
            leg=row.leg,
            ending=Ending(row.ending),
        )
        for row in old
    ]
