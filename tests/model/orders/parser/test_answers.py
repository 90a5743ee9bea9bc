"""Tests conditions in a text, the form, and what the GM's answers do."""

from dataclasses import replace

import pytest

from model.orders.format import print_order
from model.orders.name_matching import labels
from model.orders.parser.club_and_round import split_orders
from model.orders.parser.context import ClubMatch
from model.orders.parser.lines import LineOrigin, read_lines
from model.orders.parser.notes import AnswerRole
from model.orders.sections import overlay
from resources.i18n import in_language
from tests.model.orders.nordstern import CLUB, SQUAD, printed
from tests.model.orders.parser.real_mails import LAST_ROUND, LEAGUE, MAILS, MATCHES, read_mail

CONDITIONAL = [
    name for name, mail in MAILS.items() if any(w in mail["means"] for w in (" if ", " unless ", "Subst"))
]


def answered(text, label, context=LEAGUE):
    reading = read_mail(text, context)
    choice = next(each for each in reading.faults[0].choices if each.label == label)
    after = read_mail(text, context, corrections=reading.corrected_by(choice.edits))
    assert after.faults == ()
    return after


def is_same(reading, clean):
    return printed(reading) == printed(read_mail(clean))


@pytest.mark.parametrize("language", ["en", "de"])
def test_conditions_read_back_as_they_are_printed(language):
    for name in CONDITIONAL:
        order = read_mail(MAILS[name]["text"]).order
        assert order.conditions
        with in_language(language):
            again = read_mail(print_order(order, CLUB.name, 1, labels(SQUAD)))
        assert (again.order.conditions, again.faults) == (order.conditions, ())


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("Spieltag 1 falls Spieltag 2 verloren\nELEVEN", "played before it"),
        ("Gebot: 1 300 falls ich Los 2 nicht bekomme", "lower lot"),
        ("Spieltag 1\nWenn wir hinten liegen:\nHärte: S 4", "course of a match"),
        ("Verkauf: Heim\nVerkauf: Heim wenn ich Los 1 bekomme", "another condition"),
        ("Verkauf: Heim, Han (wenn ich Los 1 bekomme)", "which of the players"),
    ],
)
def test_a_condition_that_cannot_be_used_says_why_and_its_instruction_does_not_count(text, why):
    reading = read_mail(text)
    assert why in reading.faults[0].text
    assert is_same(reading, "")


def test_conditions_are_faults_where_they_are_switched_off():
    reading = read_mail("Sell: Heim if lot 1 won\nTrain: Han", replace(LEAGUE, conditions=False))
    assert "switched off" in reading.faults[0].text
    assert is_same(reading, "Train: Han")


def test_the_gm_says_which_line_a_clause_between_two_governs():
    text = "Verkauf: Heim\nwenn ich Los 2 kriege\nTraining: Han"
    assert is_same(answered(text, "It is the condition of line 1"), "Sell: Heim if lot 2 won\nTrain: Han")


@pytest.mark.parametrize(
    "text",
    [
        "Spieltag 1\nELEVEN Zezinho>Brandt\n\nSpieltag 2\nELEVEN Zezinho>Brandt",
        "\tSpieltag 1\tSpieltag 2\nT\tHälter\tHälter\nA\tRößler\tRößler\nV\tWróbel, Laak, Kjærby\tdito\n"
        "M\tMüllner, Özdoğan, Han\tdito\nS\tSturm, Perić-Lenz, Brandt\tSturm, Perić-Lenz, Brandt",
        "Beide Ligaspiele\nHälter - Rößler - Wróbel, Laak, Kjærby - Müllner, Özdoğan, Han - Sturm, Perić-Lenz, Brandt",
    ],
)
def test_one_answer_settles_a_name_throughout_the_mail(text):
    assert is_same(answered(text, "Emil Brandt"), "Matchday 1 + 2\nELEVEN Zezinho>Emil Brandt")


def test_a_surname_in_two_rows_is_settled_for_each():
    text = "Spieltag 1\nV: Brandt\nS: Brandt"
    reading = read_mail(text)
    assert reading.corrected_by(reading.faults[0].choices[0].edits) == {2: "V: Otto Brandt"}


@pytest.mark.parametrize(
    "text",
    [
        "Ich verkaufe Heim für 800 an Aue",
        "Verkauf: Heim 800",
        "Verkauf: Heim, SV Aue 04",
        "Verkauf: Heim\nAn: Aue",
    ],
)
def test_a_private_deal_is_neither_a_sale_nor_offered_as_one(text):
    reading = read_mail(text)
    assert (reading.order.sell, reading.faults[0].choices[0].role) == (None, AnswerRole.LATER)
    assert answered(text, "It is a message to the GM").order.sell is None


