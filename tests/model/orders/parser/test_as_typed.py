import re
import textwrap
import unicodedata

import pytest

from model.inbox.replies import line_authors
from tests.model.orders.nordstern import CLEAN, GERMAN, printed, quoted, read

swap = GERMAN.replace
OLDER = swap("Zezinho", "Emil Brandt")
SAME_ORDER = {
    "clean": CLEAN,
    "German surnames": GERMAN,
    "capitals": GERMAN.upper(),
    "small letters": GERMAN.lower(),
    "decomposed": unicodedata.normalize("NFD", CLEAN),
    "accents dropped": swap("ä", "a").replace("ü", "u").replace("Özdoğan", "Ozdogan").replace("ć", "c"),
    "accents spelt out": swap("ä", "ae").replace("ü", "ue").replace("öß", "oess").replace("æ", "ae"),
    "UTF-8 read as Windows-1252": swap("Hälter", "HÃ¤lter").replace("Kapitän", "KapitÃ¤n"),
    "initials": swap("Hälter", "U. Hälter").replace("Müllner", "J.Müllner").replace("Wróbel", "Wróbel, L."),
    "surname first": swap("Rößler", "Rößler, Arne").replace("Kjærby", "Kjærby Søren"),
    "no colons": swap(":", ""),
    "no colons, full names": CLEAN.replace(":", ""),
    "tabs": swap(": ", "\t").replace(", ", "\t"),
    "dashes": swap(": ", " - "),
    "no spaces": swap(": ", ":").replace(", ", ","),
    "no commas": swap(", ", " "),
    "no commas, full names": CLEAN.replace(", ", " "),
    "and": re.sub(r", ([^,\n]*)\n", r" und \1\n", GERMAN),
    "full stops": re.sub(r"(?m)(\S)$", r"\1.", GERMAN),
    "hard spaces": swap(" ", "\xa0"),
    "old Mac line ends": swap("\n", "\r"),
    "double spaced": swap("\n", "\n\n"),
    "all on one line": swap("\n", " "),
    "values below keywords": swap(": ", ":\n").replace("\nSturm,", "\n Sturm,"),
    "a row on each line": swap("V: Wróbel, van der Laak, ", "V: Wróbel\nV: van der Laak\nV: "),
    "bullets": swap("V: Wróbel, van der Laak, ", "V:\n- Wróbel\n- van der Laak\n- "),
    "rows as titles": swap("\nV: ", "\nAbwehr\n").replace("\nM: ", "\nMittelfeld\n"),
    "a keyword as a surname": swap("S: Sturm, Perić-Lenz, Zezinho", "S:\n  Sturm\n  Perić-Lenz\n  Zezinho"),
    "markdown": re.sub(r"(?m)^(\w+:)", r"**\1**", GERMAN).replace("Spieltag", "## Spieltag"),
    "player data": swap("Wróbel", "Wróbel (V II 5)")
    .replace("Kjærby", "Kjærby 5")
    .replace("Han\n", "Han  M II 5\n"),
    "ordinal heading": swap("Spieltag 1", "1. Spieltag: FC Nordstern - SV Aue 04"),
    "described heading": swap("Spieltag 1", "== Aufstellung für Spieltag 1 (Heimspiel gegen SV Aue 04) =="),
    "club and round in a line": swap("\nRunde: 1", ", Runde 1"),
    "points in words": swap("M 4, S 2", "4 Punkte auf Mittelfeld und 2 in den Sturm"),
    "points with a total": swap("V 2, S 1", "3 (V2, S1)").replace("M 4, S 2", "M+4 S+2"),
    "points with colons": swap("V 2, S 1", "V: 2, S: 1").replace(" M 4, S 2", "\nM: 4\nS: 2"),
    "blank sections": GERMAN + "Training:\nVerkauf:\nPresse:\n\nGruß Tom",
    "greeting": f"Hallo Kai,\nanbei mein Zug für Runde 1. Ich hoffe, es klappt!\n\n{GERMAN}Viel Erfolg!\nTom",
    "signature": f"{GERMAN}Viele Grüße\nJan Müllner\n-- \nT: +49 123 456789\nM: 0171 1234567\nwww.example.org",
    "all quoted": f"Hier noch einmal:\n\n{quoted(GERMAN)}",
    "quoted and wrapped": quoted(GERMAN).replace(", Zezinho", ",\nZezinho"),
    "older one quoted below": f"{GERMAN}\nAm 3.12.2026 um 10:00 schrieb Tom:\n{quoted(OLDER)}",
    "older one quoted above": f"On 3 Dec Tom wrote:\n{quoted(OLDER)}\n{GERMAN}",
    "older one quoted deeper": quoted(GERMAN + quoted(OLDER)),
    "older one below a divider": f"{GERMAN}\n-----Ursprüngliche Nachricht-----\nVon: Tom\nAn: Kai\n\n{OLDER}",
    "older one below headers": f"{GERMAN}\nFrom: Tom\nSent: Friday\n\n{OLDER}",
    "pasted twice": GERMAN + "\n" + GERMAN,
    **{
        f"wrapped at {n}": "\n".join(textwrap.fill(line, n) for line in CLEAN.split("\n"))
        for n in (24, 31, 40)
    },
    **{f"reflowed at {n}": textwrap.fill(CLEAN, n) for n in (50, 72)},
}


