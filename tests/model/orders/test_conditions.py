from dataclasses import replace

from engine.match.setup import Lineup
from engine.players import Row
from model.orders.conditions import (
    ConditionalLineup,
    FactKind,
    OrderFact,
    SectionConditions,
    Substitute,
    condition_of,
)
from model.orders.format import print_order
from model.orders.keywords import Key
from model.orders.name_matching import labels
from model.orders.order import Bid, Order
from model.orders.sections import overlay
from model.orders.store import drop_section, store_order, stored_order
from tests.model.orders.nordstern import SQUAD

LOST = condition_of([OrderFact(FactKind.LOST, slot="matchday 1")])
NO_LOT = condition_of([OrderFact(FactKind.LOT_WON, 1, negated=True)])
HARD = ConditionalLineup(LOST, Lineup(hardness={Row.V: 4}), ("Hardness",))
OTHER = ConditionalLineup(LOST, Lineup(((Row.T, 16),)))
SECOND = SectionConditions(lineups=(HARD, OTHER), substitutes=(Substitute(15, 6),))
ORDER = Order(
    {"matchday 2": Lineup(((Row.T, 1),))},
    sell=(9, 11, 15),
    bids=(Bid(1, 500), Bid(2, 450)),
    conditions={
        "matchday 2": SECOND,
        "sell": SectionConditions({"11": LOST}),
        "bids": SectionConditions({"2": NO_LOT}),
    },
)


def test_conditions_are_printed_in_one_form_and_items_keep_their_order():
    printed = print_order(replace(ORDER, standing=True), "FC Nordstern", 1, labels(SQUAD))
    assert [line for line in printed.splitlines()[2:] if not line.endswith(": -")] == [
        "Standing order",
        "",
        "Matchday 2",
        "T: Udo Hälter",
        "Hardness: V 4 if Matchday 1 lost",
        "Substitute: Max Heim for Jan Müllner",
        "",
        "Matchday 2 if Matchday 1 lost",
        "T: Sean O'Dell, Jr.",
        "",
        "Sell: Kurt Sturm",
        "Sell: Zezinho if Matchday 1 lost",
        "Sell: Max Heim",
        "Bid: 1 500",
        "Bid: 2 450 unless lot 1 won",
    ]


def test_a_conditional_sale_of_a_player_who_has_left_is_not_printed():
    assert "Sell: -" not in print_order(ORDER, "", 1, labels([each for each in SQUAD if each.id != 11]))


def test_a_section_that_is_sent_again_whole_loses_its_conditions():
    later = Order({"matchday 2": Lineup()}, sell=(11,))
    assert list(overlay(ORDER, later, {}).conditions) == ["bids"]


def test_a_changed_line_loses_only_its_own_condition():
    changed = overlay(
        ORDER, Order({"matchday 2": Lineup(hardness={Row.M: 1})}), {"matchday 2": [Key.HARDNESS]}
    )
    assert changed.conditions_of("matchday 2") == replace(SECOND, lineups=(OTHER,))


def test_conditions_are_stored_and_go_with_their_item_or_section(league):
    with league.step("Change order") as db:
        store_order(db, 1, 1, ORDER)
        assert stored_order(db, 1, 1) == ORDER
        store_order(db, 1, 1, Order(sell=(9,), bids=(Bid(2, 400),)))
        drop_section(db, 1, 1, "matchday 2")
        assert list(stored_order(db, 1, 1).conditions) == ["bids"]
