from dataclasses import replace

import pytest

from model.orders.condition_check import condition_fault
from model.orders.condition_reading import (
    ClauseContext,
    ConditionFault,
    read_condition,
    read_standing_mark,
    read_substitute,
)
from model.orders.condition_text import condition_text, standing_line, substitute_line
from model.orders.conditions import FactKind, OrderFact, Substitute, condition_of
from model.orders.name_matching import SquadNames
from model.orders.parser.context import ClubMatch
from resources.i18n import in_language
from tests.model.orders.nordstern import SQUAD

NAMES = SquadNames(SQUAD, {"hexer": 1})
MATCHES = (
    ClubMatch("matchday 1", "SV Aue 04", False),
    ClubMatch("matchday 2", "Rot-Weiß Tal", True),
    ClubMatch("cup", "TSV Berg", False),
)
CONTEXT = ClauseContext(NAMES, MATCHES, {3: "Karl Otterberger", 4: "Ed Voß"}, last_lot=1, last_player=11)


@pytest.mark.parametrize(
    ("clause", "printed"),
    [
        ("falls ich Los 3 bekomme", "if lot 3 won"),
        ("(nur wenn ich den Zuschlag für Los Nr. 3 kriege)", "if lot 3 won"),
        ("falls ich Los 1 und 2 bekomme", "if lot 1 won and lot 2 won"),
        ("falls Müllner nicht spielen kann", "if Jan Müllner out"),
        ("wenn ich keine Schulden habe", "if cash at least 0"),
        ("if I get Otterberger", "if lot 3 won"),
        ("if I don't get Ed Voss", "unless lot 4 won"),
        ("falls ich den nicht kriege", "unless lot 1 won"),
        ("wenn ich überboten werde", "unless lot 1 won"),
        ("wenn ich Los 3 verliere", "unless lot 3 won"),
        ("außer wenn ich Los 3 nicht bekomme", "if lot 3 won"),
        ("falls nicht Los 3 ersteigert", "unless lot 3 won"),
        ("sofern ich das erste Spiel gewinne", "if Matchday 1 won"),
        ("Falls ich das Heimspiel verliere:", "if Matchday 2 lost"),
        ("wenn wir gegen Rot-Weiß Tal nicht gewinnen", "unless Matchday 2 won"),
        ("wenn der 1. Spieltag unentschieden endet", "if Matchday 1 drawn"),
        ("if Matchday 1 lost or drawn", "unless Matchday 1 won"),
        ("wenn ich beide Spiele gewinne", "if Matchday 1 won and Matchday 2 won"),
        ("falls wir das Pokalspiel verlieren", "if Cup lost"),
        ("wenn wir noch im Pokal sind", "if in cup"),
        ("wenn wir nicht mehr im Pokal sind", "unless in cup"),
        ("falls ausgeschieden", "unless in cup"),
        ("falls ich im Minus bin", "if cash below 0"),
        ("wenn ich nicht im Minus bin", "if cash at least 0"),
        ("wenn ich mehr als 1.200 kKj habe", "if cash at least 1201"),
        ("wenn ich nicht mehr als 100 habe", "if cash below 101"),
        ("if cash below -50", "if cash below -50"),
        ("falls Müllner gesperrt oder verletzt ist", "if Jan Müllner out"),
        ("wenn van der Laak ausfällt, sonst nicht", "if Piet van der Laak out"),
        ("wenn Hexer wieder fit ist", "unless Udo Hälter out"),
        ("es sei denn, er ist verletzt", "unless Zezinho out"),
        ("if Heim sold and I do not get lot 2", "if Max Heim sold and lot 2 not won"),
    ],
)
def test_everyday_wordings_are_read(clause, printed):
    assert condition_text(read_condition(clause, CONTEXT), NAMES.labels) == printed


@pytest.mark.parametrize(
    ("clause", "reason"),
    [
        ("Wenn wir hinten liegen:", "fixes the chances at kick-off"),
        ("if we are behind at half-time", "fixes the chances at kick-off"),
        ("Nur falls ich kein Geld mehr habe:", "needs an amount"),
        ("falls ich das Auswärtsspiel gewinne", "which match"),
        ("falls Brandt ausfällt", "Otto Brandt or Emil Brandt"),
        ("falls ich Los 1 oder Los 2 bekomme", 'not with "or"'),
        ("falls nicht Los 1 ersteigert und im Pokal", 'how far "not" reaches'),
        ("wenn es klappt", "no condition that can be judged"),
        ("falls ich Los 1 und 2 nicht bekomme", "no condition that can be judged"),
        ("falls TSV Berg gewinnt", "no condition that can be judged"),
        ("falls ich Spieltag 1 hoch gewinne", "no condition that can be judged"),
        ("falls ich Los 3 billig bekomme", "no condition that can be judged"),
        ("falls er Los 3 bekommt", "no condition that can be judged"),
        ("falls ich nicht beide Spiele gewinne", "no condition that can be judged"),
        ("falls ich Spieltag 1 2:0 gewinne", "no condition that can be judged"),
        ("falls", "no condition that can be judged"),
    ],
)
def test_a_clause_that_is_not_certain_is_a_fault_that_says_why(clause, reason):
    with pytest.raises(ConditionFault, match=reason):
        read_condition(clause, CONTEXT)


