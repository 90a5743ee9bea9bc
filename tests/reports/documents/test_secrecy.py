"""Secrets are planted as figures that occur nowhere else, and looked for in every document."""

import re
import shutil

import pytest
from sqlmodel import select

from engine.match.setup import Side
from model import tables as t
from model.clubs.books import Account, Books
from model.clubs.clubs import clubs
from model.clubs.squads import squad
from model.competitions.fixtures import round_fixtures
from model.errors import Refusal
from model.league.calendar import last_closed_round, open_round
from model.ledger.accounts import book
from model.market.actions import transfer_player
from model.market.lots import lots_on_offer
from model.matches.records import played_match
from model.orders.order import Bid, Order
from model.orders.store import store_order
from model.report_data.options import ReportOptions, set_report_options
from model.rounds.close import play_round
from model.sample.league import write_sample
from model.store.league_file import League
from reports import document as d
from reports.documents.dice_log import dice_log_document
from reports.documents.player_history import player_history_document
from reports.documents.round_report.facts import RoundFacts
from reports.documents.round_report.texts import report_texts
from reports.documents.season_review import season_review
from reports.files import render
from reports.publish import round_documents
from reports.stories.claims import ClaimTopic
from tests.reports.reading import blocks_of, squeezed, text_of


def words(document):
    return render(document, ".txt").decode()


@pytest.fixture(scope="module")
def planted_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("secrets") / "planted.league"
    write_sample(path, sizes=(4, 4), rounds=1, seed=1, language="en", orders_in=False)
    with League.open(path) as league:
        plant(league)
    return path


@pytest.fixture
def planted(planted_file, tmp_path):
    with League.open(shutil.copy(planted_file, tmp_path)) as league:
        yield league, clubs(league)[0]


def plant(league):
    """The first club has a keeper of level 97, a fortune, a lost bid of 777, and sells a player."""
    rich, rival = clubs(league)[:2]
    lot = lots_on_offer(league)[0].number
    sold = squad(league, rich.id)[-1]
    with league.step("Edit club") as db:
        for keeper in db.exec(select(t.Player).where(t.Player.club_id == rich.id, t.Player.rows == "T")):
            keeper.level = 97
        db.get_one(t.Player, sold.id).name = "Sepp Verkauft"
        store_order(db, open_round(db).id, rich.id, Order(bids=(Bid(lot, 777),), sell=(sold.id,)))
        store_order(db, open_round(db).id, rival.id, Order(bids=(Bid(lot, 888),)))
    book(league, rich.id, Account.CASH, 555_000, "a bribe")
    book(league, rival.id, Account.CASH, 900, "a loan")
    play_round(league)


SECRETS = (r"\b97\b(?!')", r"55\d,\d{3}", r"(?<![\d,])777\b")


def leaks(document):
    return [secret for secret in SECRETS if re.search(secret, words(document))]


def test_only_a_clubs_own_sheet_shows_its_levels_cash_and_lost_bids(planted):
    league, rich = planted
    report, sheets = round_documents(league, last_closed_round(league).id)
    assert leaks(sheets.pop(rich.id)) == list(SECRETS)
    assert len(sheets) == 7
    assert not [doc.title for doc in (report, season_review(league), *sheets.values()) if leaks(doc)]
    assert "888kKj" in text_of(report, ".html"), "the winning bid is public"
    assert "bribe" not in words(report)


def test_a_sale_is_public_without_the_price_from_which_the_level_follows(planted):
    report = round_documents(planted[0], last_closed_round(planted[0]).id, ())[0]
    tables = [each for each in blocks_of(report, d.ReportTable) if not each.title.startswith("Top scorers")]
    naming = [(t.title, line.cells) for t in tables for line in t.lines if "Sepp Verkauft" in str(line.cells)]
    assert naming == [("Sold out of the league", (planted[1].name, "Sepp Verkauft"))]


def test_a_sheet_names_no_player_of_another_club(make_league):
    league = make_league(4, rounds=1)
    for club_id, sheet in round_documents(league, last_closed_round(league).id)[1].items():
        assert (sheet.audience, sheet.club_id) == (d.Audience.MANAGER, club_id)
        others = [player for club in clubs(league) if club.id != club_id for player in squad(league, club.id)]
        lots = {lot.player.id for lot in lots_on_offer(league)}
        text = text_of(sheet)
        assert not [
            player.name for player in others if player.id not in lots and squeezed(player.name) in text
        ]


