"""Mails that could be read as another order than was meant."""

import pytest

from model.clubs.clubs import Contact, edit_club
from model.inbox import actions as inbox
from model.inbox.forms import receipt
from model.inbox.known_texts import keep_sent_text
from model.inbox.mail_message import Mail
from model.inbox.review import review
from model.orders.order import Bid, Order
from tests.model.inbox.mail_programs import gmail
from tests.model.inbox.posting import Manager, day
from tests.model.orders.parser.real_mails import read_mail


@pytest.mark.parametrize(
    "text",
    [
        "Training: Han\n\nUnd das hier erst zum Saisonende.\n\nVerkauf: Heim",
        "Verkauf: Heim\n\nDer geht für 400 an Thomas, ist so abgesprochen.",
        "Training: Han\n\nZur Not, damit das Geld reicht\n\nVerkauf: Heim",
        "Train: Han\n\nPlan B\n\nSell: Heim",
        "Bid: 1 500\nBid: 2 450\n\nOne is enough.",
        "Gebot: 1 500\nGebot: 2 450\n\nIch will aber höchstens einen von beiden.",
        "Hallo Gerd, schon mal für die zweite Runde, da bin ich weg:\n\nVerkauf: Heim",
        "Sell: Heim\n\nDepends on the result really.",
        "Verkauf: Heim\n\nGruß Tom\n\nWarte bitte noch eine Woche.",
        "Verkauf: (Heim)",
        "Talent: M Name egal",
        "Changed my mind, he stays.",
        "Für den Quast würde ich 900 hinlegen.",
        "# M II 4   Max Heim  verkaufen",
    ],
)
def test_text_that_may_limit_or_give_a_trade_is_asked_about(text):
    reading = read_mail(text)
    assert reading.faults
    assert reading.order.sell is reading.order.bids is reading.order.talents is None


@pytest.mark.parametrize(
    "text",
    [
        "Verkauf: Heim\n\nWann kommt das Heft?",
        "Verkauf: Heim\n\nWann ist Sommerpause? Ich bin im Juli drei Wochen weg.",
        "Verkauf: Heim\n\nMeine neue Adresse ist Hauptstraße 112.",
        "Die Kinder waren krank. Hier mein Zug:\n\nVerkauf: Heim",
    ],
)
def test_news_beside_a_sale_is_a_message(text):
    reading = read_mail(text)
    assert (reading.faults, len(reading.order.sell), len(reading.messages)) == ((), 1, 1)


@pytest.mark.parametrize(
    "rest",
    [
        "\n\nOh and 700 for Otterberger please.",
        " 700 for Otterberger.",
        "\n\nOtterberger wäre mir 650 wert.",
        "\n\nGerd, can you resend my sheet?",
        "\n\nÜbrigens Gerd, meine neue Handynummer ist 0171 5551234.",
        "\n\nIm Pokal bitte Heim ins Tor.",
    ],
)
def test_words_for_the_gm_are_not_printed_as_press_text(rest):
    reading = read_mail(f"Press: We fear nobody.{rest}")
    assert (reading.order.press, len(reading.faults)) == ("We fear nobody.", 1)


@pytest.mark.parametrize(
    "text",
    [
        "Ich biete 600 auf Otterberger. Wenn ich den nicht kriege, 450 auf Los 2.",
        "Bid 600 for lot 1, failing that 450 for lot 2",
    ],
)
def test_an_either_or_bid_in_sentences(text):
    assert read_mail(text).order == read_mail("Bid: 1 600\nBid: 2 450 unless lot 1 won").order


def test_the_opponents_names_head_the_columns_of_a_table():
    table = read_mail("      | SV Aue 04 | TuS Elm\nHärte | V 1 | S 2")
    assert table.order == read_mail("Matchday 1\nHardness: V 1\nMatchday 2\nHardness: S 2").order


@pytest.mark.parametrize(("answer", "lots"), [(0, [1, 2]), (1, [2])])
def test_the_gm_says_whether_an_addition_replaces_the_earlier_bids(answer, lots):
    text, earlier = "Nachtrag:\n\nGebot: 2 300", Order(bids=(Bid(1, 500),))
    asked = read_mail(text, earlier=earlier)
    assert asked.order == Order()
    corrections = asked.corrected_by(asked.faults[0].choices[answer].edits)
    settled = read_mail(text, earlier=earlier, corrections=corrections)
    assert (settled.faults, [bid.lot for bid in settled.order.bids]) == ((), lots)


def test_a_mail_without_an_instruction_may_take_back_a_sale():
    text, earlier = "Das vorhin war ein Versehen.", Order(sell=(1,))
    asked = read_mail(text, earlier=earlier)
    withdrawn, message = (
        read_mail(text, earlier=earlier, corrections=asked.corrected_by(choice.edits))
        for choice in asked.faults[0].choices[:2]
    )
    assert (withdrawn.faults, withdrawn.order.sell) == ((), ())
    assert (message.faults, message.order, len(message.messages)) == ((), Order(), 1)


def test_the_receipt_quotes_a_line_of_which_the_gm_left_out_a_part(league):
    jo = Manager(league)
    sent = jo.send(f"Train: {jo.players[5].name}, Xyzzy")
    inbox.accept_choice(league, sent.id, sent.reading.faults[0].choices[-1])
    assert "Xyzzy" in receipt(league, jo.club.id)


class Seller(Manager):
    def __init__(self, league):
        super().__init__(league)
        edit_club(league, self.club.id, manager=Contact("Jo Muster", "jo@example.org"))

    def reply(self, new, letter, old="", changed=""):
        keep_sent_text(self.league, self.club.id, letter)
        text = gmail(new, letter.replace(old, changed))
        (arrival,) = inbox.receive(self.league, [Mail("r", text, "jo@example.org", "Jo", "Re: x", day(9))])
        return review(self.league, arrival.message_id)


@pytest.mark.parametrize("left", ["", "  Sell:\n"])
def test_a_sale_that_is_deleted_from_the_receipt_is_asked_about(league, left):
    jo = Seller(league)
    star = jo.players[5].name
    jo.send(f"Train: {jo.players[6].name}\nSell: {star}\nPress: We win.", sent=1)
    reply = jo.reply("", receipt(league, jo.club.id), f"  Sell: {star}\n", left)
    (fault,) = reply.reading.faults
    inbox.accept_choice(league, reply.id, fault.choices[0])
    assert jo.order.sell == ()


@pytest.mark.parametrize(
    ("words", "counts"),
    [
        ("Passt so!", True),
        ("Kann so bleiben, danke!", True),
        ("Aufstellungen sind ok so.", True),
        ("Das ist nicht ok so.", False),
        ("s.u.", True),
        ("Danke!", False),
        ("Bitte nicht wie unten", False),
    ],
)
def test_the_untouched_form_counts_only_if_the_manager_says_so(league, words, counts):
    jo = Seller(league)
    jo.reply(words, jo.form)
    assert bool(jo.order.lineups) == counts


def test_an_instruction_beside_a_comment_of_the_form_is_asked_about(league):
    jo = Seller(league)
    assert jo.reply("see below", jo.form, "against", "hardness 3 here, against").reading.faults