@pytest.mark.parametrize("kind", SAME_ORDER)
def test_an_order_reads_the_same_however_it_is_typed(kind):
    authors = enumerate(line_authors(SAME_ORDER[kind], "", None, is_reply=False), start=1)
    reading = read(SAME_ORDER[kind], origins={n: author.origin(read_quotes=False) for n, author in authors})
    assert reading.faults == ()
    assert printed(reading) == CLEAN


@pytest.mark.parametrize(
    ("typed", "understood"),
    [
        ("Gebot: 3 1.200", "Bid: 3 1200"),
        ("Gebot: Los 3: 1200 kKj, Los 4: 500", "Bid: 3 1200\nBid: 4 500"),
        ("Bid: lot 3 1,200", "Bid: 3 1200"),
        ("Gebot 1200 auf Los 3", "Bid: 3 1200"),
        ("Bid: 3 500\n  4 600,-", "Bid: 3 500\nBid: 4 600"),
        ("Talent: S nT 0 Jo Neu", "Talent: S Jo Neu"),
        ("Talente: Jo Neu (Sturm), Tor Ast (V)", "Talent: S Jo Neu\nTalent: V Tor Ast"),
        ("Training: Müllner +1, Heim", "Train: Jan Müllner, Max Heim"),
        ("Training: Han\nTor Lindqvist", None),
        ("Training: Han,\nTor Lindqvist", "Train: Han Ji-ho, Tor Lindqvist"),
        ("Verkauf: keine\nTransferliste: O. Brandt", "Sell: -\nList: Otto Brandt"),
        ("Gruß Tom\nVerkauf Heim", "Sell: Max Heim"),
        ("Train: Hexer", "Train: Udo Hälter"),
        (
            'Presse: Toll.\n\nHan: "Ja"\nGruß an alle\nViele Grüße\nTom',
            'Press: Toll.\n\nHan: "Ja"\nGruß an alle',
        ),
        ("Presse: Toll.\nTraining: Han", "Train: Han Ji-ho\nPress: Toll."),
        (
            "Press: Am 3. Spieltag schrieb er:\nAn: alle\nSell: Han",
            "Sell: Han Ji-ho\nPress: Am 3. Spieltag schrieb er:\nAn: alle",
        ),
        ("Press: Great.\n> old words", "Press: Great."),
        ("Spieltag 2\nHärte: M 1", "Matchday 2\nHardness: M 1"),
    ],
)
def test_the_other_lines_are_understood_or_asked_about(typed, understood):
    reading = read(f"{GERMAN}\n{typed}")
    if understood is None:
        assert [fault.line for fault in reading.faults] == [16]
    else:
        assert (reading.faults, printed(reading)) == ((), f"{CLEAN}\n{understood}\n")


@pytest.mark.parametrize(
    "text",
    [
        swap("Spieltag 1", "Spieltag 1 und 2"),
        swap("Spieltag 1", "Beide Spiele"),
        GERMAN + "Spieltag 2: wie Spieltag 1",
    ],
)
def test_one_lineup_serves_two_matches_with_home_advantage_only_in_the_home_match(text):
    reading = read(text)
    home, away = reading.order.lineups.values()
    assert (away.players, away.hardness) == (home.players, home.hardness)
    assert (sum(home.home.values()), away.home) == (6, {})
    assert [r.text for r in reading.remarks] == ["Matchday 2 is no home match, so home advantage is dropped."]


def test_the_club_is_known_from_the_address_and_the_round_from_the_matchday():
    reading = read("Matchday 3\nT: Hälter", address="Tom@Example.org")
    assert (reading.club_id, reading.round, reading.faults) == (1, 2, ())


@pytest.mark.parametrize(("subject", "number"), [("Zug Runde 2", 2), ("Re: Zug Runde 2", 1)])
def test_the_subject_gives_the_round_unless_it_is_a_reply(subject, number):
    assert read("Club: FC Nordstern\nTrain: Han", subject=subject).round == number


def test_a_short_follow_up_without_a_colon_does_not_revive_the_order_quoted_below():
    reading = read(f"Verkauf Heim\n\n{quoted(GERMAN + 'Verkauf: Han')}")
    assert printed(reading) == "Club: FC Nordstern\nRound: 1\n\nSell: Max Heim\n"


def test_two_lineups_on_one_line_stay_two():
    text = GERMAN + OLDER[OLDER.index("Spieltag") :].replace("Spieltag 1", "Spieltag 2")
    reading = read(text.replace("\n", " "))
    assert (reading.faults, reading.order) == ((), read(text).order)
