import re

import pytest

from engine.club.staff import StaffRole
from engine.competitions.format import CompetitionFormat, CountsFor
from engine.match.setup import MatchKind
from engine.players import Row
from model.clubs.books import Account, balances
from model.clubs.clubs import club, edit_club
from model.clubs.staff import motivation_left
from model.competitions.charity import add_charity_match
from model.competitions.definitions import save_competition
from model.competitions.fixtures import round_fixtures
from model.errors import Refusal
from model.inbox.closing_warnings import foreseen_refusals
from model.league.calendar import last_closed_round
from model.ledger.accounts import book, ledger
from model.ledger.published import market_values, round_crowds
from model.ledger.text import booking_title
from model.matches.evaluate import evaluate_round
from model.matches.records import played_match
from model.office.entry_grid import CellEntry, enter_cells
from model.orders.order import Order
from model.rounds.check_file import check_league
from model.rounds.close import close_round, play_round, reopen_round
from model.rounds.season_end import end_season
from tests.model.closing.steps import a_player, cash, line_up, matches, order, play_out, texts

TRAINER, DOCTOR, MASSEUR = StaffRole


def booked(league, club_id, cause, account=Account.CASH, season=None):
    lines = ledger(league, club_id, season)
    return [line.amount for line in lines if (line.title, line.account) == (booking_title(cause), account)]


