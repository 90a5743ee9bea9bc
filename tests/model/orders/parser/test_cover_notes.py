"""The words around an order need no question if all are known. One further word brings the question back."""

import pytest

from tests.model.orders.parser.real_mails import read_mail

COVER_NOTES = [
    "Hier mein Zug, hab direkt ins Formular geschrieben.",
    "Anbei mein Zug als Word-Datei.",
    "Hier der ausgefüllte Bogen:",
    "Zug Nordstern Runde 1",
    "Please find my orders below.",
    "Sorry this is a bit late. Orders for round 1:",
    "Frohes neues Jahr erstmal!",
    "Ansonsten alles wie vorgeschlagen.",
    "Hatte ich vergessen.",
    "Hier kommt der Zug vom FC Nordstern für die 1. Runde.",
    "My orders are as follows.",
    "Anbei.",
    "Der Zug hängt an.",
    "My orders are in the attached PDF.",
    "Wie immer als Tabelle.",
    "Formular ausgefüllt im Anhang.",
    "Changes made inline.",
    "Aufstellungen sind ok so.",
    "Kann so bleiben, danke!",
    "So, das sollte es sein.",
    "Komm gut ins neue Jahr!",
    "Danke für die ganze Arbeit!",
    "Sorry for the hassle",
    "Page 1 of 1",
]
NEWS = ["Das 0:3 letzte Runde war ja bitter, aber jetzt wird angegriffen.", "What a painful defeat that was!"]
TRADE = "Sell: Heim, Han\nBid: 1 500; 2 300"


@pytest.mark.parametrize("text", [*COVER_NOTES, *NEWS])
def test_a_cover_note_or_a_comment_on_a_result_holds_nothing_up(text):
    earlier = read_mail("Pokal\nELEVEN").order
    reading = read_mail(f"Hallo nochmal,\n\n{text}\n\nVerkauf: Heim", earlier=earlier)
    assert (reading.order, reading.faults) == (read_mail("Sell: Heim").order, ())
    assert bool(reading.messages) == (text in NEWS)


@pytest.mark.parametrize("word", ["nicht", "vielleicht", "nächste", "Entwurf", "later", "kubazo"])
@pytest.mark.parametrize("text", [*COVER_NOTES, *NEWS])
def test_one_further_word_makes_it_a_question(text, word):
    known = text.split()
    for place in range(1, len(known) + 1):
        reading = read_mail(f"Verkauf: Heim\n\n{' '.join([*known[:place], word, *known[place:]])}")
        assert (bool(reading.faults), reading.order.sell) == (True, None), place


def test_a_comment_on_a_result_under_a_press_text_may_be_more_of_it():
    (fault,) = read_mail("Presse: Wir greifen an.\n\nDie Niederlage war bitter.").faults
    assert "may be press text" in fault.text


