"""Known words are shuffled around each instruction that cannot be taken back. Only what is listed here may count."""

import random
from dataclasses import replace

import pytest

from model.orders.kinds import ORDER_KINDS
from tests.model.orders.parser.real_mails import LEAGUE, read_mail

EVERY_KIND = replace(LEAGUE, kinds_on=frozenset(ORDER_KINDS.values()))
GERMAN = ["ich", "wir", "will", "soll", "möchte", "würde gerne", "wird", "werden", "kommt", "geht"]
ENGLISH = ["I", "we", "will", "would like to", "want to", "goes"]
ORDERS = {
    ("Heim", "verkaufen"): [
        *("Heim verkaufen wir", "wir verkaufen Heim", "möchte Heim verkaufen", "ich möchte Heim verkaufen"),
        *("wir möchte Heim verkaufen", "ich will Heim verkaufen", "ich würde gerne Heim verkaufen"),
    ],
    ("Heim", "verkauft"): ["Heim soll verkauft werden"],
    ("Heim", "an die NL"): [
        *("Heim soll an die NL", "Heim kommt an die NL", "Heim geht an die NL"),
        *("an die NL kommt Heim", "an die NL geht Heim"),
    ],
    ("Heim", "auf die TL"): [
        "Heim soll auf die TL",
        "Heim kommt auf die TL",
        "Heim geht auf die TL",
        "auf die TL kommt Heim",
    ],
    ("Otterberger", "500"): [],
    ("biete", "500 auf Los 1"): ["ich biete 500 auf Los 1"],
    ("Trainer", "entlassen"): [],
    ("sell", "Heim"): [
        f"{who} {verb}sell Heim"
        for who in ("I", "we")
        for verb in ("", "will ", "would like to ", "want to ")
    ],
}
FINAL = [
    "Heim verkaufen",
    "Transferliste: Heim",
    "ich biete 500 auf Los 1",
    "Handel: Heim an TuS Elm für 300",
    "den Trainer entlassen",
    "Han doch nicht verkaufen",
    "Gebot streichen",
]


def read(text):
    return read_mail(text, EVERY_KIND, earlier=read_mail("Sell: Han\nBid: 2 300").order)


def counts(text):
    return bool(read(text).order.given_kinds())


@pytest.mark.parametrize("words", ORDERS, ids=" ".join)
def test_pronouns_and_verbs_make_an_order_only_in_a_known_sentence(words):
    dice, fillers = random.Random(1), ENGLISH if "sell" in words else GERMAN
    chosen = ([*words, *dice.sample(fillers, dice.randint(1, 2))] for _ in range(60))
    sentences = {" ".join(dice.sample(each, len(each))) for each in chosen}
    assert set(filter(counts, sentences | set(ORDERS[words]))) == set(ORDERS[words])


@pytest.mark.parametrize("instruction", FINAL)
def test_a_hedge_a_correction_or_a_lead_in_holds_trade_up(instruction):
    assert counts(f"Hallo Kai,\nhier mein Zug:\n{instruction}\nDanke, bis bald")
    below = ["mal sehen", "Naja.", "hoffentlich", "Ich habe mich vertippt", "Korrektur:"]
    above = ["Sag mal:", "Kurze Frage:", "Ab Juli bin ich weg:", "Das war ein Debakel:", "ist das mein Zug"]
    above += ["dein Zug:", "die Anweisungen von dir:", "mit Glück ein Sieg", "otherwise"]
    beside = [
        *below,
        "Runde 1",
        "bis nächste Runde",
        "wie letzte Runde",
        "aber ohne Gebot",
        "aber Los 3 90",
        ";-)",
    ]
    texts = [f"{instruction}{gap}{each}" for each in below for gap in ("\n", "\n\n")]
    texts += [f"{each}{gap}{instruction}" for each in above for gap in (" ", "\n")]
    texts += [f"{instruction}, {each}" for each in beside]
    assert [text for text in texts if counts(text) or not read(text).faults] == []


@pytest.mark.parametrize(
    "text",
    [
        "Heim will auf die Transferliste",
        "Heim möchte verkauft werden",
        "kommt Heim auf die Transferliste",
        "verkaufe ich Heim",
        "will I sell Heim",
        "Heim (verkaufen)",
        "Heim verkaufen ;-)",
        "Otterberger will 500",
        "Gebot Los 1 500 soll Los 2 300 werden",
        "sell Heim, Sturm und Zezinho trainieren",
        "Heim trainieren, Sturm und Zezinho verkaufen",
        "Verkauf: Heim\nKorrektur: Zezinho verkaufen",
        "Verkauf: Heim\n\nPlease do not use this message, it is confidential.",
    ],
)
def test_known_words_with_another_meaning_are_asked_about(text):
    assert read(text).faults
    assert not counts(text)


@pytest.mark.parametrize(
    ("text", "means"),
    [
        ("Außerdem verkaufe ich Heim.", "Sell: Heim"),
        ("Diese Runde biete ich 500 auf Los 1", "Bid: 1 500"),
        ("Auf Los 1 möchte ich 500 bieten", "Bid: 1 500"),
        ("Falls wir im Pokal verlieren, kommt Heim auf die Transferliste", "List: Heim if Cup lost"),
        ("Sell Heim and Han, train Zezinho", "Sell: Heim, Han\nTrain: Zezinho"),
        ("Training Heim, Han; Zezinho verkaufen", "Train: Heim, Han\nSell: Zezinho"),
        ("Kleine Änderung:\nVerkauf: Heim", "Sell: Heim"),
        ("Ich hoffe, es geht dir gut.\nVerkauf: Heim", "Sell: Heim"),
        ("Training: Heim\nMal sehen.", "Train: Heim"),
    ],
)
def test_a_plain_sentence_needs_no_gm(text, means):
    reading = read_mail(text)
    assert (reading.order, reading.faults, reading.messages) == (read_mail(means).order, (), ())
