"""Playing the open round's matches and storing their records."""

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import astuple, replace

from sqlmodel import Session, col, select

from engine.amateurs import is_amateur_player
from engine.dice import Dice
from engine.match.play import ENGINE_VERSION, play_match
from engine.match.record import Match
from engine.match.setup import EnteredCard, MatchSetup, Team
from model import tables as t
from model.clubs.books import Books, insert_rows
from model.clubs.causes import Cause
from model.clubs.clubs import club_keys
from model.competitions.charity import arrange_requested_charity
from model.competitions.fixtures import (
    FixtureView,
    fixture_view,
    match_key,
    playing_order,
    round_fixtures,
    set_result,
)
from model.competitions.relegation import arrange_deciders
from model.errors import Refusal
from model.league.calendar import require_open_round, season_row
from model.league.journal import write_journal
from model.league.settings import current_rules, league_dice, league_row
from model.matches.codec import pack_record, pack_rolls
from model.matches.corrected_results import reopen_misjudged_matches, verdicts_column
from model.matches.lineups import LineupPlan, plans_for
from model.matches.play_order import ready_fixtures, reason_to_wait, reasons_to_wait
from model.matches.prepared import PreparedMatch
from model.matches.re_evaluation import evaluations, note_re_evaluation
from model.matches.records import appearances_of, result_of_match
from model.matches.shown_rolls import check_lineups_against_desk
from model.store.league_file import Progress, action, no_progress, query
from model.store.read_cache import only_reading
from model.store.validation import existing
from model.tables.states import LineupSource, ResultSource
from resources.i18n import N_, _


def match_dice(db: Session, key: str) -> Dice:
    return league_dice(db, "match", key)


def _prepare(db: Session, fixtures: Sequence[FixtureView]) -> list[PreparedMatch]:
    ids = [fixture.id for fixture in fixtures]
    rules, keys = current_rules(db), club_keys(db)
    hand: dict[int, dict[str, int]] = defaultdict(dict)
    for roll in db.exec(select(t.HandRoll).where(col(t.HandRoll.fixture_id).in_(ids))):
        hand[roll.fixture_id][roll.key] = roll.value
    cards = defaultdict(list)
    for card in db.exec(select(t.EnteredCard).where(col(t.EnteredCard.fixture_id).in_(ids))):
        cards[card.fixture_id].append(EnteredCard(card.player_id, card.red, card.minute))
    flags = db.exec(
        select(t.PlayerEvent.player_id, t.Fixture)
        .join(t.Fixture)
        .where(t.PlayerEvent.round_id == fixtures[0].round_id, t.PlayerEvent.cause == Cause.SHOOTOUT)
    ).all()

    def team(plan: LineupPlan) -> Team:
        # A match that is evaluated again must not see a Hoeneß flag from a match that comes after it.
        now = playing_order(db.get_one(t.Fixture, plan.fixture.id)) if flags else ()
        not_yet = {player for player, fixture in flags if playing_order(fixture) >= now}
        squad = tuple(
            replace(player, hoeness=False) if player.id in not_yet else player for player in plan.squad
        )
        lineup = replace(plan.choice.lineup, doped=()) if rules.doping == "off" else plan.choice.lineup
        own = {player.id for player in squad}
        return Team(
            plan.club.name,
            squad,
            lineup,
            tuple(c for c in cards[plan.fixture.id] if c.player in own),
            motivation_allowed=plan.motivation,
        )

    plans = plans_for(db, fixtures)
    prepared = []
    for fixture, home, away in zip(fixtures, plans[::2], plans[1::2], strict=True):
        key = match_key(fixture, keys)
        setup = MatchSetup(
            fixture.kind, team(home), team(away), fixture.neutral, fixture.ending, fixture.first_leg
        )
        sources = {
            plan.side: LineupSource.ORDERED
            if plan.choice.is_replaced and plan.source != LineupSource.STANDING
            else plan.source
            for plan in (home, away)
        }
        verdicts = {plan.side: plan.choice.verdicts for plan in (home, away)}
        prepared.append(
            PreparedMatch(
                fixture, key, setup, rules, match_dice(db, key), hand[fixture.id], sources, verdicts
            )
        )
    return prepared


@query
def prepare_match(db: Session, fixture_id: int) -> PreparedMatch:
    """Gather what is needed to play a match.

    Refuses a fixture that has a result, is not in the open round, or must wait for another match.
    """
    fixture = fixture_view(db, fixture_id)
    if fixture.result:
        raise Refusal(_("{pairing} has a result already.", pairing=fixture.pairing))
    if fixture.round_id != require_open_round(db).id:
        raise Refusal(
            _(
                "{pairing} belongs to round {n}, which is not open yet.",
                pairing=fixture.pairing,
                n=fixture.round,
            )
        )
    if reason := reason_to_wait(db, fixture_id):
        raise Refusal(reason)
    return _prepare(db, [fixture])[0]


