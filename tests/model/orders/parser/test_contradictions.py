"""One order may say two things about the same kind, above all in a mail and its attachment."""

import pytest

from model.orders.order import Order
from model.orders.parser.notes import AnswerRole
from tests.model.orders.parser.real_mails import read_mail

ATTACHED = "\n\n[Attachment: order.pdf]\n"
WITHDRAWN = [
    ("Sell: none", "Sell: Heim"),
    ("Keine Gebote", "Gebot: 1 500"),
    ("Talent: -", "Talent: S Jo Neu"),
    ("WP sparen: nein", "WP sparen: ja"),
    ("Press: -", "Press: We fear nobody."),
]
DIFFERENT = [
    ("Sell: Han", "Sell: Heim"),
    ("Bitte Han trainieren", "Training:\nHeim\nZezinho"),
    ("Bid: 1 400", "Bid: 2 500"),
    ("Talent: S Jo Neu", "Talent: M Al Alt"),
]


def orders_after_each_answer(text):
    reading = read_mail(text)
    (fault,) = reading.faults
    assert reading.order == Order()
    assert {answer.role for answer in fault.choices} == {AnswerRole.OTHER}
    settled = [read_mail(text, corrections=reading.corrected_by(answer.edits)) for answer in fault.choices]
    assert not any(each.faults for each in settled)
    return [each.order for each in settled]


@pytest.mark.parametrize("between", ["\n", ATTACHED])
@pytest.mark.parametrize("texts", [*WITHDRAWN, *(pair[::-1] for pair in WITHDRAWN)])
def test_nothing_and_something_of_one_kind_wait_for_the_gm(texts, between):
    assert orders_after_each_answer(between.join(texts)) == [read_mail(text).order for text in texts]


@pytest.mark.parametrize("texts", DIFFERENT)
def test_a_mail_may_correct_its_attachment_or_add_to_it(texts):
    meanings = [read_mail(text).order for text in (*texts, "\n".join(texts))]
    assert orders_after_each_answer(ATTACHED.join(texts)) == meanings


@pytest.mark.parametrize(
    "texts", [("Sell: Heim, Han", "Verkauf: Han, Max Heim"), ("Sell: Heim", "Sell:\nTrain: Han")]
)
def test_a_mail_that_agrees_with_its_attachment_needs_no_question(texts):
    reading = read_mail(ATTACHED.join(texts))
    assert (reading.faults, reading.order.sell) == ((), read_mail(texts[0]).order.sell)
