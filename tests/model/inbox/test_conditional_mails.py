"""Conditions and holiday orders, from the mail to the club sheet."""

from dataclasses import replace

from model.clubs.causes import Cause
from model.clubs.clubs import edit_club
from model.inbox.actions import decide, receive
from model.inbox.forms import receipt
from model.inbox.mail_message import Mail
from model.inbox.messages import Decision, MessageState
from model.league.calendar import open_round
from model.matches.lineups import round_plans
from model.matches.standing_orders import standing_orders
from model.rounds.close import play_round
from model.tables.states import LineupSource
from tests.model.closing.steps import texts
from tests.model.inbox.posting import Manager


def test_a_mail_with_conditions_is_judged_and_its_receipt_reads_back_the_same(league):
    manager = Manager(league)
    star, spare = manager.players[3].name, manager.players[-1].name
    manager.send(manager.form)
    lines = (
        f"Spieltag 2\nHärte: V 4 falls ich das erste Spiel verliere\nFalls {star} gesperrt ist, spielt {spare}\n\n"
        f"Verkauf: {star}, wenn ich im Minus bin"
    )
    assert manager.send(lines).state == MessageState.READ
    understood = manager.order
    assert sorted(understood.conditions) == ["matchday 2", "sell"]
    manager.send(receipt(league, manager.club.id))
    assert manager.order.conditions == understood.conditions
    play_round(league)
    verdicts = texts(league, manager.club.id, Cause.CONDITION)
    assert (len(verdicts), verdicts[-1]) == (
        3,
        f"Sell: {star} if cash below 0. The instruction did not apply.",
    )


def test_a_later_mail_replaces_a_condition_and_setting_it_aside_brings_it_back(league):
    manager = Manager(league)
    name = manager.players[3].name
    manager.send(f"Sell: {name} if Matchday 1 lost")
    later = manager.send(f"Sell: {name}")
    assert manager.order.conditions == {}
    decide(league, later.id, Decision.DISCARD)
    assert list(manager.order.conditions) == ["sell"]


def test_a_standing_order_is_given_and_withdrawn_by_mail(league):
    manager = Manager(league)
    manager.send(manager.form.replace("Round: 1", "Round: 1\nDauerzug"))
    play_round(league)
    assert {plan.source for plan in round_plans(league, manager.club.id)} == {LineupSource.STANDING}
    assert manager.send("Dauerzug: -").state == MessageState.READ
    assert standing_orders(league, open_round(league).id) == {}


def test_one_mail_may_hold_orders_for_several_rounds(league):
    manager = Manager(league)
    text = "\n\n".join(f"Round: {number}\nTalent: S Jo {name}" for number, name in ((1, "Eins"), (2, "Zwei")))
    receive(league, [Mail("test", manager.text(text))])
    assert [talent.name for talent in manager.order.talents] == ["Jo Eins"]
    play_round(league)
    assert [talent.name for talent in manager.order.talents] == ["Jo Zwei"]


def test_an_order_from_the_deputy_counts(league):
    manager = Manager(league)
    contact = replace(manager.club.manager, email="tom@example.org", deputy_email="Ina@example.org")
    edit_club(league, manager.club.id, manager=contact)
    states = [manager.send("Press: Hello", address=f"{who}@example.org").state for who in ("ina", "other")]
    assert states == [MessageState.READ, MessageState.HELD]