FACTS = [
    OrderFact(FactKind.LOT_WON, 3),
    *(
        OrderFact(FactKind(kind), slot=slot)
        for kind in ("won", "drawn", "lost")
        for slot in ("matchday 7", "cup", "relegation 2", "charity")
    ),
    OrderFact(FactKind.IN_CUP),
    OrderFact(FactKind.CASH_AT_LEAST, 1500),
    OrderFact(FactKind.CASH_BELOW, -20),
    *(OrderFact(kind, player=player.id) for kind in (FactKind.OUT, FactKind.SOLD) for player in SQUAD),
]


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_condition_reads_back_as_it_is_printed(language):
    other = OrderFact(FactKind.LOT_WON, 9)
    for fact in (*FACTS, *(each.opposite() for each in FACTS)):
        for facts in ([fact], [fact, other], [other, fact]):
            for unless in (False, True):
                condition = condition_of(facts, unless=unless)
                with in_language(language):
                    assert read_condition(condition_text(condition, NAMES.labels), CONTEXT) == condition


def test_a_pronoun_without_a_bid_before_it_means_no_lot():
    with pytest.raises(ConditionFault):
        read_condition("falls ich den nicht kriege", replace(CONTEXT, last_lot=None))


@pytest.mark.parametrize(
    "line",
    [
        "Falls Müllner gesperrt ist, spielt Heim.",
        "wenn Müllner ausfällt spielt Max Heim",
        "If Müllner is injured, Heim plays instead",
        "Ersatz für Müllner: Heim",
        "Ersatz: Max Heim für Jan Müllner",
        substitute_line(Substitute(15, 6), NAMES.labels),
    ],
)
def test_a_substitute_is_read(line):
    assert read_substitute(line, NAMES) == Substitute(player=15, replaces=6)


@pytest.mark.parametrize(
    "line", ["Falls Müllner fit ist, spielt Heim", "Falls Müllner ausfällt, verkaufe Heim"]
)
def test_other_sentences_name_no_substitute(line):
    assert read_substitute(line, NAMES) is None


def test_the_mark_of_a_standing_order_is_read_as_it_is_printed_and_written():
    for language in ("en", "de"):
        with in_language(language):
            assert [read_standing_mark(standing_line(mark)) for mark in (True, False)] == [True, False]
    lines = ("Dauerzug bis auf Widerruf", "Dauerzug löschen!", "kein Dauerzug mehr", "Was ist ein Dauerzug?")
    assert list(map(read_standing_mark, lines)) == [True, False, False, None]


@pytest.mark.parametrize(
    ("section", "item", "clause", "reason"),
    [
        ("matchday 2", "", "if Matchday 1 lost and in cup and cash below 0 and Heim out", None),
        ("cup", "", "if Matchday 2 won", None),
        ("matchday 2", "", "if Matchday 2 lost", "played before it"),
        ("matchday 2", "", "if Cup won", "played before it"),
        ("matchday 2", "", "if lot 1 won", "trade comes after the matches"),
        ("train", "6", "if Cup won", None),
        ("train", "6", "if Heim sold", "trade comes after it"),
        ("train", "6", "if Matchday 3 won", "does not play"),
        ("bids", "2", "unless lot 1 won and Heim sold", None),
        ("bids", "2", "if lot 2 won", "only on a lower lot"),
        ("sell", "6", "if lot 2 won", None),
        ("sell", "6", "if lot 9 won", "not on offer"),
        ("sell", "6", "if Müllner sold", "on itself"),
        ("talents", "Jo", "if lot 1 won", "Only a sale"),
        ("press", "", "if Cup won", "cannot have a condition"),
    ],
)
def test_a_fact_must_be_settled_before_the_step_that_depends_on_it(section, item, clause, reason):
    slots = [match.slot for match in MATCHES]
    fault = condition_fault(read_condition(clause, CONTEXT), section, item, slots=slots, lots=(1, 2))
    assert fault is None if reason is None else reason in fault


def test_a_bid_depends_only_on_lots_that_are_settled_before_it_whatever_their_numbers():
    on_first, on_second = (read_condition(f"unless lot {n} won", CONTEXT) for n in (1, 2))
    assert condition_fault(on_second, "bids", "1", lots=(2, 1)) is None
    assert "the GM's lots are settled before" in condition_fault(on_first, "bids", "2", lots=(2, 1))
