import re
from collections import Counter
from datetime import datetime, timedelta, timezone

import pytest

from engine.match.record import Outcome
from engine.match.setup import Side
from model.clubs.clubs import clubs, edit_club
from model.clubs.squads import squads
from model.competitions.charity import add_charity_match
from model.competitions.fixtures import round_fixtures, season_fixtures
from model.competitions.standings import league_tables
from model.inbox.actions import set_deadline
from model.league.calendar import last_closed_round, open_round
from model.matches.awards import award_result, deduct_points
from model.matches.evaluate import evaluate_round
from model.matches.records import played_matches
from model.matches.text import player_names
from model.orders.order import Order
from model.orders.store import drop_section, store_order
from model.report_data.edited_texts import EDITORIAL, set_text
from model.report_data.options import ReportOptions, set_report_options
from model.report_data.press import decide_press
from model.rounds.close import play_round, reopen_match
from reports import document as d
from reports.documents.round_report.facts import RoundFacts
from reports.documents.round_report.report import round_report
from reports.documents.round_report.texts import match_key, report_texts
from reports.publish import report_warnings
from reports.stories.block import short_names
from reports.stories.claims import ClaimTopic
from tests.reports.reading import blocks_of, squeezed, text_of


@pytest.fixture
def played(make_league):
    return make_league(4, 4, rounds=1, orders=True)


def latest(league):
    return round_report(league, last_closed_round(league).id)


def send_press(league, club_id, text):
    with league.step("Edit club") as db:
        store_order(db, last_closed_round(db).id, club_id, Order(press=text))


def test_the_pdf_has_every_result_scorer_table_line_and_fixture_of_the_file(sample):
    now, text = last_closed_round(sample), text_of(latest(sample), ".pdf")
    fixtures = round_fixtures(sample, now.id)
    assert len(fixtures) > 36
    for each in played_matches(sample, [fixture.id for fixture in fixtures]):
        fixture, names = each.fixture, player_names(each.setup)
        band = f"{fixture.home.name}{each.match.home.goals}:{each.match.away.goals}"
        block = re.search(
            f"{re.escape(squeezed(band))}[^A-Z]*{re.escape(squeezed(fixture.away.name))}Goals(.*)", text
        )
        for goal in (event for event in each.match.events if event.outcome == Outcome.GOAL):
            assert re.search(
                rf"{squeezed(names[goal.player])}\([^)]*{re.escape(goal.clock)}'", block[1][:700]
            )
    for line in (line for table in league_tables(sample) for line in table.lines):
        s = line.standing
        assert (
            squeezed(
                f"{line.club.name}{line.manager}{s.played}{s.won}{s.drawn}{s.lost}{s.goals_for}:{s.goals_against}"
            )
            in text
        )
    assert all(squeezed(fixture.pairing) in text for fixture in round_fixtures(sample, open_round(sample).id))
    assert all(
        squeezed(p.name) in text for squad in squads(sample).values() for p in squad if not p.available
    )


def test_stories_name_only_scores_that_stood_and_players_who_did_something(sample):
    facts = RoundFacts(sample, last_closed_round(sample).id)
    texts = report_texts(facts)
    for fixture_id, each in facts.played.items():
        match, story = each.match, texts[match_key(fixture_id)].written
        goals, true = Counter(), {(0, 0), (match.away.goals, match.home.goals)}
        for event in match.events:
            goals[event.side] += event.outcome == Outcome.GOAL
            true.add((goals[Side.HOME], goals[Side.AWAY]))
        chances = tuple(sum(e.side == side and e.play != "card" for e in match.events) for side in Side)
        kicks = tuple(match.shootout.goals(side) for side in Side) if match.shootout else ()
        true |= {chances, chances[::-1], kicks, kicks[::-1]}
        true |= {score[::-1] for score in true}
        told = " ".join(s.text for s in story.sentences if s.claim.topic is not ClaimTopic.MEETING)
        for club in facts.clubs.values():  # A player's surname may be part of these names.
            told = told.replace(club.manager.name, "").replace(club.name, "")
        assert {tuple(map(int, score)) for score in re.findall(r"(\d+)[:–](\d+)", told)} <= true
        acted = {player for event in match.events for player in (event.player, event.taker)}
        acted |= {kick.player for kick in match.shootout.kicks} if match.shootout else set()
        names = short_names(player_names(each.setup))
        assert not [
            n for player, n in names.items() if player not in acted and re.search(rf"\b{n}\b", told)
        ], told


