import io
import re
from dataclasses import replace

import pytest
from pypdf import PdfReader

from engine.club.money import sale_value
from engine.dice import Dice
from engine.match.play import play_match
from engine.match.record import RowValueStep
from engine.match.setup import EnteredCard, Lineup, MatchKind, MatchSetup, Side, Team
from engine.players import FIELD_ROWS, Player, Row
from model import tables as t
from model.clubs.clubs import clubs, edit_club
from model.clubs.squads import edit_player, squad
from model.competitions.fixtures import round_fixtures
from model.league.calendar import last_closed_round
from model.league.settings import current_rules
from model.market.actions import list_new_player, transfer_player
from model.matches.records import played_match
from model.report_data.options import ReportOptions, set_report_options
from model.rounds.close import play_round
from reports import document as d
from reports.documents.club_sheet import club_sheet
from reports.documents.played_lineups import lineup_table
from reports.files import render
from reports.mail.editions import report_mailing
from tests.reports.reading import blocks_of


def as_dicts(table):
    return [dict(zip((c.title for c in table.columns), line.cells, strict=True)) for line in table.lines]


def lineup_tables(sheet):
    return [
        table for table in blocks_of(sheet, d.ReportTable) if table.columns[1].title == "Players and levels"
    ]


def first_match(league):
    return played_match(league, round_fixtures(league, last_closed_round(league).id)[0].id)


def test_every_cut_bonus_and_card_stands_in_the_line_whose_sum_it_changes(make_league):
    played = first_match(make_league(4, rounds=1))
    rows = "TAVVMMMSSSS"
    players = tuple(Player(n, f"P{n}", row, 2, {"V": 4}.get(row, 10)) for n, row in enumerate(rows, 1))
    lineup = Lineup(
        tuple((Row(p.rows), p.id) for p in players), hardness={Row.T: 2, Row.S: 3}, home={Row.S: 6}
    )
    others = tuple(replace(p, id=p.id + 20) for p in players)
    away = Team("B", others, Lineup(tuple((Row(p.rows), p.id) for p in others)))
    setup = MatchSetup(MatchKind.LEAGUE, Team("A", players, lineup, (EnteredCard(11, True, 45),)), away)
    rules = played.rules.model_copy(update={"cards": "entered"})
    played = replace(played, setup=setup, rules=rules, match=play_match(setup, rules, Dice("sheet"))[0])
    keeper, *_others, forwards = as_dicts(lineup_table(played, Side.HOME))
    assert list(forwards.items())[2:] == [
        ("Sum", "40"), ("3:1", "−16"), ("Hardness", "+3"), ("Home", "+6"), ("Limit", ""), ("3:1 again", "−9"),
        ("Red card", "−5"), ("Row value", "19"),
    ]  # fmt: skip
    assert [keeper[title] for title in ("Sum", "Hardness", "Limit", "Row value")] == ["10", "+1", "−1", "10"]


def test_the_figures_of_every_line_add_up_in_league_and_cup(make_league):
    league = make_league(4, rounds=1)
    for fixture in round_fixtures(league, last_closed_round(league).id):
        played = played_match(league, fixture.id)
        for side in Side:
            values = played.match.team(side).values_after(RowValueStep.CARDS)
            for line in lineup_table(played, side).lines:
                row, _players, *steps, value = line.cells
                assert (
                    sum(int(step.replace("−", "-") or 0) for step in steps) == int(value) == values[Row(row)]
                )


def test_a_league_with_secrets_gets_only_totals_and_rounded_odds(make_league):
    league = make_league(4, rounds=1)
    played = first_match(league)
    table = lineup_tables(club_sheet(league, played.fixture.home.id))[0]
    assert "Chances" not in as_dicts(table)[0]
    assert f"{sum(played.match.home.chances.values())} for you" in table.note
    assert [int(percent) % 10 for percent in re.findall(r"(\d+)%", table.note)] == [0, 0, 0]


