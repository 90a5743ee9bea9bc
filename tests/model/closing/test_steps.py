from engine.match.setup import MatchKind
from engine.players import Row
from model.closing.talents import discover_talent, talents_left
from model.clubs.books import Account, balances
from model.clubs.clubs import edit_club
from model.clubs.squads import edit_player, squad
from model.competitions.charity import add_charity_match
from model.competitions.fixtures import round_fixtures
from model.ledger.accounts import book, ledger, nmr_counts
from model.matches.awards import award_result
from model.matches.evaluate import evaluate_round
from model.matches.records import played_match
from model.office.entry_grid import CellEntry, enter_cells
from model.orders.order import Talent
from model.rounds.close import close_round, play_round
from tests.model.closing.steps import (
    NO_CLUB_LIFE,
    a_player,
    cash,
    fact,
    line_up,
    matches,
    news,
    order,
    play_out,
    texts,
)


def played_in(league, player, fixtures):
    records = [played_match(league, fixture.id).match for fixture in fixtures]
    return [
        any(f.player == player.id for f in (*match.home.players, *match.away.players)) for match in records
    ]


def test_a_ban_starts_next_round_and_is_not_served_by_the_round_that_earned_it(make_league):
    league = make_league(4, cup=False, cards="entered")
    star, first_round = a_player(league, 1, "T"), matches(league, 1)
    enter_cells(league, [CellEntry(1, star.id, "matchday 1", "R80")])
    play_round(league)
    assert played_in(league, star, first_round) == [True, True]
    assert (fact(league, star, "discipline"), fact(league, star, "banned")) == (10, 1)
    assert [(c.text, c.fixture_id) for c in news(league, 1, "ban")] == [
        ("Banned for 1 match", first_round[0].id)
    ]
    second_round = matches(league, 1)
    play_round(league)
    assert played_in(league, star, second_round) == [False, True]
    assert fact(league, star, "banned") == 0


def test_ban_and_injury_count_down_side_by_side_but_not_by_a_bye_or_a_charity_match(make_league):
    league = make_league(3, cup=False)
    resting = next(club for club in (1, 2, 3) if len(matches(league, club)) == 1)
    star = a_player(league, resting)
    edit_player(league, star.id, {"banned": 3, "injured": 2})
    add_charity_match(league, resting, resting % 3 + 1)
    fixtures = matches(league, resting)
    play_round(league)
    assert played_in(league, star, fixtures) == [False, False]
    assert (fact(league, star, "banned"), fact(league, star, "injured")) == (2, 1)


def test_a_ban_added_after_the_matches_is_not_served_by_them(league):
    star = a_player(league, 1)
    evaluate_round(league)
    edit_player(league, star.id, {"banned": 2}, "Insulted the GM")
    close_round(league)
    assert fact(league, star, "banned") == 2


def test_an_awarded_match_serves_a_ban_and_earns_wp(make_league):
    league = make_league(4, cup=False)
    star = a_player(league, 1)
    edit_player(league, star.id, {"banned": 3})
    for fixture in matches(league, 1):
        award_result(league, fixture.id, *((5, 0) if fixture.home.id == 1 else (0, 5)), "No show")
    play_round(league)
    assert fact(league, star, "banned") == 1
    assert balances(league, Account.HALF_WP)[1] == 8
    assert nmr_counts(league)[1] == 0


def test_a_hard_opponent_injures_and_the_doctor_treats(make_league):
    league = make_league(2, cup=False, injury_percent=100, injury_die=1, cards="off")
    edit_club(league, 1, doctor=True, masseur=False)
    edit_club(league, 2, doctor=False, masseur=False)
    for club in (1, 2):
        line_up(league, club, hardness={Row.V: 4})
    play_round(league)
    assert texts(league, 1, "injury") == ["Injured, but treated in time for the next match"] * 4
    assert [sum(player.injured for player in squad(league, club)) for club in (1, 2)] == [0, 4]