def test_the_report_has_the_leagues_language_whatever_the_windows(make_league):
    report = latest(make_league(4, rounds=1, language="de"))
    assert "Vorschau" in [section.title for section in report.sections]
    assert report.issue == "Saison 1, Runde 1"


def test_an_earlier_rounds_matches_tables_and_bracket_do_not_change(played):
    first, before = last_closed_round(played).id, latest(played)
    play_round(played)
    play_round(played)
    after = round_report(played, first)
    for kind in (d.MatchReport, d.PlacesChart, d.Bracket):
        assert blocks_of(after, kind) == blocks_of(before, kind) != []


def test_movement_and_the_chart_follow_the_tables(make_league):
    league = make_league(4, rounds=2)
    report, (before, now) = latest(league), (league_tables(league, 1, n)[0] for n in (1, 2))
    earlier = {line.club.name: line.standing.rank for line in before.lines}
    table = next(table for table in blocks_of(report, d.ReportTable) if table.lines[0].zone)
    for line, shown in zip(now.lines, table.lines, strict=True):
        moved = earlier[line.club.name] - line.standing.rank
        assert shown.cells[1] == (f"▲{moved}" if moved > 0 else f"▼{-moved}" if moved else "")
    chart = blocks_of(report, d.PlacesChart)[0]
    assert chart.matchdays == (1, 2, 3, 4)
    assert [name for name, _places in sorted(chart.clubs, key=lambda c: c[1][1])] == list(earlier)


def test_editorial_deadline_and_masthead_are_the_gms(played):
    set_text(played, last_closed_round(played).id, EDITORIAL, "Snow!", "Dear <all> & sundry,\n\nit snows.")
    set_deadline(played, datetime(2031, 3, 7, 20, tzinfo=timezone(timedelta(hours=1))))
    set_report_options(played, ReportOptions("The Offside Trap", "Letter"))
    report = latest(played)
    assert (report.title, report.paper) == ("The Offside Trap", "Letter")
    assert squeezed("Snow! Dear <all> & sundry, it snows.") in text_of(report, ".html")
    assert re.search(r"Friday,? 7 March 2031, \d\d:00 \(UTC", blocks_of(report, d.Callout)[0].text)


def test_a_press_item_is_printed_only_as_approved(played):
    club, now = clubs(played)[0].id, last_closed_round(played).id
    send_press(played, club, "We wuz robbed")
    decide_press(played, now, club, None, "Fury")
    assert "wuz" not in text_of(latest(played))
    assert "for your approval" in report_warnings(played, now)[0]
    decide_press(played, now, club, True)
    assert "FuryWewuzrobbed" in text_of(latest(played))
    send_press(played, club, "The GM is a crook")
    assert not re.search("crook|wuz", text_of(latest(played)))
    decide_press(played, now, club, False)
    assert "crook" not in text_of(latest(played))


def test_an_edited_story_is_flagged_and_left_out_once_its_match_went_otherwise(played):
    now = last_closed_round(played).id
    fixture = round_fixtures(played, now)[0]
    key = match_key(fixture.id)

    def story():
        return report_texts(RoundFacts(played, now))[key]

    set_text(played, now, key, "Mine", "What a game.", story().basis)
    reopen_match(played, fixture.id, "checking")
    evaluate_round(played)
    assert story().printed.text == "What a game.", "the same course changes nothing"
    reopen_match(played, fixture.id, "wrong line-up")
    with played.step("Edit club") as db:
        for section in ("matchday 1", "matchday 2", "cup"):
            drop_section(db, now, fixture.home.id, section)
    evaluate_round(played)
    assert story().flagged
    assert "Whatagame" not in text_of(round_report(played, now))
    assert "1 text of yours" in report_warnings(played, now)[-1]
    set_text(played, now, key, "Mine", "What a game.", story().basis)
    assert "MineWhatagame" in text_of(round_report(played, now))


