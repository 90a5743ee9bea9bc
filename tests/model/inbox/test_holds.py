import pytest

from model.clubs.causes import Cause
from model.clubs.clubs import Contact, edit_club
from model.clubs.codes import club_codes, require_code
from model.errors import Refusal
from model.inbox import actions as inbox
from model.inbox.mail_message import Mail
from model.inbox.messages import Decision, Hold, MessageState
from model.inbox.overview import order_overview
from model.inbox.review import review
from model.inbox.senders import address_and_name
from model.ledger.changes import round_changes
from model.rounds.close import play_round
from tests.model.inbox.posting import Manager, day


@pytest.fixture
def tom(league):
    tom = Manager(league)
    edit_club(league, tom.club.id, manager=Contact("Tom", "tom@example.org"))
    return tom


def holds(message):
    return [question.hold for question in message.questions]


def test_only_the_clubs_own_code_vouches_for_another_address(league, tom):
    own, other = (club_codes(league)[manager.club.id] for manager in (tom, Manager(league, 1)))
    assert holds(tom.send(f"Code: {other}\nBid: 1 100", address="work@example.org")) == [Hold.SENDER]
    assert holds(tom.send(f"Bid: 1 200\n> Code: {own}", address="work@example.org")) == []


def test_a_required_code_is_asked_of_everybody_but_a_manager_by_post(league, tom):
    require_code(league, True)
    message = tom.send("Bid: 1 100", address="tom@example.org")
    assert holds(message) == holds(tom.send("Bid: 1 200")) == [Hold.CODE]
    inbox.decide(league, message.id, Decision.TRUST_SENDER)
    assert tom.order.bids[0].amount == 100
    assert holds(tom.send(tom.form, address="tom@example.org")) == []
    edit_club(league, tom.club.id, manager=Contact("Tom", by_post=True, address="1 High Street"))
    assert holds(tom.send("Bid: 1 300")) == []


def test_a_sender_that_is_no_address_is_a_stranger_and_cannot_be_adopted(league, tom):
    message = tom.send("Bid: 1 100", address="fremd, franz")
    assert holds(message) == [Hold.SENDER]
    with pytest.raises(Refusal):
        inbox.adopt_address(league, message.id)


def test_a_mail_without_a_sender_says_so(league, tom):
    message = tom.send("Bid: 1 100", address=address_and_name("")[0])
    assert "names no sender" in review(league, message.id).questions[0].text


def test_an_order_that_the_manager_was_asked_about_counts_and_waits_for_him(league, tom):
    message = tom.send("Bid: 1 100\nTrain: Xyzzy")
    inbox.decide(league, message.id, Decision.ASKED)
    overview = order_overview(league)
    assert (review(league, message.id).state, overview.open_messages) == (MessageState.ASKED, [])
    assert ([club.name for club in overview.waiting_clubs], len(tom.order.bids)) == ([tom.club.name], 1)


def test_a_mail_of_an_earlier_round_does_not_count_again(league, tom):
    mail = Mail("a.eml", tom.text("Press: Hello"), "tom@example.org", sent=day(1))
    inbox.receive(league, [mail])
    play_round(league)
    assert (inbox.receive(league, [mail])[0].is_new, tom.order.press) == (False, None)


def test_a_club_whose_mail_waits_gets_no_nmr(league, tom):
    tom.send("Bid: 1 100", address="work@example.org")
    closed = play_round(league)
    causes = {change.cause for change in round_changes(league, closed.id) if change.club_id == tom.club.id}
    assert (Cause.UNSETTLED in causes, Cause.NMR in causes) == (True, False)


def test_the_code_names_the_club_if_the_text_does_not(league, tom):
    mail = Mail("a.eml", "Press: Hello", "work@example.org", subject=club_codes(league)[tom.club.id])
    inbox.receive(league, [mail])
    assert tom.order.press == "Hello"


def test_a_swap_in_a_later_mail_changes_the_lineup_of_the_earlier_one(tom):
    tom.send(tom.form, sent=1)
    fielded = [id_ for _row, id_ in tom.order.lineups["matchday 1"].players]
    names = {player.id: player.name for player in tom.players}
    new = next(id_ for id_ in names if id_ not in fielded)
    tom.send(f"Matchday 1\n{names[new]} statt {names[fielded[-1]]}", sent=2)
    assert {id_ for _row, id_ in tom.order.lineups["matchday 1"].players} == {*fielded[:-1], new}