def test_the_host_keeps_a_league_gate_the_cup_shares_it_and_charity_donates_it(make_league):
    league = make_league(4, spectators="21000 + popularity * 1000")
    book(league, 1, Account.POPULARITY, 10, "Famous")
    charity = add_charity_match(league, 1, 2)
    play_round(league)
    crowds, expected = round_crowds(league, 1), {id_: [] for id_ in range(1, 5)}
    for fixture in round_fixtures(league, 1):
        gate = 31 if fixture.home.id == 1 else 21
        assert crowds[fixture.id].spectators == 1000 * gate
        if fixture.kind == MatchKind.LEAGUE:
            expected[fixture.home.id].append(gate)
        elif fixture.kind == MatchKind.CUP:
            expected[fixture.home.id].append(gate // 2 + 1)
            expected[fixture.away.id].append(gate // 2)
    assert {id_: booked(league, id_, "gate") for id_ in expected} == expected
    assert [id_ for id_, crowd in crowds.items() if crowd.donated] == [charity]
    assert crowds[charity].donated == 31


def test_premiums_follow_the_result_and_its_goals(make_league):
    league = make_league(6, cup=False, win_premium="50 + goals", draw_premium=7)
    play_round(league)
    for id_ in range(1, 7):
        scores = [
            (f.result.home_goals, f.result.away_goals)[:: 1 if f.home.id == id_ else -1]
            for f in round_fixtures(league, 1, id_)
        ]
        assert booked(league, id_, "win-premium") == [50 + own for own, other in scores if own > other]
        assert booked(league, id_, "draw-premium") == [7 for own, other in scores if own == other]


@pytest.mark.parametrize("brings_money", [True, False])
def test_a_competition_says_whether_it_brings_gate_money_and_premiums(make_league, brings_money):
    league = make_league(2, cup=False, gate_money="8 * is_cup", win_premium="is_cup", draw_premium="is_cup")
    save_competition(league, CompetitionFormat("Shield", counts=CountsFor(money=brings_money)))
    play_round(league)
    (final,) = [each for each in round_fixtures(league, 1) if each.kind == MatchKind.CUP]
    assert round_crowds(league, 1)[final.id].spectators
    assert booked(league, 1, "gate") + booked(league, 2, "gate") == [4, 4] * brings_money
    premiums = [booked(league, id_, cause) for id_ in (1, 2) for cause in ("win-premium", "draw-premium")]
    assert any(premiums) == brings_money


def test_without_money_there_is_no_hiring_no_police_and_no_crowd_trouble(make_league):
    league = make_league(2, cup=False, money="off", crowd_trouble_percent=100)
    edit_club(league, 1, doctor=False, masseur=True)
    line_up(league, 1, hardness={Row.V: 7})
    slot = next(each.slot for each in matches(league, 1) if each.home.id == 1)
    parts = {"hire": (DOCTOR,), "dismiss": (MASSEUR,), "police": (slot,)}
    order(league, 1, **parts)
    with league.read() as db:
        warnings = foreseen_refusals(db, 1, Order(**parts))
    assert "Doctor cannot be hired: the league plays without it." in warnings
    play_round(league)
    assert len(texts(league, 1, "refused")) == 3
    assert (club(league, 1).doctor, club(league, 1).masseur) == (False, True)
    assert not any(crowd.trouble for crowd in round_crowds(league, 1).values())


def test_a_formula_that_fails_refuses_the_closing_and_names_the_club(make_league):
    league = make_league(4, spectators="1000 / popularity")
    evaluate_round(league)
    host = round_fixtures(league, 1)[0].home.name
    with pytest.raises(Refusal, match=re.escape(f"1000 / popularity fails for {host}")):
        close_round(league)
    assert last_closed_round(league) is None


def test_popularity_rises_with_wins_and_goals_and_falls_with_red_cards_and_doping(make_league):
    league = make_league(
        4, cup=False, cards="entered", doping="automatic", doping_tests=11, popularity_per_fair_match=0
    )
    keeper = a_player(league, 1, "T")
    line_up(league, 1, doped=(keeper.id,))
    enter_cells(league, [CellEntry(1, keeper.id, "matchday 1", "R80")])
    play_round(league)
    records = [(played_match(league, f.id).match, f.side_of(1)) for f in round_fixtures(league, 1, 1)]
    won = sum(2 * (match.winner == side) + match.team(side).goals for match, side in records)
    assert sum(booked(league, 1, "acclaim", Account.POPULARITY)) == won
    assert booked(league, 1, "disrepute", Account.POPULARITY) == [-3 - 2 * 10]


def test_a_seasons_end_takes_the_tax_moves_popularity_to_the_mean_and_publishes_market_values(make_league):
    league = make_league(2, cup=False, wealth_tax="max(0, cash - 1000) / 4", market_value="cash + 7")
    book(league, 1, Account.CASH, 3000, "Prize")
    values = []
    for season in (1, 2):
        play_out(league)
        for id_, popularity in ((1, 100), (2, 20)):
            book(
                league, id_, Account.POPULARITY, popularity - balances(league, Account.POPULARITY)[id_], "Set"
            )
        before, last = cash(league, 1), last_closed_round(league)
        end_season(league)
        assert booked(league, 1, "tax", season=season) == [-((before - 1000 + 2) // 4)]
        assert dict(balances(league, Account.POPULARITY)) == {1: 80, 2: 40}
        values.append(market_values(league, last.id)[0])
        assert values[-1][:2] == (1, cash(league, 1) + 7)
    assert [each.change for each in values] == [None, values[1].value - values[0].value]


@pytest.mark.parametrize("has_police", [False, True])
def test_a_rough_match_brings_crowd_trouble_unless_the_host_has_police(make_league, has_police):
    league = make_league(4, cup=False, crowd_trouble_percent=100)
    home = next(each for each in matches(league, 1) if each.home.id == 1)
    line_up(league, 1, hardness={Row.V: 7})
    order(league, 1, police=(home.slot,) * has_police)
    play_round(league)
    assert round_crowds(league, 1)[home.id].trouble != has_police
    assert booked(league, 1, "police") == [-5] * has_police
    assert booked(league, 1, "crowd-trouble") == [-60] * (not has_police)
    assert booked(league, 1, "crowd-trouble", Account.POPULARITY) == [-10] * (not has_police)


def test_police_are_not_for_away_or_charity_matches(league):
    away = next(each for each in matches(league, 1) if each.away.id == 1)
    with league.read() as db:
        assert foreseen_refusals(db, 1, Order(police=(away.slot, "charity"))) == [
            f"{away.occasion} cannot have more police: it is no home match of the club.",
            "Charity cannot have more police: a charity match cannot have them.",
        ]


def test_staff_are_paid_for_the_rounds_they_work_and_reopening_takes_a_change_back(league):
    edit_club(league, 1, trainer=True, doctor=False, masseur=False)
    order(league, 1, hire=(DOCTOR, TRAINER), dismiss=(TRAINER, MASSEUR))
    play_round(league)
    assert (club(league, 1).trainer, club(league, 1).doctor) == (False, True)
    assert (booked(league, 1, "trainer-wage"), booked(league, 1, "doctor-wage")) == ([-20], [])
    assert texts(league, 1, "refused") == [
        "Masseur was not dismissed: the club has none",
        "Trainer was not hired: the club has one already",
    ]
    reopen_round(league)
    assert (club(league, 1).trainer, club(league, 1).doctor, round_crowds(league, 1)) == (True, False, {})
    close_round(league)
    play_round(league)
    assert (booked(league, 1, "trainer-wage"), booked(league, 1, "doctor-wage")) == ([-20], [-12])


def test_staff_leave_a_club_that_cannot_pay_them(league):
    edit_club(league, 1, doctor=True)
    book(league, 1, Account.CASH, -3000, "Fine")
    play_round(league)
    assert not club(league, 1).doctor
    assert booked(league, 1, "doctor-wage") == []


def test_motivation_needs_a_trainer_and_is_limited_in_a_match_and_in_a_season(make_league):
    league = make_league(4, cup=False, motivation_per_season=5)
    for id_ in (1, 2):
        edit_club(league, id_, trainer=id_ == 1)
        line_up(league, id_, motivation={Row.T: 1, Row.M: 2, Row.S: 2})
    play_round(league)
    first, second = (
        [played_match(league, f.id).match.team(f.side_of(id_)) for f in round_fixtures(league, 1, id_)]
        for id_ in (1, 2)
    )
    assert (
        [team.motivation for team in first]
        == [team.bonuses for team in first]
        == [{"M": 2, "S": 1}, {"M": 2}]
    )
    assert [team.bonuses for team in second] == [{}, {}]
    assert (motivation_left(league)[1], check_league(league).faults) == (0, [])
    reopen_round(league)
    assert motivation_left(league)[1] == 5
    play_out(league)
    end_season(league)
    assert motivation_left(league)[1] == 5
