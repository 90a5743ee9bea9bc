"""The mails of `mails.toml`, and the league in which they are read."""

import re
import tomllib
from dataclasses import replace
from pathlib import Path

from engine.match.setup import Lineup
from engine.players import Row
from model.orders.parser.context import ClubFacts, ClubMatch
from model.orders.parser.parse import OrderText, read_order
from tests.model.orders.nordstern import CLUB, CONTEXT, OTHER

ELEVEN = """\
T: Hälter
A: Rößler
V: Wróbel, van der Laak, Kjærby
M: Müllner, Özdoğan, Han
S: Sturm, Perić-Lenz, Zezinho"""
LAST_ROUND = Lineup(tuple(zip(map(Row, "TAVVVMMMSSS"), range(1, 12), strict=True)))
MATCHES = (
    ClubMatch("matchday 1", "SV Aue 04", True, 6),
    ClubMatch("matchday 2", "TuS Elm", False),
    ClubMatch("cup", "Borussia Kiel", False),
)
LEAGUE = replace(
    CONTEXT,
    clubs=(
        replace(CLUB, matches={1: MATCHES}),
        OTHER,
        ClubFacts(3, "TuS Elm"),
        ClubFacts(4, "Borussia Kiel"),
    ),
    lot_names={1: "Sepp Otterberger", 2: "Ingo Quast", 3: "Luc de Vries", 4: "Ali Yüce"},
    last_lineups=lambda club_id: {"matchday 9": LAST_ROUND},
)


def spelt_out(text):
    """Write out `ELEVEN`. In `ELEVEN Han>Heim`, the second player takes the first one's place."""
    return re.sub(r"ELEVEN(?: (\S+)>(.+))?", lambda m: ELEVEN.replace(m[1], m[2]) if m[1] else ELEVEN, text)


def read_mail(text, context=LEAGUE, **about):
    return read_order(OrderText(spelt_out(text), "tom@example.org", **about), context)


MAILS = tomllib.loads(Path(__file__).with_name("mails.toml").read_text("utf-8"))
