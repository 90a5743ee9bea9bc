import json
from dataclasses import fields

import pytest
from sqlmodel import select

from engine.club.staff import StaffRole
from engine.players import Row
from model import tables as t
from model.orders.format import print_order
from model.orders.keywords import key_of, key_of_kind
from model.orders.kinds import ORDER_KINDS, ValueShape
from model.orders.name_matching import labels
from model.orders.order import Bid, Deal, LowestPrice, Order, OtherClub, Talent
from model.orders.store import store_order, stored_order
from resources.i18n import in_language
from tests.model.orders.nordstern import CLUB, CONTEXT, SQUAD, read

RIVAL = OtherClub(CONTEXT.clubs[1].id, CONTEXT.clubs[1].name)
EXAMPLES = {
    ValueShape.PLAYERS: (6, 11),
    ValueShape.TALENTS: (Talent(Row.S, "Jo Neu"),),
    ValueShape.BIDS: (Bid(3, 120),),
    ValueShape.ROW_VALUES: (7, 8, 15, 15, 15),
    ValueShape.STAFF: (StaffRole.TRAINER, StaffRole.DOCTOR),
    ValueShape.MATCHES: ("matchday 1", "cup"),
    ValueShape.CLUBS: (RIVAL,),
    ValueShape.DEALS: (Deal(RIVAL, (6,), (), 300), Deal(RIVAL, (11,), ("Uwe Kern",), -50)),
    ValueShape.PRICES: (LowestPrice(6, 250),),
    ValueShape.SWITCH: True,
    ValueShape.TEXT: "We will win.",
}
each_kind = pytest.mark.parametrize("kind", ORDER_KINDS.values(), ids=list(ORDER_KINDS))


def test_every_field_of_an_order_has_its_entry_in_the_table():
    assert {field.name for field in fields(Order)} == {"lineups", "conditions", "standing", *ORDER_KINDS}


@each_kind
def test_every_word_of_a_kind_means_that_kind_and_no_other(kind):
    assert {key_of(word) for word in (kind.keyword, *kind.other_words.split(", "))} == {key_of_kind(kind)}


@each_kind
@pytest.mark.parametrize("language", ["en", "de"])
def test_every_kind_reads_back_as_it_is_printed(kind, language):
    order = Order().with_kinds({kind: EXAMPLES[kind.shape]})
    with in_language(language):
        reading = read(print_order(order, CLUB.name, 1, labels(SQUAD)))
    assert (reading.order, reading.remarks) == (order, ())


def test_the_kinds_are_stored_under_the_names_and_in_the_form_of_the_first_release(league):
    order = Order().with_kinds({kind: EXAMPLES[kind.shape] for kind in ORDER_KINDS.values()})
    with league.step("Change order") as db:
        store_order(db, 1, 1, order)
        stored = {row.section: json.loads(row.data) for row in db.exec(select(t.OrderSection))}
    first_release = {
        "train": [6, 11],
        "sell": [6, 11],
        "listed": [6, 11],
        "talents": [{"row": "S", "name": "Jo Neu"}],
        "bids": [{"lot": 3, "amount": 120}],
        "press": "We will win.",
    }
    assert {section: stored[section] for section in first_release} == first_release
    assert stored_order(league, 1, 1) == order
