from engine.match.setup import Lineup
from engine.players import AGES, Row
from model.clubs.books import Account, balances
from model.clubs.clubs import clubs
from model.clubs.squads import squad
from model.competitions.bracket import cup_bracket
from model.competitions.fixtures import round_fixtures
from model.competitions.standings import league_tables
from model.league.calendar import last_closed_round, open_round
from model.league.rule_text import all_settings
from model.ledger.text import amount_text
from model.matches.editing import correct_event
from model.matches.records import match_rolls
from model.orders.order import Order
from model.orders.store import store_order
from model.rounds.close import play_round
from reports import document as d
from reports.documents.club_sheet import club_sheet
from reports.documents.dice_log import dice_log_document
from reports.documents.house_rules import house_rules_document
from reports.documents.round_report.report import round_report
from reports.documents.season_review import season_review
from tests.model.matches.test_editing import bystander, first_goal
from tests.reports.reading import blocks_of, squeezed, text_of


def test_the_club_sheet_has_squad_ledger_repairs_and_the_next_order_form(league):
    club = clubs(league)[0]
    twice = next(player for player in squad(league, club.id) if "S" in player.rows)
    with league.step("Edit club") as db:
        order = Order({"matchday 1": Lineup(((Row.S, twice.id), (Row.M, twice.id)))})
        store_order(db, open_round(db).id, club.id, order)
    play_round(league)
    text = text_of(club_sheet(league, club.id), ".pdf")
    assert all(squeezed(f"{p.rows}{p.name}{AGES[p.age]}{p.level}") in text for p in squad(league, club.id))
    cash = amount_text(Account.CASH, balances(league, Account.CASH)[club.id])
    assert squeezed(cash) in text.partition(squeezed("Income +100 kKj"))[2]
    assert squeezed(f"{twice.name} is named a second time") in text
    assert squeezed(f"Order form Club: {club.name} Round: 2") in text


def test_only_the_newest_sheet_has_an_order_form(league):
    club = clubs(league)[0].id
    assert "Round: 1" in blocks_of(club_sheet(league, club), d.Verbatim)[0].text
    first = play_round(league).id
    play_round(league)
    assert not blocks_of(club_sheet(league, club, first), d.Verbatim)


def test_the_house_rules_have_every_setting_and_lead_with_the_changed_ones(make_league):
    rules = house_rules_document(make_league(4, points_for_win=3))
    changed, *groups = blocks_of(rules, d.ReportTable)
    assert [line.cells for line in changed.lines] == [("S3", "Points for a win", "3", "2")]
    assert sum(len(group.lines) for group in groups) == len(all_settings())
    assert "Pointsforawin3" in text_of(rules, ".pdf")


def test_the_dice_log_has_every_roll(make_league):
    league = make_league(4, rounds=1)
    fixture = round_fixtures(league, last_closed_round(league).id)[0]
    tables = [
        table
        for table in blocks_of(dice_log_document(league, fixture.id), d.ReportTable)
        if not table.has_header
    ]
    assert [int(line.cells[2]) for table in tables for line in table.lines] == [
        r.value for r in match_rolls(league, fixture.id)
    ]


def test_the_season_review_names_champion_and_cup_winner(make_league):
    league = make_league(4, 4, seasons=1, relegated_directly=1, relegation_ties=1)
    review = season_review(league, 1)
    winners = [league_tables(league, 1)[0].lines[0].club.name, cup_bracket(league, 1).winner.name]
    assert [notice.text for notice in blocks_of(review, d.Callout)] == winners
    assert "Allresults" in text_of(review, ".pdf")


def test_a_season_that_has_not_begun_has_no_champion(league):
    review = season_review(league)
    assert not blocks_of(review, d.Callout)
    assert "Seasonreview" in text_of(review, ".pdf")


def test_report_and_dice_log_mark_a_match_whose_events_were_corrected(make_league):
    league = make_league(4, rounds=1)
    played, event = first_goal(league)

    def marks():
        report = round_report(league, last_closed_round(league).id)
        log = dice_log_document(league, played.fixture.id, played.fixture.home.id)
        return (
            text_of(report, ".html").count(squeezed("Events corrected by hand")),
            text_of(log, ".html").count(squeezed("corrected the events above")),
        )

    assert marks() == (0, 0)
    correct_event(league, played.fixture.id, event, bystander(played, event.side), (1, 0), False, "a slip")
    assert marks() == (1, 1)