def test_rulings_show_in_block_table_and_journal_without_the_gms_notes(played):
    evaluate_round(played)
    now = open_round(played).id
    fixture = round_fixtures(played, now)[0]
    award_result(played, fixture.id, 0, 17, "secret reason")
    deduct_points(played, fixture.home.id, 2, "secret motive")
    report = round_report(played, now)
    block, text = blocks_of(report, d.MatchReport)[0], text_of(report)
    assert (block.score, block.score_note) == ("0:17", "awarded")
    assert block.story.startswith("On the pitch it ended")
    assert squeezed(f"The GM awarded {fixture.pairing}") in text
    assert squeezed(f"* {fixture.home.name}: −2") in text
    assert "secret" not in text
    assert "Draft" in report.kicker


def test_missing_orders_are_named(league):
    play_round(league)
    missing = next(
        a.text for a in blocks_of(latest(league), d.Article) if a.headline.startswith("Missing orders")
    )
    assert all(club.name in missing for club in clubs(league))


def test_a_hostile_club_name_survives_into_tables_and_stories(league):
    name = "1. FC A&B <Nord> {{ x }}"
    edit_club(league, clubs(league)[0].id, name=name)
    play_round(league)
    report = latest(league)
    for ending in (".pdf", ".html", ".txt"):
        assert text_of(report, ending).count(squeezed(name)) >= 8


def test_every_round_of_a_season_has_a_report_with_all_its_matches(make_league):
    league = make_league(4, 4, seasons=1, relegated_directly=1, relegation_ties=1)
    fixtures = season_fixtures(league, 1)
    reports = [round_report(league, round_id) for round_id in sorted({f.round_id for f in fixtures})]
    assert sum(len(blocks_of(report, d.MatchReport)) for report in reports) == len(fixtures)
    texts = "".join(map(text_of, reports))
    assert texts.count("Cupwinners") == 1
    assert re.search("goup|stayup", texts)
    notices = [(n.label, n.text) for report in reports for n in blocks_of(report, d.Callout)]
    top = league_tables(league, 1)[0]
    assert notices.count((f"Champions · {top.name}", top.lines[0].club.name)) == 1
    after_the_table = [report.blocks[report.blocks.index(d.Section(top.name)) + 2] for report in reports]
    assert all(isinstance(columns.blocks[0], d.Prose) for columns in after_the_table)
    assert "Season2,round1" in text_of(reports[-1])


def test_a_division_of_odd_size_names_the_club_without_a_match(make_league):
    league = make_league(3, rounds=1, cup=False)
    fixture = round_fixtures(league, last_closed_round(league).id)[0]
    resting = next(club for club in clubs(league) if club.id not in (fixture.home.id, fixture.away.id))
    glance = next(
        table for table in blocks_of(latest(league), d.ReportTable) if fixture.occasion in table.title
    )
    assert glance.note == f"No match: {resting.name}"


def test_a_charity_match_has_a_section_and_counts_for_no_scorer_list(make_league):
    league = make_league(4, cup=False)
    add_charity_match(league, *(club.id for club in clubs(league)[:2]))
    play_round(league)
    report = latest(league)
    assert "Charity matches" in [section.title for section in report.sections]
    title = f"Top scorers · {league_tables(league)[0].name}"
    scorers = next(table for table in blocks_of(report, d.ReportTable) if table.title == title)
    league_goals = sum(line.standing.goals_for for line in league_tables(league)[0].lines)
    assert sum(int(line.cells[3]) for line in scorers.lines) <= league_goals
    assert len(blocks_of(report, d.MatchReport)) == 5