def test_the_public_report_does_not_tell_who_was_fielded(make_league):
    league = make_league(4, rounds=1)
    now = last_closed_round(league).id
    report = round_documents(league, now, ())[0]
    for fixture, block in zip(round_fixtures(league, now), blocks_of(report, d.MatchReport), strict=True):
        played = played_match(league, fixture.id)
        acted = {player for event in played.match.events for player in (event.player, event.taker)}
        acted |= {kick.player for kick in played.match.shootout.kicks} if played.match.shootout else set()
        quiet = [p.name for side in Side for p in played.setup.team(side).squad if p.id not in acted]
        assert quiet
        assert not [name for name in quiet if name in str(block)]


def test_a_judgement_gives_no_figure_but_the_score_and_a_minute(planted):
    league = planted[0]
    texts = report_texts(RoundFacts(league, last_closed_round(league).id)).values()
    sentences = [sentence for text in texts for sentence in text.written.sentences if sentence.claim]
    topics = (ClaimTopic.VERDICT, ClaimTopic.TACTICS)
    judged = " ".join(sentence.text for sentence in sentences if sentence.claim.topic in topics)
    assert judged
    for club in clubs(league):
        judged = judged.replace(club.name, "")
    assert not re.search(r"\d", re.sub(r"\d+–\d+", "", judged))


def test_an_open_league_shows_levels_and_cash_but_no_lost_bid(planted):
    league = planted[0]
    set_report_options(league, ReportOptions(open_league=True))
    report = round_documents(league, last_closed_round(league).id, ())[0]
    assert leaks(report) == list(SECRETS[:2])
    assert any(
        label == "T" and " 97" in text
        for block in blocks_of(report, d.MatchReport)
        for label, text in d.joined_sides(block.sides)
    )


def test_a_managers_dice_log_hides_the_other_side(planted):
    league, rich = planted
    fixture = round_fixtures(league, last_closed_round(league).id, rich.id)[0]
    opponent = fixture.club(fixture.side_of(rich.id).other)
    keeper = next(player for player in squad(league, rich.id) if player.level == 97)
    for club_id, audience, sees in (
        (None, "gm", True),
        (rich.id, "manager", True),
        (opponent.id, "manager", False),
    ):
        log = dice_log_document(league, fixture.id, club_id)
        assert (log.audience, f"{keeper.name} 97" in words(log)) == (audience, sees)
        assert sum(table.has_header for table in blocks_of(log, d.ReportTable)) == (
            2 if club_id is None else 1
        )
    stranger = next(club.id for club in clubs(league) if club.id not in (rich.id, opponent.id))
    with pytest.raises(Refusal, match="did not play"):
        dice_log_document(league, fixture.id, stranger)


def test_a_managers_dice_log_spells_out_neither_line_up_nor_hardness_of_the_other_side(make_league):
    league = make_league(4, rounds=1)
    fouls = 0
    for fixture in round_fixtures(league, last_closed_round(league).id)[:4]:
        played = played_match(league, fixture.id)
        acted = {player for event in played.match.events for player in (event.player, event.taker)}
        for_gm = str(dice_log_document(league, fixture.id))
        for side in Side:
            log, other = str(dice_log_document(league, fixture.id, fixture.club(side).id)), side.other
            quiet = [p.name for p in played.setup.team(other).squad if p.id not in acted]
            assert [name for name in quiet if name in for_gm]
            assert not [name for name in quiet if name in log]
            foul = f"Foul no. 1 by {fixture.club(other).name}"
            fouls += foul in for_gm
            assert foul not in log
    assert fouls


def test_a_players_history_tells_his_new_manager_nothing_of_his_old_club(planted):
    league, rich = planted
    buyer = clubs(league)[2]
    keeper = next(player for player in squad(league, rich.id) if player.level == 97)
    with league.step("Edit club") as db, Books(db) as books:
        row = db.get_one(t.Player, keeper.id)
        books.change(row, "level", 41, "hand", note="whisper")
    transfer_player(league, keeper.id, buyer.id, 0, "whisper")
    play_round(league)
    for_gm, for_manager, public = (
        player_history_document(league, keeper.id, audience)
        for audience in (d.Audience.GM, d.Audience.MANAGER, d.Audience.PUBLIC)
    )
    assert all(word in words(for_gm) for word in ("T 97", "T 41", "whisper"))
    assert for_manager.club_id == buyer.id
    assert "T 41" in words(for_manager)
    assert not re.search(r"\b97\b|whisper", words(for_manager))
    assert not re.search(r"\b(97|41)\b|whisper|Level", words(public))
    assert squeezed(f"{rich.name}, {buyer.name}") in text_of(public, ".pdf")
