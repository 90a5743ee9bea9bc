"""An invented club with names that are hard to read: accents, namesakes, and surnames that are keywords."""

from engine.players import Player
from model.orders.format import print_order
from model.orders.name_matching import labels
from model.orders.parser.context import ClubFacts, ClubMatch, ParserContext
from model.orders.parser.parse import OrderText, read_order

SQUAD = tuple(
    Player(number, name, rows, 2, 5)
    for number, (name, rows) in enumerate(
        [
            ("Udo Hälter", "T"),
            ("Arne Rößler", "A"),
            ("Łukasz Wróbel", "V"),
            ("Piet van der Laak", "V"),
            ("Søren Kjærby", "V"),
            ("Jan Müllner", "M"),
            ("İlhan Özdoğan", "M"),
            ("Han Ji-ho", "M"),
            ("Kurt Sturm", "S"),
            ("Đuro Perić-Lenz", "S"),
            ("Zezinho", "S"),
            ("Otto Brandt", "V"),
            ("Emil Brandt", "S"),
            ("Tor Lindqvist", "M"),
            ("Max Heim", "M"),
            ("Sean O'Dell, Jr.", "T"),
        ],
        1,
    )
)
MATCHES = {
    1: (ClubMatch("matchday 1", "SV Aue 04", True), ClubMatch("matchday 2", "SV Aue 04", False)),
    2: (ClubMatch("matchday 3", "SV Aue 04", True),),
}
CLUB = ClubFacts(1, "FC Nordstern", SQUAD, MATCHES, "Tom Weber", ("tom@example.org",), {"hexer": 1})
OTHER = ClubFacts(2, "SV Aue 04", (Player(40, "Rolf Anders", "T", 1, 3),), MATCHES)
CONTEXT = ParserContext(1, (CLUB, OTHER), lots=(1, 2, 3, 4), team_size=11)

CLEAN = """\
Club: FC Nordstern
Round: 1

Matchday 1
T: Udo Hälter
A: Arne Rößler
V: Łukasz Wróbel, Piet van der Laak, Søren Kjærby
M: Jan Müllner, İlhan Özdoğan, Han Ji-ho
S: Kurt Sturm, Đuro Perić-Lenz, Zezinho
Hardness: V 2, S 1
Home: M 4, S 2
Captain: Udo Hälter
Specialists: Jan Müllner, İlhan Özdoğan, Kurt Sturm
"""
GERMAN = """\
Verein: FC Nordstern
Runde: 1

Spieltag 1
T: Hälter
A: Rößler
V: Wróbel, van der Laak, Kjærby
M: Müllner, Özdoğan, Han
S: Sturm, Perić-Lenz, Zezinho
Härte: V 2, S 1
Heimvorteil: M 4, S 2
Kapitän: Hälter
Schützen: Müllner, Özdoğan, Sturm
"""


def read(text, **about):
    return read_order(OrderText(text, **about), CONTEXT)


def printed(reading):
    return print_order(reading.order, CLUB.name, reading.round, labels(SQUAD), reading.changes)


def quoted(text):
    return "".join(f"> {line}\n" for line in text.splitlines())