def test_a_doped_player_who_is_tested_is_banned_and_charity_has_no_test(make_league):
    league = make_league(4, cup=False, doping="automatic", doping_tests=11)
    star = a_player(league, 1, "T")
    add_charity_match(league, 1, 2)
    line_up(league, 1, doped=(star.id,))
    play_round(league)
    assert len(news(league, 1, "tested")) == 2
    assert {player.id: player.banned for player in squad(league, 1) if player.banned} == {star.id: 12}


def test_the_stand_in_plays_talents_in_and_is_counted(make_league):
    league = make_league(4, cup=False, training="off")
    talent, size = discover_talent(league, 1, Row.M, "Green Horn"), len(squad(league, 1))
    for _round in range(2):
        play_round(league)
    assert (fact(league, talent, "talent_matches"), fact(league, talent, "level")) == (4, 0)
    play_round(league)
    assert fact(league, talent, "level") == 2
    assert (nmr_counts(league)[1], talents_left(league)[1], len(squad(league, 1))) == (3, 0, size + 3)


def test_appearances_in_another_row_qualify_for_it_after_the_round(league):
    striker = next(player for player in squad(league, 1) if player.rows == "S" and player.age)
    edit_player(league, striker.id, {"matches_v": 5})
    line_up(league, 1, players=((Row.V, striker.id),))
    evaluate_round(league)
    assert fact(league, striker, "rows") == "S"
    close_round(league)
    assert fact(league, striker, "rows") == "VS"


def test_ordered_talents_come_up_to_the_seasons_limit(league):
    discover_talent(league, 1, Row.T, "Early Bird")
    order(league, 1, talents=tuple(Talent(Row.M, name) for name in ("early bird", "B", "C", "D", "E")))
    play_round(league)
    assert [change.player for change in news(league, 1, "discovered")] == ["Early Bird", "B", "C", "D"]
    assert texts(league, 1, "refused") == [
        "early bird was not discovered: the club has a player of that name",
        "E was not discovered: this season's talents are all discovered",
    ]
    assert nmr_counts(league)[1] == 0


def test_wp_are_spent_from_the_next_round(league):
    keeper = a_player(league, 1, "T")
    order(league, 1, train=(keeper.id,))
    play_round(league)
    assert texts(league, 1, "refused") == [f"{keeper.name} was not trained: the WP are not enough"]
    order(league, 1, train=(keeper.id,))
    play_round(league)
    assert (fact(league, keeper, "level"), fact(league, keeper, "trained")) == (keeper.level + 1, 1)
    assert texts(league, 1, "training")[0] == f"Training: level {keeper.level} → {keeper.level + 1} (2 WP)"


def test_only_the_fair_side_of_a_charity_match_gains_popularity(make_league):
    league = make_league(4, **NO_CLUB_LIFE)
    add_charity_match(league, 1, 2)
    line_up(league, 2, hardness={Row.V: 3})
    play_round(league)
    assert dict(balances(league, Account.POPULARITY)) == {1: 5}


def test_interest_comes_before_income(make_league):
    league = make_league(4, **NO_CLUB_LIFE)
    book(league, 1, Account.CASH, -101 - cash(league, 1), "Fine")
    play_round(league)
    lines = [(each.title, each.amount, each.balance) for each in ledger(league, 1) if each.account == "cash"]
    assert lines[-2:] == [("Interest", -11, -112), ("Income", 100, -12)]


def test_closing_rounds_bring_no_income_and_idle_clubs_owe_no_order(make_league):
    league = make_league(2, 2, cup=False, relegated_directly=0, relegation_ties=1, spectators=0)
    play_round(league)
    before = balances(league, Account.CASH)
    assert {fixture.kind for fixture in round_fixtures(league, 2)} == {MatchKind.RELEGATION}
    play_out(league)
    assert balances(league, Account.CASH) == before
    assert not any(news(league, club, "basic-wp") for club in before)
    assert sorted(nmr_counts(league).values()) == [1, 1, 2, 2]


def test_what_is_switched_off_books_nothing_and_tells_the_manager(make_league):
    league = make_league(4, training="off", money="off", **NO_CLUB_LIFE)
    star, before = a_player(league, 1), ledger(league, 1)
    order(league, 1, train=(star.id,), sell=(star.id,))
    play_round(league)
    assert ledger(league, 1) == before
    assert len(news(league, 1, "refused")) == 2
