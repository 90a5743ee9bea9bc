from dataclasses import replace

import pytest
from sqlmodel import select

from engine.players import Row
from model.clubs.clubs import Contact, edit_club
from model.inbox import actions as inbox
from model.inbox.forms import prefilled_order, receipt
from model.inbox.known_texts import keep_sent_text
from model.inbox.mail_message import Mail
from model.inbox.messages import Decision, Hold, MessageState
from model.inbox.review import review
from model.orders.order import Bid, Order
from model.rounds.close import play_round
from model.tables.inbox import Message
from model.tables.replies import SentText
from tests.model.inbox.mail_programs import (
    MAIL_PROGRAMS,
    bottom_posting,
    dutch_outlook,
    gmail,
    ios,
    marked,
    samsung,
)
from tests.model.inbox.posting import Manager, day

every_program = pytest.mark.parametrize("program", MAIL_PROGRAMS)


class Replier(Manager):
    def __init__(self, league):
        super().__init__(league)
        edit_club(league, self.club.id, manager=Contact("Jo Muster", "jo@example.org"))
        self.star, self.other = self.players[5], self.players[6]

    def get(self, text):
        letter = (
            f"Hello Jo,\n\nyou won, and {self.star.name} scored. Sell: nobody, we say.\n\nYour GM\n\n{text}"
        )
        keep_sent_text(self.league, self.club.id, letter)
        return letter

    def reply(self, text, sent=9):
        mail = Mail("reply", text, "jo@example.org", "Jo Muster", "Re: Round", day(sent))
        (arrival,) = inbox.receive(self.league, [mail])
        return review(self.league, arrival.message_id)


@pytest.fixture
def jo(league):
    return Replier(league)


def test_a_quoted_older_order_never_counts_again(jo):
    first = jo.text(f"Train: {jo.other.name}\nSell: {jo.star.name}")
    jo.send(first, sent=1)
    jo.send("Sell: -", sent=2)
    for number, program in enumerate(MAIL_PROGRAMS, start=3):
        assert jo.reply(program(f"Bid: {number} 500", first), number).state == MessageState.READ, program
        assert jo.order == Order(train=(jo.other.id,), sell=(), bids=(Bid(number, 500),)), program


@every_program
def test_a_change_above_the_form_is_the_form_plus_the_change(league, jo, program):
    proposed = prefilled_order(league, jo.club.id)
    message = jo.reply(program(f"Train: {jo.star.name}, Rest wie unten", jo.get(jo.form)))
    assert (message.state, jo.order) == (MessageState.READ, replace(proposed, train=(jo.star.id,)))


@pytest.mark.parametrize("words", ["Passt so, nur Training: {}", "bitte {} trainieren"])
def test_shorthand_above_the_form_is_the_form_plus_the_change(league, jo, words):
    proposed = prefilled_order(league, jo.club.id)
    message = jo.reply(gmail(words.format(jo.star.name), jo.get(jo.form)))
    assert (message.state, jo.order) == (MessageState.READ, replace(proposed, train=(jo.star.id,)))


@pytest.mark.parametrize("program", [gmail, samsung])
def test_thanks_above_an_untouched_form_is_no_order(jo, program):
    message = jo.reply(program("Danke!", jo.get(jo.form)))
    assert (message.state, message.club.id, jo.order) == (MessageState.READ, jo.club.id, Order())


def test_the_gm_can_let_an_untouched_form_count(league, jo):
    proposed = prefilled_order(league, jo.club.id)
    inbox.decide(league, jo.reply(gmail("Danke!", jo.get(jo.form))).id, Decision.READ_QUOTES)
    assert jo.order == proposed


@pytest.mark.parametrize(
    ("program", "was_mailed"),
    [(gmail, True), (bottom_posting, False), (dutch_outlook, False), (samsung, True)],
)
def test_what_is_changed_in_the_quoted_form_counts(league, jo, program, was_mailed):
    proposed, letter = prefilled_order(league, jo.club.id), jo.get(jo.form) if was_mailed else jo.form
    filled = letter.replace("Hardness:", "Hardness: M 3", 1).replace("  Sell:", f"  Sell: {jo.star.name}")
    message = jo.reply(program("Hello,", filled))
    lineups = {**proposed.lineups}
    lineups["matchday 1"] = replace(lineups["matchday 1"], hardness={Row.M: 3})
    assert (message.state, jo.order) == (MessageState.READ, Order(lineups, sell=(jo.star.id,)))


def test_lines_typed_between_the_quoted_ones_count(league, jo):
    quote = marked(jo.get(jo.form)).replace("Press:\n", "Press:\n\nThe grass is cut.\n\n")
    quote = quote.replace(">   Hardness:\n", ">   Hardness:\nHardness: S 2\n", 1)
    message = jo.reply(quote)
    assert (message.state, jo.order.press) == (MessageState.READ, "The grass is cut.")
    assert jo.order.lineups["matchday 1"].hardness == {Row.S: 2}
    assert jo.order.lineups["matchday 1"].players


def test_an_untouched_form_never_replaces_an_earlier_order(jo):
    letter = jo.get(jo.form)
    jo.reply(gmail("", letter.replace("Hardness:", "Hardness: M 3", 1)), sent=1)
    before = jo.order
    jo.reply(gmail("Bid: 1 500", letter), sent=2)
    assert before.lineups["matchday 1"].hardness == {Row.M: 3}
    assert jo.order == replace(before, bids=(Bid(1, 500),))


