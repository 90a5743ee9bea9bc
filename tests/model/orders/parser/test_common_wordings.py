"""Common wordings are read as the plain order, and their near misses are asked about."""

import pytest

from tests.model.orders.parser.real_mails import read_mail

TWO = "Matchday 1\nELEVEN\n\nMatchday 2\nELEVEN\n"
CUP = "\nCup\nELEVEN\n"
ROWS = "Hälter - Rößler - Wróbel, van der Laak, Kjærby - Müllner, Özdoğan, Han - Sturm, Perić-Lenz, Zezinho"


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("Presse: diesmal leider nichts", "Press: -"),
        ("Presse: Leider diese Runde nicht.", "Press: -"),
        ("Presse: heute mal nix", "Press: -"),
        ("Press: nothing to report this week, sorry", "Press: -"),
        ("Presse: Diesmal leider nichts zu holen.", "Press:\n| Diesmal leider nichts zu holen."),
        (
            f"1. Aufstellungen\n{TWO}\n2. Training\nHan\n\n3) Gebote:\n1 500\n\n4. Presse\nWir kommen.",
            f"{TWO}Train: Han\nBid: 1 500\nPress: Wir kommen.",
        ),
        ("Presse: Hurra\n2. Training\nHan", "Press: Hurra\nTrain: Han"),
        ("Training:\n1. Heim\n2. Sturm", "Train: Heim, Sturm"),
        ("Training\n========\n- Han\n- Zezinho", "Train: Han, Zezinho"),
        ("Training\n--------\nHan", "Train: Han"),
        ("R1 Nordstern\n\nVerkauf: Han", "Sell: Han"),
        ("New youth player: S Jo Neu", "Talent: S Jo Neu"),
        ("Training: Han\n\nTransfers\nkeine", "Train: Han\nkeine Transfers"),
        ("Training: Han\n\n3. Transfers:\nkeine", "Train: Han\nkeine Transfers"),
        ("Training: Han, Heim (je 1 WP)", "Train: Han, Heim"),
        (f"Heim: {ROWS}", "Matchday 1\nELEVEN"),
        ("Verkauf: Han\n\nVon meinem/meiner Galaxy gesendet", "Sell: Han"),
        ("Was für eine Pleite letzte Woche!\n\nVerkauf: Han", "Sell: Han"),
        (
            f"{TWO}{CUP}\nCaptain for all games: Han",
            f"{TWO}{CUP}".replace("ELEVEN", "ELEVEN\nCaptain: Han"),
        ),
        (
            "Matchday 1\nELEVEN\nCaptain for all games: Han\n\nMatchday 2\ndito\n\nCup\ndito",
            "All matches\nELEVEN\nCaptain: Han",
        ),
        (
            f"Härte in allen Spielen: V 2\n\n{TWO}{CUP}",
            f"{TWO}{CUP}".replace("ELEVEN", "ELEVEN\nHardness: V 2"),
        ),
    ],
)
def test_a_common_wording_is_read_as_the_plain_order(text, plain):
    reading, meant = read_mail(text), read_mail(plain)
    assert (reading.order, reading.faults, meant.faults) == (meant.order, (), ())


@pytest.mark.parametrize(
    "text",
    [
        "wie unten, nur im Heimspiel Heim für Han",
        "As below, only in the home match Heim for Han",
        "bitte im Heimspiel Heim für Han, Rest wie unten.",
    ],
)
def test_a_swap_beside_as_below_changes_only_its_match(text):
    earlier = read_mail(TWO).order
    reading = read_mail(text, earlier=earlier)
    meant = read_mail("Matchday 1\nHeim statt Han", earlier=earlier)
    assert (reading.order, reading.faults) == (meant.order, ())
    assert list(reading.order.lineups) == ["matchday 1"]


@pytest.mark.parametrize(
    "text",
    [
        "R2 Nordstern\n\nVerkauf: Han",
        "R1 Entwurf\n\nVerkauf: Han",
        "2. Verkauf vielleicht\nHan",
        "2. Gebot: 1 500",
        "1. Gebot: 450",
        "1 Gebot: 3 400",
        "Gebote:\n1. 3 400\n2. 4 300",
        "Verkauf:\n========\nHan",
        "Verkauf: Han (je 1 WP)",
        "Transfers\nkeine\nVerkauf: Han",
        "Verkauf: Han\nbitte im Pokal",
        f"{TWO}Captain: Sturm\n{CUP}\nCaptain for all games: Han",
        f"{TWO}{CUP}\nCaptain for both games: Han",
    ],
)
def test_a_near_miss_is_asked_about(text):
    reading = read_mail(text)
    assert reading.faults
    assert not reading.order.sell
    assert not reading.order.bids
