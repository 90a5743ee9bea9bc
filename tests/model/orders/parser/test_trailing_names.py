from dataclasses import replace

import pytest

from model.orders.parser.parse import OrderText, read_order
from tests.model.orders.nordstern import CLUB, CONTEXT, GERMAN, read

ELEVEN = GERMAN[: GERMAN.index("Härte")]
TEN = ELEVEN.replace(", Zezinho", "")


def fielded(reading):
    return len(reading.order.lineups["matchday 1"].players)


def test_a_lone_name_that_would_make_twelve_is_asked_about():
    reading = read(ELEVEN + "Lindqvist\n")
    (fault,) = reading.faults
    assert (fault.line, fielded(reading)) == (10, 11)
    answers = [read(ELEVEN + "Lindqvist\n", corrections=reading.corrected_by(c.edits)) for c in fault.choices]
    assert [(fielded(each), each.remarks) for each in answers] == [(12, ()), (11, ())]


@pytest.mark.parametrize("text", [TEN, GERMAN + "Verkauf: Zezinho\n"])
def test_a_lone_name_under_any_finished_list_gets_a_note(text):
    (note,) = read(text + "Lindqvist\n").remarks
    assert (note.is_fault, note.line) == (False, text.count("\n") + 1)


def test_the_managers_own_name_is_asked_about():
    context = replace(CONTEXT, clubs=(replace(CLUB, manager="Eva Lindqvist"),))
    reading = read_order(OrderText(TEN + "Lindqvist\n"), context)
    assert "a player or a signature" in reading.faults[0].text
    assert fielded(reading) == 10


@pytest.mark.parametrize(
    "text",
    [
        ELEVEN.replace(", Zezinho", ",\nZezinho"),
        ELEVEN.replace(", Zezinho", "\n   Zezinho"),
        ELEVEN.replace(", Zezinho", ", Tor\nLindqvist"),
        ELEVEN.replace(", Han", "\nHan"),
        ELEVEN.replace(", ", "\n"),
    ],
)
def test_a_wrapped_list_gets_no_remark(text):
    assert (fielded(read(text)), read(text).remarks) == (11, ())


@pytest.mark.parametrize(("team_size", "faults", "players"), [(10, 1, 10), (11, 0, 11)])
def test_the_leagues_team_size_decides_which_name_is_one_too_many(team_size, faults, players):
    reading = read_order(OrderText(TEN + "Lindqvist\n"), replace(CONTEXT, team_size=team_size))
    assert (len(reading.faults), fielded(reading)) == (faults, players)
    assert all("one player too many" in fault.text for fault in reading.faults)


@pytest.mark.parametrize(("team_size", "is_a_change"), [(8, False), (11, True)])
def test_the_leagues_team_size_decides_whether_a_lineup_without_forwards_is_whole(team_size, is_a_change):
    eight = ELEVEN[: ELEVEN.index("S: Sturm")]
    assert bool(read_order(OrderText(eight), replace(CONTEXT, team_size=team_size)).changes) == is_a_change
