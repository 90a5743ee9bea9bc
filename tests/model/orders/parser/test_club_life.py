from dataclasses import replace

import pytest

from engine.club.staff import StaffRole
from engine.players import Row
from model.orders.kinds import CHARITY, LOWEST_PRICE
from model.orders.order import Deal, LowestPrice, Order, OtherClub
from model.orders.parser.parse import OrderText, read_order
from model.orders.sections import overlay
from tests.model.orders.nordstern import CLEAN, CONTEXT, SQUAD

AUE = OtherClub(2, "SV Aue 04")
JAN, KURT = (next(p.id for p in SQUAD if p.name == name) for name in ("Jan Müllner", "Kurt Sturm"))
LINEUP = CLEAN.split("Matchday 1\n")[1].replace("Home: M 4, S 2\n", "")


def read(lines, charity_orders=True):
    return read_order(
        OrderText(f"Club: FC Nordstern\n{lines}\n"),
        replace(CONTEXT, kinds_on=frozenset([LOWEST_PRICE, *[CHARITY] * charity_orders])),
    )


@pytest.mark.parametrize(
    ("lines", "sections"),
    [
        ("Deal: Jan Müllner to SV Aue 04 for 300", {"deals": (Deal(AUE, (JAN,), (), 300),)}),
        ("Handel: Müllner an den SV Aue für 1.200 kKj", {"deals": (Deal(AUE, (JAN,), (), 1200),)}),
        ("Deal: Jan Müllner to SV Aue 04 for\n  300", {"deals": (Deal(AUE, (JAN,), (), 300),)}),
        ("Handel: Anders vom SV Aue 04 für 300", {"deals": (Deal(AUE, (), ("Anders",), -300),)}),
        ("Deal: Rolf Anders to FC Nordstern for 300", {"deals": (Deal(AUE, (), ("Rolf Anders",), -300),)}),
        ("Deal: Müllner to SV Aue 04 for Anders and 50", {"deals": (Deal(AUE, (JAN,), ("Anders",), 50),)}),
        ("Deal: Anders from SV Aue 04 for Müllner + 50", {"deals": (Deal(AUE, (JAN,), ("Anders",), -50),)}),
        ("Deal: -", {"deals": ()}),
        ("Charity against SV Aue 04", {"charity_against": (AUE,)}),
        ("Benefizspiel gegen den SV Aue", {"charity_against": (AUE,)}),
        ("Benefiz gegen: -", {"charity_against": ()}),
        ("Police: Matchday 1", {"police": ("matchday 1",)}),
        ("Polizei: ja", {"police": ("matchday 1",)}),
        ("Polizei: Heimspiel", {"police": ("matchday 1",)}),
        ("Polizei Spieltag 1", {"police": ("matchday 1",)}),
        ("Hire: doctor\nDismiss: trainer", {"hire": (StaffRole.DOCTOR,), "dismiss": (StaffRole.TRAINER,)}),
        ("Einstellen: Arzt und Masseur", {"hire": (StaffRole.DOCTOR, StaffRole.MASSEUR)}),
        ("Bitte den Trainer entlassen", {"dismiss": (StaffRole.TRAINER,)}),
        ("Save WP", {"save_wp": True}),
        ("WP sparen\nTraining: Müllner", {"save_wp": True, "train": (JAN,)}),
        ("WP sparen: nein", {"save_wp": False}),
        ("Save WP:\nCharity against:\nPolice:\nSell: Müllner", {"sell": (JAN,)}),
        ("List: Jan Müllner from 250", {"listed": (JAN,), "lowest_prices": (LowestPrice(JAN, 250),)}),
        (
            "Transferliste: Müllner ab 1.250 kKj, Kurt Sturm",
            {"listed": (JAN, KURT), "lowest_prices": (LowestPrice(JAN, 1250),)},
        ),
    ],
)
def test_the_orders_of_club_life_are_read_as_managers_write_them(lines, sections):
    reading = read(lines)
    assert (reading.order, reading.remarks) == (Order(**sections), ())


@pytest.mark.parametrize(
    "lines",
    [
        "Deal: Jan Müllner to SV Aue 04",
        "Deal: Jan Müllner to SV Nirgends for 300",
        "Deal: Rolf Anders to SV Aue 04 for 300",
        "Deal: Jan Müllner to SV Aue 04 for 2,5",
        "Deal: Jan Müllner to SV Aue 04 for at least 300",
        "Deal: Müllner and 50 to SV Aue 04 for Anders and 50",
        "Deal: Jan Müllner to SV Aue 04 for 300 if Matchday 1 lost",
        "Police: Matchday 1 if Matchday 1 lost",
        "Police: perhaps",
        "Hire: no doctor",
        "Charity against: FC Nordstern",
        "Save WP: 2",
        "List: Müllnre from 250",
    ],
)
def test_what_is_unclear_is_asked_about_and_does_not_count(lines):
    reading = read(lines)
    assert reading.faults
    assert reading.order == Order()


@pytest.mark.parametrize(
    ("text", "means"),
    [
        ("Handel: Müllner für 300 an SV Aue 04", "Deal: Müllner to SV Aue 04 for 300"),
        ("Benefiz gegen Aue", "Charity against SV Aue 04"),
        ("Deal: Anders for 300 from SV Aue 04", "Deal: Anders from SV Aue 04 for 300"),
    ],
)
def test_a_club_may_be_named_briefly_and_a_price_may_stand_before_it(text, means):
    assert (read(text).faults, read(text).order) == ((), read(means).order)


def test_motivation_is_a_line_of_the_lineup():
    reading = read(f"Matchday 2\n{LINEUP}Motivation: M 2, S 1")
    assert (reading.order.lineups["matchday 2"].motivation, reading.faults) == ({Row.M: 2, Row.S: 1}, ())


@pytest.mark.parametrize("charity_orders", [True, False])
def test_a_request_for_a_charity_match_can_head_its_lineup(charity_orders):
    order = read(f"Matchday 2\n{LINEUP}\nCharity against SV Aue 04\n{LINEUP}", charity_orders).order
    assert order.lineups["charity"] == order.lineups["matchday 2"]
    assert order.charity_against == ((AUE,) if charity_orders else None)


def test_a_new_transfer_list_drops_the_prices_of_the_old_one():
    assert overlay(read("List: Müllner from 250").order, read("List: Müllner").order, {}).lowest_prices == ()


def test_without_lowest_prices_a_player_is_not_listed_without_the_price_that_was_asked():
    reading = read_order(OrderText("Club: FC Nordstern\nList: Müllner from 250\n"), CONTEXT)
    assert (reading.order, len(reading.faults)) == (Order(), 1)