def _play_and_store(db: Session, matches: Sequence[PreparedMatch], progress: Progress) -> None:
    from model.matches.stored_odds import odds_for  # The odds need numpy, which is slow to import.

    rows = db.exec(select(t.Fixture).where(col(t.Fixture.id).in_([each.fixture.id for each in matches])))
    fixtures = {row.id: row for row in rows}
    earlier = evaluations(db, [each.key for each in matches])
    check_lineups_against_desk(db, matches)
    rule_set_id = league_row(db).rule_set_id
    records, appearances, first_evaluations = [], [], []
    for done, each in enumerate(matches):
        progress(done, len(matches))
        row = fixtures[each.fixture.id]
        match, rolls = play_match(each.setup, each.rules, each.dice, each.hand)
        packed, by_hand = pack_record(each.setup, match), sum(roll.by_hand for roll in rolls)
        odds = [
            [round(value, 6) for value in astuple(odds)] for odds in odds_for(each.setup, match, each.rules)
        ]
        records.append(
            {
                "fixture_id": row.id,
                "rule_set_id": rule_set_id,
                "engine_version": ENGINE_VERSION,
            }
            | {
                "hand_rolled": by_hand > 0,
                "odds": json.dumps(odds),
                "record": packed,
                "rolls": pack_rolls(rolls),
                "verdicts": verdicts_column(each.verdicts),
            }
            | {f"{side}_source": source for side, source in each.sources.items()}
        )
        appearances += appearances_of(row, match)
        row.home_name, row.away_name, row.result = (
            each.fixture.home.name,
            each.fixture.away.name,
            ResultSource.PLAYED,
        )
        set_result(db, row, result_of_match(match))
        if each.key in earlier:
            note_re_evaluation(db, earlier[each.key], each.fixture, packed)
        else:
            first_evaluations.append({"key": each.key, "season": each.fixture.season, "latest": packed})
        _flag_hoeness(db, row, match)
        if by_hand:
            phrase = N_("The GM rolled dice for {pairing} himself: {n} of {total}.")
            write_journal(db, phrase, pairing=each.fixture.pairing, n=by_hand, total=len(rolls))
    insert_rows(db, t.Evaluation, first_evaluations)
    insert_rows(db, t.MatchRecord, records)
    insert_rows(db, t.Appearance, appearances)
    arrange_deciders(db, season_row(db))
    reopen_misjudged_matches(db, matches[0].fixture.round_id)


def _flag_hoeness(db: Session, fixture: t.Fixture, match: Match) -> None:
    roll = match.shootout.hoeness if match.shootout else None
    if roll and roll.flagged and not is_amateur_player(roll.player):
        with Books(db, fixture.round_id) as books:
            books.change(
                db.get_one(t.Player, roll.player), "hoeness", True, Cause.SHOOTOUT, fixture_id=fixture.id
            )


@action("Evaluate match")
def evaluate_match(db: Session, fixture_id: int) -> None:
    """Play one match, even if it is marked for the desk. The GM's rolls count, and the program makes the rest."""
    _play_and_store(db, [prepare_match(db, fixture_id)], no_progress)


@action("Evaluate round")
def evaluate_round(db: Session, progress: Progress = no_progress) -> int:
    """Play every match that is due, except those on the desk and those that must wait for such a match.

    Returns how many were played. If none could be played because matches must wait, it refuses and says what they
    wait for.
    """
    round_id = require_open_round(db).id
    arrange_requested_charity(db)
    played = 0
    while True:
        with only_reading(db):
            due = [each for each in ready_fixtures(db, round_id) if not each.on_desk]
            if not due:
                break
            # One kind of match is played at a time, so that a Hoeneß flag from a cup shootout holds in the later
            # matches. A level relegation tie adds a decider, which the next pass plays.
            batch = _prepare(db, [each for each in due if each.kind == due[0].kind])
        _play_and_store(db, batch, _progress_from(progress, played, played + len(due)))
        played += len(batch)
    left = () if played else round_fixtures(db, round_id)
    if reasons := reasons_to_wait(db, [each for each in left if not each.on_desk]):
        raise Refusal(*reasons.values())
    return played


def _progress_from(progress: Progress, before: int, total: int) -> Progress:
    return lambda done, _of_batch: progress(before + done, total)


@action("Mark for the dice desk")
def mark_for_desk(db: Session, fixture_id: int, on_desk: bool) -> None:
    existing(db, t.Fixture, fixture_id).on_desk = on_desk
