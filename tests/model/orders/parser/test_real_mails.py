"""Whole mails give the order that they mean, and foreign text never turns a good order into another."""

import random
import re
from pathlib import Path

import pytest

import model.orders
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
FRAMES = ["{}", "{}.", "{}?", "({})", "PS: {}", "Wegen Urlaub {}", "Danke, {}", "Hallo {}", "Vertraulich {}"]
HARMLESS = [
    "Hallo zusammen",
    "Vielen Dank für die Auswertung!",
    "Viele Grüße",
    "Von meinem iPhone gesendet",
    "Ich bin im Juli drei Wochen im Urlaub.",
    "Meine neue Adresse ist tom@example.net",
    "Can you send me the rules again?",
    "Tel. 030 1234567",
    "Muster GmbH, Hauptstr. 3, 12345 Aue",
    "This message is confidential. Please delete it if you are not the intended recipient.",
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


def made_up_words(dice):
    """Words that stand nowhere in the source of the reader, and so in none of its lists."""
    source = "".join(
        path.read_text("utf-8") for path in Path(model.orders.__file__).parent.rglob("*.py")
    ).lower()
    words = ("".join(dice.choice("bdfgklmprtwz") + dice.choice("aeiou") for _ in range(3)) for _ in range(80))
    return [word for word in words if word not in source]


def test_a_made_up_sentence_is_always_asked_about_and_no_trade_counts_beside_it():
    dice = random.Random(15)
    words = made_up_words(dice)
    for _ in range(150):
        sentence = " ".join(dice.sample(words, dice.randint(3, 6)))
        sentence = dice.choice(FRAMES).format(dice.choice([sentence, sentence.capitalize()]))
        text = with_foreign_text(dice, sentence)[1]
        reading = read_mail(text)
        assert reading.faults, text
        if re.search(rf"(?m)^{re.escape(sentence)}$", text):
            assert reading.order.sell is reading.order.listed is reading.order.bids is None, text


@pytest.mark.parametrize("line", HARMLESS)
def test_one_made_up_word_anywhere_in_a_harmless_line_makes_it_a_question(line):
    dice, mail = random.Random(16), "Verkauf: Heim\n\nGruß Tom\n\n{}"
    assert read_mail(mail.format(line)).faults == ()
    known = line.split()
    for place in range(len(known) + 1):
        foreign = "".join(dice.choice("bgkpz") + dice.choice("aou") for _ in range(4))
        reading = read_mail(mail.format(" ".join([*known[:place], foreign, *known[place:]])))
        assert (bool(reading.faults), reading.order.sell) == (True, None), place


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
