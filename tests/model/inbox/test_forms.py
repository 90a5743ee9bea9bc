import textwrap

import pytest

from engine.players import Row
from model.clubs.clubs import clubs
from model.clubs.squads import edit_player
from model.inbox.actions import correct_line
from model.inbox.forms import prefilled_order, receipt
from model.rounds.close import play_round
from tests.model.inbox.mail_programs import joined_by_outlook, marked
from tests.model.inbox.posting import Manager


@pytest.mark.parametrize(("language", "rounds"), [("en", 0), ("de", 2)])
def test_a_form_reads_back_unchanged(make_league, language, rounds):
    league = make_league(4, rounds=rounds, language=language)
    for place in range(4):
        manager = Manager(league, place)
        proposed, form = prefilled_order(league, manager.club.id), manager.form
        message = manager.send(marked(form) if place % 2 else form)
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


def test_every_form_survives_outlook(make_league):
    league = make_league(4, rounds=1, language="de")
    for place in range(len(clubs(league))):
        manager = Manager(league, place)
        proposed, form = prefilled_order(league, manager.club.id), manager.form
        assert joined_by_outlook(textwrap.dedent(form)) != textwrap.dedent(form)
        message = manager.send(joined_by_outlook(form))
        assert (message.reading.faults, manager.order) == ((), proposed)


@pytest.mark.parametrize("rounds", [0, 1])
def test_a_form_never_puts_a_new_talent_in_goal_ahead_of_a_trained_keeper(league, rounds):
    tom = Manager(league)
    first, second = tom.players[0], tom.players[-1]
    edit_player(league, first.id, {"rows": "T", "age": 0, "level": 0}, "test")
    edit_player(league, second.id, {"rows": "T", "age": 2, "level": 9}, "test")
    if rounds:
        tom.send(tom.form.replace(f"T: {second.name}", f"T: {first.name}"))
        play_round(league)
        edit_player(league, first.id, {"level": 0}, "test")
        edit_player(league, second.id, {"level": 9}, "test")
    assert {lineup.in_row(Row.T)[0] for lineup in prefilled_order(league, tom.club.id).lineups.values()} == {
        second.id
    }


def test_a_receipt_quotes_every_line_that_did_not_count(league):
    tom = Manager(league)
    message = tom.send("Bid: 1 500\nTrain: Xyzzy\nSell: Plugh\nMessage: I am moving house")
    correct_line(league, message.id, 4, "")
    text = " ".join(receipt(league, tom.club.id).replace("#", "").split())
    assert 'Line 3 did not count in full: "Train: Xyzzy"' in text
    assert 'Line 4 was skipped by the GM: "Sell: Plugh"' in text
    assert 'as a message: "I am moving house"' in text