@pytest.mark.parametrize("option", ["open_league", "chances_by_row"])
def test_the_gm_can_allow_chances_by_row_and_exact_odds(make_league, option):
    league = make_league(4, rounds=1)
    set_report_options(league, ReportOptions(**{option: True}))
    played = first_match(league)
    table = lineup_tables(club_sheet(league, played.fixture.away.id))[0]
    shown = {line[""]: line["Chances"] for line in as_dicts(table)}
    assert [shown[row] for row in FIELD_ROWS] == [
        str(played.match.away.chances.get(row, 0)) for row in FIELD_ROWS
    ]
    assert f"expected goals {played.odds.away_goals:.1f} : {played.odds.home_goals:.1f}" in table.note


def test_the_squad_has_each_value_and_no_remark_follows_a_number(make_league):
    league = make_league(4, rounds=1)
    player = squad(league, 1)[0]
    edit_player(league, player.id, {"banned": 1, "discipline": 10}, "a red card")
    table = blocks_of(club_sheet(league, 1), d.ReportTable)[0]
    line = next(line for line in as_dicts(table) if line["Player"] == player.name)
    assert line["Value"] == f"{sale_value(player, 10, current_rules(league)):,}"
    assert list(line.values())[1:3] == [player.name, "banned for 1 match"]


def test_the_sheet_has_the_lots_with_their_lowest_prices_and_a_form_without_indentation(make_league):
    league = make_league(4, rounds=1)
    list_new_player(league, "Ed Erstlos", "M", 1, 5, 450, at_once=True)
    sheet = club_sheet(league, 1)
    lots = next(table for table in blocks_of(sheet, d.ReportTable) if table.columns[0].title == "Lot")
    assert {lot["Player"]: lot["Lowest price"] for lot in as_dicts(lots)}["Ed Erstlos"] == "450 kKj"
    assert not re.search("^ ", blocks_of(sheet, d.Verbatim)[0].text, re.MULTILINE)


def test_a_german_sheet_gives_clubs_their_articles(make_league):
    league = make_league(4, rounds=1, language="de")
    edit_club(league, 2, name="FC Nord")
    transfer_player(league, squad(league, 1)[-1].id, 2, 100)
    play_round(league)
    text = render(club_sheet(league, 2), ".html").decode()
    assert "zum FC Nord gewechselt" in text
    assert "Zuschauer beim" not in text  # The name of a pairing follows.


def test_the_letter_alone_tells_results_place_absences_cash_wp_and_talents(make_league):
    league = make_league(4, rounds=1)
    club, now = clubs(league)[0], last_closed_round(league)
    player = squad(league, club.id)[0]
    edit_player(league, player.id, {"injured": 2}, "a fall")
    letter = next(each for each in report_mailing(league, now.id).letters if each.club == club.name)
    text = " ".join(letter.body.split())
    assert all(f"{f.pairing} {f.result.text}" in text for f in round_fixtures(league, now.id, club.id))
    assert f"{player.name} (injured for 2 matches)" in text
    assert re.search(r"Table: Place \d with .* In hand: [\d,−]+ kKj · [\d.]+ WP · \d talents? left", text)
    assert all(each.name in text for each in squad(league, club.id))


@pytest.mark.parametrize("extra", range(0, 56, 7))
def test_no_page_of_a_sheet_is_two_thirds_empty_however_long_the_squad(make_league, extra):
    league = make_league(4, rounds=1)
    with league.step("Edit club") as db:
        db.add_all(t.Player(name=f"Ersatz {n}", rows="M", age=2, level=1, club_id=1) for n in range(extra))
    for page in PdfReader(io.BytesIO(render(club_sheet(league, 1)))).pages:
        heights = []
        page.extract_text(
            visitor_text=lambda text, cm, tm, *_font, at=heights: (
                at.append(cm[5] + tm[5]) if text.strip() else None
            )
        )
        assert min(height for height in heights if height > 45) < 50 + 2 / 3 * 752
