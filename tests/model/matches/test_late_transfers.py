import pytest

from engine.match.setup import Side
from engine.players import Row
from model.closing.talents import discover_talent
from model.clubs.squads import player_view
from model.competitions.charity import add_charity_match
from model.market.actions import sell_player, transfer_player
from model.matches.evaluate import evaluate_round
from model.matches.records import played_match
from model.rounds.close import close_round, reopen_match
from tests.model.closing.steps import a_player, matches, order


def reopen_all(league, fixtures):
    for fixture_id in {each.id for each in fixtures}:
        reopen_match(league, fixture_id)


def squad_in(league, fixture_id, side):
    return [player.id for player in played_match(league, fixture_id).setup.team(side).squad]


@pytest.mark.parametrize("closed", [False, True])
def test_moves_entered_after_a_match_leave_its_second_evaluation_as_it_was(league, closed):
    # Without an order, the stand-in would use up the club's talents.
    order(league, 2, train=(a_player(league, 2).id,))
    evaluate_round(league)
    fixtures, star = [*matches(league, 1), *matches(league, 2)], a_player(league, 1)
    before = [played_match(league, each.id) for each in fixtures]
    if closed:
        close_round(league)
    transfer_player(league, star.id, 2)
    sell_player(league, a_player(league, 1).id)
    discover_talent(league, 2, Row.M, "Young Hope")
    reopen_all(league, fixtures)
    evaluate_round(league)
    assert [played_match(league, each.id) for each in fixtures] == before
    close_round(league)
    assert player_view(league, star.id).club_id == 2


def test_a_late_transfer_counts_for_a_match_that_is_added_afterwards(league):
    evaluate_round(league)
    star = a_player(league, 1)
    transfer_player(league, star.id, 2)
    charity = add_charity_match(league, 1, 2)
    evaluate_round(league)
    assert star.id in set(squad_in(league, charity, Side.AWAY)) - set(squad_in(league, charity, Side.HOME))


def test_a_transfer_entered_after_reopening_counts(league):
    evaluate_round(league)
    star, fixture = a_player(league, 1), matches(league, 3)[0]
    transfer_player(league, star.id, 2)
    reopen_all(league, [*matches(league, 2), *matches(league, 3)])
    transfer_player(league, star.id, 3)
    evaluate_round(league)
    assert star.id in squad_in(league, fixture.id, fixture.side_of(3))
