from gui.shared.odds.luck import LuckPanel
from gui.shared.odds.panel import OddsPanel
from model.matches.records import played_match
from model.odds.from_played import recorded_fixtures
from model.odds.luck import league_luck


def test_a_match_shows_both_its_odds_and_leads_to_the_what_if(gui, make_league):
    league = make_league(4, rounds=1)
    fixture = next(fixture for fixture in recorded_fixtures(league, 1) if fixture.kind == "cup")
    played = played_match(league, fixture.id)
    gui.open(league)
    panel = gui.show(OddsPanel(gui.context))
    panel.set(played)
    assert panel.before.bar.shares[0] == played.odds.home_win
    assert panel.after.bar.shares[0] == played.odds_after_cards.home_win
    assert panel.after.title.text() == "After factors and cards"
    assert "%" in panel.verdict.text()
    assert not panel.grab().isNull()
    panel.what_if_button.click()
    assert gui.context.visit.place == "what-if"


def test_the_expected_table_stands_beside_the_real_one(gui, make_league):
    league = make_league(4, rounds=1)
    gui.open(league)
    panel, luck = gui.show(LuckPanel(gui.context)), league_luck(league)
    [division] = panel.divisions
    assert division.expected.rows == list(luck.tables[0].lines)
    assert [line.rank for line in division.real.rows] == sorted(line.rank for line in division.real.rows)
    assert panel.extremes[3].club.link == ("club", luck.of_season.unluckiest.club.id)


def test_before_the_first_match_the_luck_table_is_empty(gui, league):
    gui.open(league)
    assert gui.show(LuckPanel(gui.context)).nothing.isVisible()
