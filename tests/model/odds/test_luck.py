import pytest

from engine.match.setup import Side
from model.competitions.fixtures import season_fixtures
from model.competitions.standings import league_tables
from model.matches.awards import award_result, deduct_points
from model.matches.records import played_matches
from model.odds.luck import LuckExtremes, league_luck
from model.odds.text import decimal_text, percent_text
from resources.i18n import in_language


def _league_matches(league):
    return played_matches(league, [f.id for f in season_fixtures(league) if f.kind == "league"])


def test_expected_points_add_up_the_odds_of_the_league_matches(make_league):
    league = make_league(4, rounds=2, points_for_win=3)
    [table] = league_luck(league).tables
    real = {line.club.id: line.standing for line in league_tables(league)[0].lines}
    for line in table.lines:
        own = [
            (m.odds, side)
            for m in _league_matches(league)
            for side in Side
            if m.fixture.club(side) == line.club
        ]
        assert line.expected_points == pytest.approx(
            sum(3 * odds.win(side) + odds.draw for odds, side in own)
        )
        assert (line.points, line.rank) == (real[line.club.id].points, real[line.club.id].rank)
    assert table.lines == tuple(sorted(table.lines, key=lambda line: -line.expected_points))
    assert table.of_season.luckiest.luck == max(line.luck for line in table.lines)
    assert table.of_season.unluckiest.luck == min(line.luck for line in table.lines)


def test_a_rounds_luck_is_what_that_round_added(make_league):
    league = make_league(4, rounds=2, points_for_win=3)
    first, both = league_luck(league, up_to_round=1), league_luck(league)
    assert (first.round, both.round, first.of_round) == (1, 2, first.of_season)
    before, after = ({line.club: line.luck for line in luck.tables[0].lines} for luck in (first, both))
    assert both.of_round.luckiest.luck == pytest.approx(max(after[club] - before[club] for club in after))


def test_a_deduction_is_no_bad_luck(make_league):
    league = make_league(4, rounds=1)
    top = league_luck(league).tables[0].lines[0]
    deduct_points(league, top.club.id, 9, "Forged an order")
    last = league_luck(league).tables[0].lines[-1]
    assert (last.club, last.luck) == (top.club, pytest.approx(top.luck))


def test_an_awarded_result_loses_its_odds(make_league):
    league = make_league(4, rounds=1)
    award_result(league, _league_matches(league)[0].fixture.id, 0, 5, "Fielded a ringer")
    [table] = league_luck(league).tables
    assert (table.rated, table.unrated) == (3, 1)


def test_nobody_is_lucky_before_the_first_match(league):
    luck = league_luck(league)
    assert (luck.round, luck.of_season) == (None, LuckExtremes(None, None))
    assert {line.expected_rank for line in luck.tables[0].lines} == {1}


def test_the_unlikely_is_not_shown_as_impossible():
    assert [percent_text(share) for share in (1e-17, 0.001, 0.632, 0.999, 1)] == [
        "0%",
        "<1%",
        "63%",
        ">99%",
        "100%",
    ]


def test_figures_have_the_languages_decimal_mark():
    with in_language("de"):
        assert [decimal_text(value, signed=True) for value in (1.5, -0.001, -2)] == ["+1,50", "0,00", "−2,00"]
