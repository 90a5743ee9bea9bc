from dataclasses import replace

import pytest

from engine.players import Row
from model.clubs.clubs import Contact, club, edit_club
from model.clubs.squads import edit_player
from model.competitions.fixtures import round_fixtures
from model.errors import Refusal
from model.inbox import actions as inbox
from model.inbox.mail_message import Mail
from model.inbox.messages import Decision, Hold, MessageState
from model.inbox.overview import OrderStatus, nicknames, order_overview
from model.inbox.review import review
from model.league.calendar import require_open_round
from model.league.journal import journal
from model.matches.evaluate import evaluate_round
from model.matches.lineups import set_lineup
from model.orders.order import Bid, Order
from model.rounds.close import close_round
from tests.model.inbox.posting import Manager, day


@pytest.fixture
def tom(league):
    return Manager(league)


def holds(message):
    return [question.hold for question in message.questions]


def next_round(league):
    evaluate_round(league)
    close_round(league)


def test_a_follow_up_bid_wipes_no_lineup(tom):
    tom.send(tom.form, sent=1)
    before = tom.order
    tom.send("Bid: 3 500", sent=2)
    assert before.lineups
    assert tom.order == replace(before, bids=(Bid(3, 500),))


def test_a_follow_up_with_one_line_of_a_lineup_changes_only_that_line(tom):
    tom.send(tom.form, sent=1)
    before = tom.order.lineups["matchday 1"]
    later = tom.send("Matchday 1\nHardness: M 3", sent=2)
    assert tom.order.lineups["matchday 1"] == replace(before, hardness={Row.M: 3})
    assert later.notes[0].endswith("Matchday 1 (Hardness).")


def test_the_mail_date_decides_and_not_the_order_of_reading(tom):
    tom.send("Bid: 1 200", sent=2)
    older = tom.send(f"Bid: 1 100\nTrain: {tom.players[0].name}", sent=1)
    assert tom.order == Order(train=(tom.players[0].id,), bids=(Bid(1, 200),))
    assert older.notes[0].startswith("Replaced by the order of 2099-12-0")


def test_a_text_without_a_date_is_the_latest_even_when_it_comes_again(tom):
    tom.send("Bid: 1 300", sent=2)
    first = tom.send("Bid: 1 100")
    tom.send("Bid: 1 200")
    assert tom.send("Bid: 1 100").id == first.id
    assert tom.order.bids == (Bid(1, 100),)


def test_a_mail_that_comes_twice_counts_once(tom):
    assert tom.send("Bid: 1 100", sent=1).id == tom.send("Bid: 1 100", sent=1).id


def test_setting_an_order_aside_brings_back_the_one_before(league, tom):
    tom.send("Bid: 1 100", sent=1)
    later = tom.send("Bid: 1 200\nPress: Hello", sent=2)
    inbox.decide(league, later.id, Decision.DISCARD)
    assert tom.order == Order(bids=(Bid(1, 100),))
    assert "set aside" in journal(league)[-1].text


def test_a_section_that_was_not_understood_withdraws_nothing_but_a_dash_does(tom):
    tom.send(f"Sell: {tom.players[0].name}")
    tom.send("Sell: Xyzzy")
    assert tom.order.sell == (tom.players[0].id,)
    tom.send("Sell: -")
    assert tom.order.sell == ()


def test_an_accepted_nickname_is_remembered_for_that_club_only(league, tom):
    edit_player(league, tom.players[0].id, {"name": "Quirin Xaverl"})
    first, second = tom.send("Train: Xaverli"), tom.send("Sell: xaverli")
    inbox.accept_choice(league, first.id, first.reading.faults[0].choices[0])
    assert review(league, second.id).state == MessageState.READ
    assert tom.order.train == tom.order.sell == (tom.players[0].id,)
    assert review(league, first.id).reading.lines[1].original == "Train: Xaverli"
    assert Manager(league, 1).send("Train: Xaverli").state == MessageState.FAULTS
    inbox.forget_nickname(league, nicknames(league)[0].id)
    assert review(league, second.id).state == MessageState.FAULTS


def test_a_correction_keeps_what_the_gm_has_edited_since(league, tom):
    message = tom.send(tom.form.replace("Hardness:", "Hardness: 3", 1))
    fixture = round_fixtures(league, require_open_round(league).id, tom.club.id)[0]
    edited = replace(tom.order.lineups[fixture.slot], specialists=(tom.players[0].id,))
    set_lineup(league, fixture.id, tom.club.id, edited)
    inbox.accept_choice(league, message.id, message.reading.faults[0].choices[1])
    assert tom.order.lineups[fixture.slot] == replace(edited, hardness={Row.M: 3})


