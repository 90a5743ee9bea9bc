"""Whole mails give the order that they mean, and foreign text never turns a good order into another."""

import random

import pytest

from model.orders.parser.notes import AnswerRole
from tests.model.orders.nordstern import printed
from tests.model.orders.parser.real_mails import MAILS, read_mail, spelt_out

GOOD = [
    "Spieltag 1\nELEVEN\nHärte: V 2\nHV: 0-0-0-4-2\n\nSpieltag 2: dito\n\nTraining: Heim\nVerkauf: Otto Brandt\n"
    "Talent: S Jo Neu\nGebot: 2 300",
    "Matchday 1\nELEVEN\nCaptain: Hälter\n\nSell: Emil Brandt, Heim\n\nBid: 1 500\nBid: 3 200\n\nBest wishes\nTom",
    "Hallo,\n\nTraining:\nHeim\nLindqvist\n\nHeimspiel:\nELEVEN\n\nTransferliste: Zezinho",
]
SENTENCES = [
    "Das Wetter hier ist scheußlich.",
    "Kannst du mir das Heft noch einmal schicken?",
    "Ma grand-mère habite à Lyon.",
    "my cat has chewed the cable",
    "Viele Grüße",
    "Von meinem iPhone gesendet",
    "1 2 3",
]
QUOTE_HEADERS = [
    "Op 3 dec. 2026 om 10:00 schreef Tom <tom@example.org>:",
    "Le 3 déc. 2026 à 10:00, Tom a écrit :",
    "-------- Oorspronkelijk bericht --------",
]
LIMITS = [
    "nur wenn der Preis stimmt",
    "(falls das erlaubt ist)",
    "Nur falls ich kein Geld mehr habe:",
    "unless you think it is silly",
    "bei Rückstand",
    "aber erst nächste Runde",
    "doch nicht",
    "vielleicht",
    "oder auch nicht",
    "only if it rains",
]


@pytest.mark.parametrize("name", MAILS)
def test_a_mail_gives_the_order_it_means_and_asks_only_what_it_must(name):
    mail = MAILS[name]
    reading, clean = read_mail(mail["text"]), read_mail(mail["means"])
    assert printed(reading) == printed(clean)
    assert (len(reading.faults), bool(reading.messages)) == (
        mail.get("asks", False),
        mail.get("message", False),
    )


def with_foreign_text(dice, foreign):
    order = spelt_out(dice.choice(GOOD))
    lines = order.split("\n")
    place = dice.choice([n for n, line in enumerate(lines) if line and line != "Tom"])
    how = dice.choice(["{foreign}\n{line}", "{line}\n{foreign}", "{line} {foreign}", "{line}, {foreign}"])
    how = how.replace("\n", dice.choice(["\n", "\n\n"]))
    lines[place] = how.format(line=lines[place], foreign=foreign)
    return order, "\n".join(lines)


def test_foreign_text_gives_the_same_order_or_a_fault():
    dice = random.Random(13)
    for _ in range(400):
        order, text = with_foreign_text(dice, dice.choice([*SENTENCES, *QUOTE_HEADERS, *LIMITS]))
        reading = read_mail(text)
        assert reading.faults or reading.order == read_mail(order).order, text


def test_words_that_limit_an_instruction_are_always_a_fault():
    dice = random.Random(14)
    for _ in range(300):
        text = with_foreign_text(dice, dice.choice(LIMITS))[1]
        assert read_mail(text).faults, text


@pytest.mark.parametrize("limit", LIMITS)
@pytest.mark.parametrize(
    "layout", ["{}\nVerkauf: Heim", "Verkauf: Heim {}", "Verkauf: Heim, {}", "Verkauf: Heim\n{}"]
)
def test_a_limited_sale_counts_neither_at_once_nor_by_a_skip_nor_by_a_recommended_answer(layout, limit):
    text = layout.format(limit)
    reading = read_mail(text)
    assert reading.order.sell is None
    assert [line.number for line in reading.uncounted] == [line.number for line in reading.lines]
    for choice in reading.faults[0].choices:
        if choice.role != AnswerRole.OTHER:
            assert read_mail(text, corrections=reading.corrected_by(choice.edits)).order.sell is None