@pytest.mark.parametrize(
    ("earlier", "text", "means"),
    [
        ("", "Hallo Kai, bitte Heim trainieren", "Train: Heim"),
        ("Pokal\nELEVEN", "Aufstellung bleibt wie unten. Training: Heim und Han", "Train: Heim, Han"),
        ("", "Training Heim und Han, Rest passt so", "Train: Heim, Han"),
        (
            "",
            "Ich bin im Urlaub. Bitte als Dauerzug verwenden:\nTraining: Heim",
            "Standing order\nTrain: Heim",
        ),
        ("", "Spieltag 1\nELEVEN\nHV: je 2", "Matchday 1\nELEVEN\nHome: V 2, M 2, S 2"),
        ("", "Gebot: nix\nVerkauf: diesmal keiner\nPresse: entfällt", "Bid: -\nSell: -\nPress: -"),
        ("", "Nothing to sell this week.", "Sell: -"),
        ("", "Härte im Heimspiel: V 2\nHärte im Pokal: S 1", "Matchday 1\nHardness: V 2\nCup\nHardness: S 1"),
        ("", "Falls Han im Pokal gesperrt ist, spielt Heim.", "Cup\nSubstitute: Heim for Han"),
        (
            "",
            "Alle Spiele\nELEVEN\n\nHärte im Pokal: V 2",
            "Matchday 1 + 2\nELEVEN\nCup\nELEVEN\nHardness: V 2",
        ),
        ("Bid: 1 500", "Kleine Korrektur: ich erhöhe mein Gebot auf 520. Rest bleibt.", "Bid: 1 520"),
        (TRADE, "Ich habe es mir anders überlegt: Heim bitte doch nicht verkaufen.", "Sell: Han"),
        ("Sell: Heim", "Please cancel the sale of Heim.", "Sell: -"),
        (TRADE, "Ich ziehe mein Gebot auf Otterberger zurück.", "Bid: 2 300"),
        ("Bid: 1 500", "Gebot bitte streichen", "Bid: -"),
        ("", "Ups, Härte vergessen:\n\nPokal\nHärte: V 2", "Cup\nHardness: V 2"),
        ("", "Dazu noch:\nGebot: 1 500", "Bid: 1 500"),
        (
            "",
            "Pokal\nELEVEN\nSollte Han gesperrt sein, spielt Heim.",
            "Cup\nELEVEN\nSubstitute: Heim for Han",
        ),
        ("", "Cup\nELEVEN\nShould Han be injured, Heim plays.", "Cup\nELEVEN\nSubstitute: Heim for Han"),
    ],
)
def test_an_instruction_beside_chat_or_a_withdrawal_is_read(earlier, text, means):
    reading = read_mail(text, earlier=read_mail(earlier).order)
    assert (reading.faults, reading.order) == ((), read_mail(means).order)


def test_news_in_the_line_of_an_instruction_reaches_the_gm():
    reading = read_mail("Bitte Heim trainieren. Wann ist der ZAT?")
    assert (reading.order, reading.faults) == (read_mail("Train: Heim").order, ())
    assert [each.text for each in reading.messages] == ["Wann ist der ZAT?"]


@pytest.mark.parametrize(
    ("earlier", "text"),
    [
        ("", "Kurze Frage: Heim verkaufen"),
        ("", "Heim verkaufen, mal sehen"),
        ("", "Verkauf: Heim, Versteigerung"),
        ("", "Transfermarkt: Heim verkaufen"),
        ("", "Hallo Kai, soll ich Heim verkaufen"),
        ("", "Lieber Han, Heim verkaufen"),
        ("", "Heim verkaufen, wann ist der ZAT?"),
        ("", "Spieltag 1\nELEVEN\nHärte: je 2"),
        ("", "Spieltag 1\nELEVEN\nHärte im Pokal: V 2\nKapitän: Han"),
        ("", "Alle Spiele\nELEVEN\n\nIf Han is injured in the first match, Heim plays."),
        ("", "Der Zug hängt an.\n\nTraining: Heim"),
        ("", "Wie immer als Tabelle.\n\nTraining: Heim"),
        ("", "Verkauf: Heim\nUps"),
        ("", "Sollte Han nicht gesperrt sein, spielt Heim."),
        (TRADE, "Dazu noch:\nGebot: 3 400"),
        (TRADE, "Verkauf vergessen"),
        (TRADE, "Zezinho nicht verkaufen"),
        (TRADE, "Heim nicht verkaufen, falls ich Los 1 bekomme"),
        (TRADE, "Heim nicht verkaufen. Han nicht verkaufen."),
        (TRADE, "Ich ziehe mein Gebot zurück."),
        (TRADE, "Gebot auf Los 3 streichen"),
    ],
)
def test_what_has_two_meanings_there_is_asked_about(earlier, text):
    reading = read_mail(text, earlier=read_mail(earlier).order)
    assert reading.faults
    assert reading.order.sell is reading.order.bids is None