def test_the_order_of_arrival_does_not_matter(jo):
    letter = jo.get(jo.form)
    jo.reply(gmail("Bid: 1 500", letter), sent=2)
    jo.reply(gmail("", letter.replace("Hardness:", "Hardness: M 3", 1)), sent=1)
    assert (jo.order.lineups["matchday 1"].hardness, jo.order.bids) == ({Row.M: 3}, (Bid(1, 500),))


@pytest.mark.parametrize("below", ["That was silly.", "\nRound: 1\nBid: 1 500", "Bid 1 500"])
def test_text_below_a_quoted_sale_does_not_sell(jo, below):
    first = jo.text(f"Sell: {jo.star.name}")
    jo.send(first, sent=1)
    jo.send("Sell: -", sent=2)
    jo.reply(marked(first) + below)
    assert jo.order.sell == ()


def test_a_quoted_receipt_counts_only_where_it_was_changed(league, jo):
    jo.send(f"Sell: {jo.star.name}\nBid: 1 100", sent=1)
    letter = jo.get(receipt(league, jo.club.id))
    jo.send("Sell: -", sent=2)
    jo.reply(ios("", letter.replace("Bid: 1 100", "Bid: 1 150")))
    assert jo.order == Order(sell=(), bids=(Bid(1, 150),))


def test_a_quote_from_an_earlier_round_neither_counts_nor_names_the_round(league, jo):
    letter, first = jo.get(jo.form), jo.text(f"Round: 1\nTrain: {jo.star.name}")
    jo.send(first, sent=1)
    play_round(league)
    for sent, (new, old) in enumerate([("Press: One", first), ("Bid: 1 500", letter)], start=2):
        assert jo.reply(dutch_outlook(new, old), sent).state == MessageState.READ
    assert jo.order == Order(press="One", bids=(Bid(1, 500),))


def test_an_order_that_repeats_an_earlier_one_without_quoting_it_counts(league, jo):
    jo.send(f"Train: {jo.star.name}", sent=1)
    play_round(league)
    jo.reply("Here it is:\n" + jo.text(f"Train: {jo.star.name}\nBid: 1 500"))
    assert jo.order.train == (jo.star.id,)


def test_an_unknown_quote_below_an_order_is_older(jo):
    for number, program in enumerate(MAIL_PROGRAMS, start=1):
        old = jo.text(f"Sell: {jo.players[number].name}")
        message = jo.reply(program(jo.text(f"Bid: {number} 500").strip(), old), number)
        assert (message.state, jo.order) == (MessageState.READ, Order(bids=(Bid(number, 500),))), program


def test_an_unknown_quote_alone_waits_if_it_would_replace_an_order(jo):
    jo.send("Bid: 1 100", sent=1)
    message = jo.reply(gmail("", jo.text("Bid: 2 999")))
    assert ([q.hold for q in message.questions], jo.order.bids) == ([Hold.QUOTED], (Bid(1, 100),))


def test_a_message_of_the_first_format_is_not_compared_with_the_form(league, jo):
    message = jo.reply(gmail(f"Train: {jo.star.name}", jo.form))
    with league.step("Read orders") as db:
        db.get_one(Message, message.id).authors = ""
    assert review(league, message.id).reading.order == Order(train=(jo.star.id,))


def test_only_the_latest_texts_of_a_club_are_kept(league, jo):
    for number in range(12):
        jo.get(f"Letter {number}")
    with league.read() as db:
        kept = db.exec(select(SentText.text)).all()
    assert sorted(int(text.split()[-1]) for text in kept) == list(range(4, 12))


def test_the_gm_decides_on_a_quote_of_last_rounds_order_if_nothing_else_came(league, jo):
    first = jo.text(f"Train: {jo.star.name}")
    jo.send(first, sent=1)
    play_round(league)
    message = jo.reply(gmail("", first))
    assert ([question.hold for question in message.questions], jo.order) == ([Hold.ONLY_EARLIER], Order())
    inbox.decide(league, message.id, Decision.READ_QUOTES)
    assert jo.order.train == (jo.star.id,)


def test_a_whole_lineup_above_the_form_replaces_the_proposed_one(jo):
    names = [player.name for player in jo.players]
    own = f"Matchday 1\nT: {names[0]}\nV: {names[3]}\nM: {names[4]}\nS: {names[5]}"
    message = jo.reply(gmail(own, jo.get(jo.form)))
    assert (message.state, len(jo.order.lineups["matchday 1"].players)) == (MessageState.READ, 4)


def test_a_change_to_one_of_several_quoted_bids_keeps_the_others(jo):
    letter = jo.get(jo.text("# This is your order as it was understood.\nBid: 1 100\nBid: 2 200"))
    jo.reply(gmail("", letter.replace("2 200", "2 250")))
    assert jo.order.bids == (Bid(1, 100), Bid(2, 250))


def test_thanks_above_a_quoted_receipt_changes_nothing(league, jo):
    jo.send(jo.form, sent=1)
    before = jo.order
    message = jo.reply(gmail("Thanks!", jo.get(receipt(league, jo.club.id))))
    assert (message.state, message.reading.order, jo.order) == (MessageState.READ, Order(), before)