def test_an_instruction_that_is_put_off_is_a_message_and_does_not_count():
    after = answered("Spieltag 1\nELEVEN\n\nbei Rückstand Härte: S 4", "It is a message to the GM")
    assert is_same(after, "Matchday 1\nELEVEN")
    assert [message.text for message in after.messages] == ["bei Rückstand Härte: S 4"]


def test_a_whole_squad_is_no_lineup():
    reading = read_mail("Spieltag 1\nM: " + ", ".join(player.name for player in SQUAD[:15]))
    assert (reading.order.lineups, "15 players" in reading.faults[0].text) == ({}, True)


def test_a_correction_may_have_several_lines():
    reading = read_mail("Hm?", corrections={1: "Spieltag 2\nHärte: V 1\nTraining: Heim"})
    assert is_same(reading, "Matchday 2\nHardness: V 1\nTrain: Heim")


def test_the_last_round_is_asked_about_if_it_had_two_elevens():
    other = read_mail("Matchday 1\nELEVEN Han>Heim").order.lineups["matchday 1"]
    context = replace(LEAGUE, last_lineups=lambda club_id: {"matchday 9": LAST_ROUND, "cup": other})
    assert is_same(answered("Spieltag 1: wie letzte Runde", "Cup", context), "Matchday 1\nELEVEN Han>Heim")


def test_a_swap_in_a_later_mail_changes_the_earlier_lineup():
    earlier = read_mail("Matchday 2\nELEVEN\nHardness: V 1").order
    later = read_mail("Spieltag 2: Heim statt Han", earlier=earlier)
    combined = replace(later, order=overlay(earlier, later.order, later.changes), changes={})
    assert is_same(combined, "Matchday 2\nELEVEN Han>Heim\nHardness: V 1")


def test_what_the_manager_writes_above_the_form_replaces_the_forms_lines():
    text = "Spieltag 1\nHärte: S 3\nTraining: Han, Rest wie unten\n\nSpieltag 1\nELEVEN\nHärte: V 1\nTraining: Heim"
    reading = read_mail(text, origins=dict.fromkeys(range(5, 13), LineOrigin.FORM))
    assert reading.faults == ()
    assert is_same(reading, "Matchday 1\nELEVEN\nHardness: S 3\nTrain: Han")


def test_a_message_and_a_code_are_never_press_text():
    reading = read_mail(
        "Presse: Wir siegen.\nCode: K7MX-4PDW\nNachricht: Stimmt mein Konto?\n| Training: egal"
    )
    assert (reading.order.press, reading.faults) == ("Wir siegen.", ())
    assert [(each.lines, each.text) for each in reading.messages] == [
        ((3, 4), "Stimmt mein Konto?\nTraining: egal")
    ]


@pytest.mark.parametrize("heading", ["Super Cup", "Super-Cup"])
def test_a_competitions_name_is_found_whatever_its_spaces_and_hyphens(heading):
    matches = {1: (*MATCHES, ClubMatch("cup:Supercup", "TuS Elm", True))}
    context = replace(LEAGUE, clubs=(replace(CLUB, matches=matches), *LEAGUE.clubs[1:]))
    assert list(read_mail(f"{heading}\nELEVEN", context).order.lineups) == ["cup:Supercup"]


def test_a_competition_is_named_by_its_own_name():
    matches = {1: (*MATCHES, ClubMatch("cup:Pokal der Sieger", "TuS Elm", True))}
    context = replace(LEAGUE, clubs=(replace(CLUB, matches=matches), *LEAGUE.clubs[1:]))
    reading = read_mail("Pokal der Sieger, Halbfinale\nELEVEN\n\nPokal: wie Pokal der Sieger", context)
    assert (list(reading.order.lineups), reading.faults) == (["cup:Pokal der Sieger", "cup"], ())


@pytest.mark.parametrize(
    "text",
    ["Ich würde Heim verkaufen", "Heim verkauft", "Verkauf: Heim\n# nur wenn es regnet", "Gebot: 3 5k"],
)
def test_trade_that_is_not_plainly_ordered_is_asked_about(text):
    reading = read_mail(text)
    assert (len(reading.faults), reading.order.sell, reading.order.bids) == (1, None, None)


def test_a_second_round_in_a_mail_starts_another_order():
    lines = read_lines("Training: Heim\nRunde 2\nTraining: Han", {})
    assert [start for start, _club in split_orders(lines, LEAGUE)] == [0, 1]


def test_each_match_takes_the_last_rounds_lineup_in_its_place_if_the_grounds_agree():
    clean = "Matchday 1\nELEVEN\nHome: M 6\nMatchday 2\nELEVEN Han>Heim\nCup\nELEVEN Han>Lindqvist"
    context = replace(LEAGUE, last_lineups=lambda club_id: read_mail(clean).order.lineups)
    assert is_same(read_mail("Aufstellung wie letzte Runde", context), clean)
