"""Only known chat leaves an instruction alone, and everyday wordings need no question."""

import pytest

from tests.model.orders.nordstern import printed
from tests.model.orders.parser.real_mails import read_mail


@pytest.mark.parametrize("instruction", ["Training: Heim", "Verkauf: Heim", "Gebot: 1 500"])
@pytest.mark.parametrize(
    "text",
    [
        "Das hat Zeit bis Pfingsten.",
        "Das ist schon fürs neue Jahr gedacht.",
        "Ich hoffe, du nimmst das nicht ernst.",
        "Gruß Tom\nWar ein Scherz",
        "Den zweiten kannst du weglassen.",
        "PS: Mach das Doppelte draus.",
        "Kannst du damit bis nach meinem Urlaub warten?",
        "Ich bin im Urlaub, also fällt die Versteigerung für mich aus.",
    ],
)
def test_unknown_text_in_the_next_paragraph_holds_an_instruction_up(instruction, text):
    reading = read_mail(f"{instruction}\n\n{text}")
    assert len(reading.faults) == 1
    assert not reading.order.given_kinds()


@pytest.mark.parametrize(
    "text",
    [
        "Verkauf: Heim\n\nSpieltag 1\nELEVEN\n\nAch Quatsch, der Junge bleibt.",
        "Mein Sohn schlägt folgendes vor.\n\nSpieltag 1\nELEVEN\n\nVerkauf: Heim",
        "Ein Entwurf, der richtige kommt Freitag.\n\nSpieltag 1\nELEVEN\n\nVerkauf: Heim",
        "Mein Plan für den Sommer sieht so aus.\n\nVerkauf: Heim",
    ],
)
def test_unknown_text_above_or_far_below_a_sale_holds_it_up(text):
    reading = read_mail(text)
    assert reading.faults
    assert reading.order.sell is None


@pytest.mark.parametrize(
    "text", ["Den Beitrag habe ich gestern überwiesen.", "Wann ist der ZAT?", "Ich hoffe, es reicht."]
)
def test_chat_on_a_known_topic_is_a_message(text):
    reading = read_mail(f"Gebot: 1 500\n\n{text}")
    assert not reading.faults
    assert [message.text for message in reading.messages] == [text]
    assert "Bid: 1 500" in printed(reading)


def test_a_mail_of_unknown_text_may_take_back_a_bid():
    earlier = read_mail("Gebot: 1 500").order
    assert "Bid: 1 500" in read_mail("Das wird mir zu teuer.", earlier=earlier).faults[0].text


@pytest.mark.parametrize(
    "line", ["Kai, schick mir die Kontonummer.", "Für den Stürmer bis 800.", "Das bleibt unter uns."]
)
def test_a_press_text_ends_where_its_voice_changes(line):
    reading = read_mail(f"Presse: Wir greifen an!\n{line}")
    assert (reading.order.press, len(reading.faults)) == ("Wir greifen an!", 1)
    barred = read_mail(f"Presse: Wir greifen an!\n| {line}")
    assert read_mail(printed(barred)).order == barred.order


@pytest.mark.parametrize(
    "press", ['Der Trainer: "Das war gut,\nich bin stolz."', "Ich bin froh.\nMein Dank gilt allen."]
)
def test_a_quotation_or_a_text_in_the_first_person_stays_press(press):
    assert read_mail(f"Presse: {press}").order.press == press


def test_the_managers_name_is_no_part_of_a_press_text():
    assert read_mail("Presse: Auf geht es.\n\nTom", sender="Tom Test").order.press == "Auf geht es."


@pytest.mark.parametrize(
    ("text", "means"),
    [
        ("Sell Heim if we lose to TuS Elm", "Sell: Heim if Matchday 2 lost"),
        ("Sell Heim unless we beat TuS Elm", "Sell: Heim unless Matchday 2 won"),
        ("Sollten wir im Pokal verlieren, verkaufe ich Heim.", "Sell: Heim if Cup lost"),
        ("Verkauf: Heim bei Niederlage gegen TuS Elm", "Sell: Heim if Matchday 2 lost"),
        *(
            (
                f"Spieltag 2\nELEVEN\nHärte: V 1\nBei Niederlage gegen SV Aue 04 {points}",
                "Matchday 2\nELEVEN\nHardness: V 1\nHardness: V 3 if Matchday 1 lost",
            )
            for points in ("Härte V 3", "Härte: V 3")
        ),
        ("Training bekommt Heim.\n\nBis zum nächsten Mal\nTom", "Train: Heim"),
        ("für alle drei Partien:\nELEVEN", "All matches\nELEVEN"),
        ("Trainiert wird Heim.", "Train: Heim"),
        ("Anbei die Aufstellung, gilt für alle Spiele:\n\nELEVEN", "All matches\nELEVEN"),
        ("same eleven for all three games please:\nELEVEN", "All matches\nELEVEN"),
        ("Aufstellung für beide Ligaspiele:\nELEVEN", "Matchday 1 + 2\nELEVEN"),
        ("Sp. 2\nELEVEN", "Matchday 2\nELEVEN"),
        ("Spieltag 1\nELEVEN\nPokal: dito, nur Heim im Tor", "Matchday 1\nELEVEN\nCup\nELEVEN Hälter>Heim"),
        ("Für Otterberger biete ich 520 kKj.", "Bid: 1 520"),
        ("Bid: lot 1, 400k", "Bid: 1 400"),
        (
            "Gebot: 500 auf Otterberger, falls ich den nicht bekomme 400 auf Quast",
            "Bid: 1 500\nBid: 2 400 unless lot 1 won",
        ),
        ("Ich möchte ein Talent entdecken: Stürmer, Name Jo Neu", "Talent: S Jo Neu"),
        ("Train: Heim\nNo bids this time.", "Train: Heim\nBid: -"),
        ("Passt so, nur Training: Heim", "Train: Heim"),
        ("Training: Heim\n\nGruß\nTom\nLeiter Verkauf\nMuster GmbH, Hauptstr. 3, 12345 Aue", "Train: Heim"),
    ],
)
def test_an_everyday_wording_is_understood(text, means):
    reading = read_mail(text)
    assert not reading.faults
    assert printed(reading) == printed(read_mail(means))


@pytest.mark.parametrize("text", ["Gebot: 1 2k", "Spieltag 1\nELEVEN\n\ngilt für alle Spiele:"])
def test_a_wording_with_two_meanings_is_asked_about(text):
    assert read_mail(text).faults


def test_text_that_places_somebody_under_a_lineup_is_asked_about():
    assert read_mail("Spieltag 1\nELEVEN\n\nHinten bitte einen mehr, vorne einen weniger.").faults