def test_a_late_mail_waits_even_if_the_deadline_is_set_afterwards(league, tom):
    tom.send("Bid: 1 100", sent=1)
    late = tom.send("Bid: 1 200", sent=5)
    inbox.set_deadline(league, day(3))
    assert (holds(review(league, late.id)), tom.order.bids) == ([Hold.LATE], (Bid(1, 100),))
    inbox.decide(league, late.id, Decision.ACCEPT_LATE)
    assert tom.order.bids == (Bid(1, 200),)
    assert "late order" in journal(league)[-1].text


def test_a_mail_from_another_address_waits(league, tom):
    edit_club(league, tom.club.id, manager=Contact("Tom", "Tom@example.org"))
    assert tom.send("Press: Mine", address="tom@example.org").state == MessageState.READ
    forged = tom.send("Press: Not mine", address="eve@example.org")
    assert (holds(forged), tom.order.press) == ([Hold.SENDER], "Mine")
    inbox.adopt_address(league, forged.id)
    assert (tom.order.press, club(league, tom.club.id).manager.email) == ("Not mine", "eve@example.org")


def test_an_order_for_another_round_can_be_used_now(league, tom):
    message = tom.send("Round: 2\nPress: Hello")
    assert (holds(message), message.questions[0].line, tom.order) == ([Hold.ROUND], 2, Order())
    inbox.decide(league, message.id, Decision.USE_NOW)
    assert tom.order.press == "Hello"


def test_an_order_for_a_coming_round_counts_then_unless_the_gm_wants_to_decide(league, tom):
    kept, undecided = tom.send("Round: 3\nPress: Holidays"), tom.send("Round: 3\nBid: 1 100")
    inbox.decide(league, undecided.id, Decision.KEEP, take_back=True)
    next_round(league)
    assert (review(league, kept.id).state, tom.order) == (MessageState.KEPT, Order())
    next_round(league)
    assert (tom.order, holds(review(league, undecided.id))) == (Order(press="Holidays"), [Hold.EARLY])


def test_the_original_of_a_closed_round_can_be_seen_but_not_changed(league, tom):
    message = tom.send(tom.form)
    next_round(league)
    past = review(league, message.id)
    assert [line.original for line in past.reading.lines] == [line.original for line in message.reading.lines]
    assert past.printed == message.printed
    with pytest.raises(Refusal, match="not open"):
        inbox.correct_line(league, message.id, 1, "")


def test_a_text_with_several_orders_is_cut_and_undone_in_one_step(league, tom):
    other = Manager(league, 1)
    text = tom.text("Round: 1\nPress: One\nRound: 2\nPress: Two") + other.text("Round: 1\nTrain: Xyzzy")
    ids = [arrival.message_id for arrival in inbox.receive(league, [Mail("all.txt", text)])]
    readings = [review(league, id_).reading for id_ in ids]
    assert [(r.club_id, r.round) for r in readings] == [
        (tom.club.id, 1),
        (tom.club.id, 2),
        (other.club.id, 1),
    ]
    assert readings[2].faults[0].line == 8
    league.undo()
    assert (tom.order, order_overview(league).open_messages) == (Order(), [])


def test_an_order_moves_whole_when_it_is_given_to_another_club(league, tom):
    other = Manager(league, 1)
    inbox.assign_club(league, tom.send("Press: Hello").id, other.club.id)
    assert (tom.order, other.order) == (Order(), Order(press="Hello"))


def test_an_order_is_read_again_only_when_the_gm_asks(league, tom):
    message = tom.send("Train: Xaverl")
    edit_player(league, tom.players[0].id, {"name": "Quirin Xaverl"})
    assert review(league, message.id).is_stale
    inbox.read_again(league, message.id)
    assert (tom.order.train, review(league, message.id).is_stale) == ((tom.players[0].id,), False)


def test_the_overview_says_who_has_sent_who_has_faults_and_who_is_missing(league):
    for place, lines in enumerate(["Press: Hello", "Train: Xyzzy", "Round: 99\nPress: Hello"]):
        Manager(league, place).send(lines)
    inbox.receive(league, [Mail("unknown.txt", "Press: Who am I?")])
    overview = order_overview(league)
    assert [c.status for c in overview.clubs] == [
        OrderStatus.SENT,
        OrderStatus.FAULTS,
        OrderStatus.HELD,
        OrderStatus.MISSING,
    ]
    assert [unknown.title for unknown in overview.without_club] == ["unknown.txt"]
