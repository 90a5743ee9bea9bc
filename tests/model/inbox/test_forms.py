import pytest

from model.clubs.squads import edit_player
from model.inbox.forms import prefilled_order, receipt
from model.rounds.close import play_round
from tests.model.inbox.posting import Manager
from tests.model.orders.nordstern import quoted


@pytest.mark.parametrize(("language", "rounds"), [("en", 0), ("de", 2)])
def test_a_form_reads_back_unchanged(make_league, language, rounds):
    league = make_league(4, rounds=rounds, language=language)
    for place in range(4):
        manager = Manager(league, place)
        proposed, form = prefilled_order(league, manager.club.id), manager.form
        message = manager.send("Thanks!\n" + quoted(form) if place % 2 else form)
        assert message.reading.remarks == ()
        assert len(proposed.lineups) >= 2
        assert (manager.order, manager.form) == (proposed, form)


def test_a_receipt_shows_what_counts_what_was_not_understood_and_what_breaks_a_rule(league):
    tom = Manager(league)
    tom.send(tom.form + "Train: Xyzzy\nBid: 1 1.200\n")
    keeper = tom.order.lineups["matchday 1"].players[0][1]
    edit_player(league, keeper, {"name": "Quirin Xaverl", "banned": 1})
    text = receipt(league, tom.club.id)
    assert "Bid: 1 1200" in text
    assert 'No "Xyzzy"' in text
    assert "# (Matchday 1: Quirin Xaverl" in text
    again = tom.send("Club: " + text.split("Club: ", 1)[1])
    assert (again.reading.faults, again.reading.order) == ((), tom.order)


def test_a_form_points_out_the_place_of_a_player_who_is_out(league):
    tom = Manager(league)
    assert "still free" not in tom.form
    tom.send(tom.form)
    play_round(league)
    fielded = prefilled_order(league, tom.club.id).lineups["matchday 3"].players
    edit_player(league, fielded[-1][1], {"injured": 2}, "fell")
    assert f"# {12 - len(fielded)} place" in tom.form
