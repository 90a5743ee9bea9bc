"""Tests text outside the order format: postscripts, signatures, marks, and requests in whole sentences."""

from dataclasses import replace

import pytest

from engine.players import Player, Row
from model.orders.order import Bid, Talent
from model.orders.parser.context import ClubMatch
from model.orders.parser.parse import OrderText, read_order
from tests.model.orders.nordstern import CLEAN, CLUB, CONTEXT, GERMAN, OTHER, SQUAD, printed, quoted, read

swap = GERMAN.replace


def answered(text, choice=0, context=CONTEXT):
    reading = read_order(OrderText(text), context)
    corrections = reading.corrected_by(reading.faults[0].choices[choice].edits)
    return read_order(OrderText(text, corrections=corrections), context)


@pytest.mark.parametrize(
    "text",
    [
        swap("T: Hälter", "T: Hälter (C)").replace("Kapitän: Hälter\n", ""),
        swap("T: Hälter", "T: Udo Hälter (Kapitän)"),
        swap("V 2, S 1", "V 2 - S 1"),
        swap("Spieltag 1", "Spieltag 1: FC Nordstern - SV Aue 04"),
        swap("Kapitän: Hälter\n", "") + "\nGruß Tom\n\nP.S.: Kapitän: Hälter\n",
        GERMAN + "\n-- \nTom Weber\nHome: 030 1234567\nHome: www.example.org\n",
        "Hallo Jan, hier mein Zug.\n\n" + GERMAN,
    ],
)
def test_marks_postscripts_and_signatures_need_no_question(text):
    reading = read(text)
    assert (reading.faults, printed(reading)) == ((), CLEAN)


def test_a_second_captain_by_mark_is_asked_about():
    assert [fault.line for fault in read(swap("Zezinho", "Zezinho (C)")).faults] == [9]


@pytest.mark.parametrize(
    ("line", "section", "value"),
    [
        ("Ich glaube, ich biete mal 500 auf Los 3", "bids", (Bid(3, 500),)),
        ("Kannst du Lindqvist verkaufen?", "sell", (14,)),
        ("Could you train Max Heim and Zezinho, please?", "train", (15, 11)),
        ("[Subject: Gebot: 4 90]", "bids", (Bid(4, 90),)),
    ],
)
def test_an_instruction_in_a_loose_sentence_counts_only_once_the_gm_accepts_it(line, section, value):
    text = f"{GERMAN}\n{line}\n"
    assert printed(read(text)) == CLEAN
    choices = read(text).faults[0].choices
    accepted = answered(text, next(n for n, choice in enumerate(choices) if ":" in choice.label))
    assert (accepted.faults, getattr(accepted.order, section)) == ((), value)


@pytest.mark.parametrize("line", ["Bitte Heim nicht verkaufen", "500 für die 2", "Emil soll vorne spielen"])
def test_an_unclear_request_is_a_fault_without_a_guess(line):
    (fault,) = read(f"{line}\n\n{quoted(GERMAN)}").faults
    assert (fault.line, [choice.is_guess for choice in fault.choices if choice.is_guess]) == (1, [])


def test_a_sum_beside_the_name_of_a_lot_is_offered_as_a_bid():
    context = replace(CONTEXT, lot_names={2: "Ingo Quast"})
    text = f"{GERMAN}\nFür den Quast würde ich 900 hinlegen."
    (fault,) = read_order(OrderText(text), context).faults
    assert (fault.choices[-1].label, fault.choices[-1].is_guess) == ("Bid: 2 900", False)


def test_a_request_does_not_vanish_into_the_press_text():
    text = GERMAN + "Presse: Wir siegen.\n\nAch ja, bitte Heim verkaufen.\nDas war es.\n"
    assert (read(text).order.sell, read(text).order.press) == (None, "Wir siegen.")
    kept = answered(text, -1).order
    assert (kept.sell, kept.press) == (None, "Wir siegen.\n\nAch ja, bitte Heim verkaufen.\nDas war es.")


def test_a_misspelt_keyword_without_a_colon_does_not_join_the_list_above():
    order = answered(GERMAN + "Trainig Lindqvist").order
    assert (order.train, len(order.lineups["matchday 1"].specialists)) == ((14,), 3)


def test_the_bench_is_not_fielded():
    reading = read(swap("Härte", "Ersatz\nLindqvist\nHärte"))
    assert (printed(reading), [fault.line for fault in reading.faults]) == (CLEAN, [10])


def test_a_please_is_no_part_of_a_talents_name():
    assert read(GERMAN + "Talent: S Jo Neu, bitte!").order.talents == (Talent(Row.S, "Jo Neu"),)


def test_a_heading_with_the_wrong_opponent_offers_the_match_against_him():
    matches = {1: (ClubMatch("matchday 1", "TuS Elm", True), ClubMatch("matchday 2", OTHER.name, False))}
    context = replace(CONTEXT, clubs=(replace(CLUB, matches=matches), OTHER))
    text = swap("Spieltag 1", "Spieltag 1 gegen SV Aue 04")
    (fault,) = read_order(OrderText(text), context).faults
    assert fault.text == "Matchday 1 is against TuS Elm, not SV Aue 04."
    assert list(answered(text, 0, context).order.lineups) == ["matchday 2"]


class TestASurnameThatIsAGreeting:
    squad = (*SQUAD, Player(20, "Sam Best", "S", 2, 5), Player(21, "Ed Pokal", "S", 2, 5))
    context = replace(CONTEXT, clubs=(replace(CLUB, squad=squad),))

    def test_alone_below_a_list_it_is_asked_about(self):
        reading = answered(swap("Zezinho", "Zezinho\nBest"), 0, self.context)
        assert (reading.faults, reading.order.lineups["matchday 1"].players[-1]) == ((), (Row.S, 20))

    @pytest.mark.parametrize(("wrapped", "player"), [("Sam\nBest", 20), ("Ed\nPokal", 21)])
    def test_wrapped_after_the_first_name_it_is_read(self, wrapped, player):
        reading = read_order(OrderText(swap("Zezinho", wrapped)), self.context)
        assert (reading.faults, reading.order.lineups["matchday 1"].players[-1]) == ((), (Row.S, player))
