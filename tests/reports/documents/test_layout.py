import bz2
import re
from dataclasses import replace
from functools import partial

from PIL import Image

from engine.competitions.table import Score, standings
from engine.match.record import Outcome, Play
from engine.rules import Rules
from model.clubs.clubs import clubs
from model.clubs.crests import club_crests, set_crest, set_logo
from model.clubs.pictures import CREST_PIXELS, picture_digest, read_picture, stored_picture
from model.clubs.squads import edit_player
from model.competitions.fixtures import ClubRef, round_fixtures
from model.competitions.standings import DivisionTable, TableLine, TableZone
from model.league.calendar import last_closed_round, season_rounds
from model.ledger.accounts import nmr_counts
from model.matches.text import player_names
from model.report_data.deals import done_deals
from model.report_data.options import ReportOptions, set_report_options
from reports import document as d
from reports.documents.round_report.divisions import league_table, places_chart
from reports.documents.round_report.facts import RoundFacts
from reports.documents.round_report.report import build_round_report, round_report
from reports.documents.season_review import season_review
from reports.files import render
from reports.mail.archive_format import pack, unpack
from reports.mail.editions import report_mailing
from reports.order_page.page import club_page, pages_data
from reports.render.crests import picture_uri
from tests.reports.reading import blocks_of, text_of


def division(*scores):
    table = standings(range(1, 7), [Score(*score) for score in scores], Rules())
    lines = (TableLine(ClubRef(s.club, f"Club {s.club}"), "", s, 0, "", TableZone.NONE, "") for s in table)
    return DivisionTable(1, "First", 1, tuple(lines))


def test_the_tables_foot_names_each_tiebreaker_where_it_decided():
    note = league_table(division((1, 2, 3, 0), (3, 4, 2, 1), (5, 6, 1, 0)), None).note
    assert note == "Goal difference decides places 1/2, 5/6 · Goals scored decide places 2/3, 4/5"


def test_clubs_that_share_a_rank_share_it_in_the_chart_and_need_no_tiebreaker():
    table = division((1, 2, 1, 0), (3, 4, 1, 0), (5, 6, 1, 0))
    ranks = {line.club.id: line.standing.rank for line in table.lines}
    (chart,) = places_chart(table, {1: ranks, 2: ranks})
    assert [places for _club, places in chart.clubs] == [(1, 1)] * 3 + [(4, 4)] * 3
    assert not league_table(table, None).note


def test_the_overview_has_every_match_of_the_round(make_league):
    league = make_league(4, rounds=1)
    now = last_closed_round(league).id
    report, fixtures = round_report(league, now), round_fixtures(league, now)
    front = replace(report, blocks=report.blocks[: report.blocks.index(report.sections[0])])
    assert any(not fixture.division_id for fixture in fixtures)
    assert sum(len(table.lines) for table in blocks_of(front, d.ReportTable)) == len(fixtures)


def test_the_archive_refers_to_a_picture_and_shows_it_after_it_was_replaced(make_league, tmp_path):
    league = make_league(4, rounds=1)
    Image.effect_noise((200, 200), 60).save(tmp_path / "crest.png")
    picture, club = read_picture(tmp_path / "crest.png", CREST_PIXELS), clubs(league)[0].id
    crest = replace(club_crests(league)[club], picture=picture)
    set_crest(league, club, crest)
    set_logo(league, picture)
    letters = report_mailing(league, last_closed_round(league).id).letters
    assert len(packed := pack(letters)) < len(picture)
    assert picture_digest(picture).encode() in bz2.decompress(packed)
    league.undo()
    league.undo()
    assert unpack(packed, partial(stored_picture, league)) == letters
    report, uri = letters[0].documents[0], picture_uri(picture).encode()
    assert render(report, ".html").count(uri) == 2
    assert b"/Subtype /Image" in render(report)
    page = club_page(pages_data(league)[club], crest)
    assert uri in page
    assert len(page) < 300_000


def test_the_season_book_portrays_every_club_and_shows_squad_values_only_in_an_open_league(make_league):
    league = make_league(4, 4, seasons=1, relegated_directly=1, relegation_ties=1)
    book = season_review(league, 1)
    assert sorted(each.club for each in blocks_of(book, d.Portrait)) == sorted(c.name for c in clubs(league))
    [champions] = [each.text for each in blocks_of(book, d.Callout) if each.label.startswith("Champions")]
    titled = [
        each.club for each in blocks_of(book, d.Portrait) if re.search("the champions|The title", each.text)
    ]
    assert titled == [champions]
    reliable = {line.cells[1] for line in blocks_of(book, d.ReportTable)[-1].lines}
    assert reliable == {club.name for club in clubs(league) if not nmr_counts(league, 1)[club.id]}
    assert "Whatthesquadsareworth" not in text_of(book, ".html")
    set_report_options(league, ReportOptions(open_league=True))
    assert "Whatthesquadsareworth" in text_of(season_review(league, 1))


def test_a_deal_shows_the_player_as_he_was_on_that_day(make_league):
    league = make_league(4, 4, seasons=1, relegated_directly=1, relegation_ties=1)
    rounds = [each.id for each in season_rounds(league, 1)]
    deals = done_deals(league, rounds)
    bought = next(deal for deal in deals if deal.buyer)
    edit_player(league, bought.player_id, {"level": 19}, "a correction")
    assert done_deals(league, rounds) == deals


def test_a_goal_in_the_match_after_a_red_card_gets_a_word_on_bans(make_league):
    league = make_league(4, rounds=1)
    facts = RoundFacts(league, last_closed_round(league).id)
    first, *later = (facts.played[fixture.id] for fixture in facts.fixtures)
    goal = next(
        e
        for each in later
        for e in each.match.events
        if e.outcome == Outcome.GOAL and e.player in player_names(first.setup)
    )
    red = replace(goal, play=Play.CARD, outcome=Outcome.RED)
    facts.played[first.fixture.id] = replace(
        first, match=replace(first.match, events=(*first.match.events, red))
    )
    facts.options = replace(facts.options, stories=False)
    notes = [
        dict(block.lines).get("Ban", "") for block in blocks_of(build_round_report(facts), d.MatchReport)
    ]
    assert not notes[0]
    assert any(note.startswith(f"{player_names(first.setup)[goal.player]} could play") for note in notes)
