from dataclasses import replace

import pytest

from model.orders.parser.lines import LineOrigin
from tests.model.orders.parser.real_mails import LEAGUE, read_mail


def messages(subject, **about):
    reading = read_mail("Sell: Heim\nHallo", replace(LEAGUE, league="Küstenliga"), subject=subject, **about)
    assert (reading.faults, reading.order) == ((), read_mail("Sell: Heim").order)
    return [each.text for each in reading.messages]


@pytest.mark.parametrize(
    "subject",
    [
        "",
        "Zug Nordstern R1",
        "Order for round 1",
        "[Küstenliga] Order of FC Nordstern for round 1",
        "[Küstenliga] Zug für Runde 1: FC Nordstern",
        "AW: Re: [Küstenliga] Frohes Fest euch allen: FC Nordstern",
        "Re: Runde 7",
        "Küstenliga, Zug von Tom Weber, K7MX-4PDW",
        "Hier kommt mein Zug",
    ],
)
def test_a_title_or_the_gms_own_subject_is_passed_over(subject):
    assert messages(subject) == []


@pytest.mark.parametrize(
    "subject",
    [
        "Zug zur Ansicht",
        "Zug: Spielerei",
        "[Probe] Zug Runde 1",
        "Mein Zug?",
        "Runde 2",
        "Re: Zug, Heim bleibt",
        "Re: [Küstenliga] Bericht zu Runde 1: FC Nordstern - zur Ansicht",
    ],
)
def test_any_other_subject_is_a_message_and_no_fault(subject):
    assert messages(subject) == [f"[Subject: {subject}]"]


def test_a_reply_that_quotes_the_gm_may_have_any_subject_that_he_gave_it():
    assert messages("Re: Heft 12 ist da", origins={2: LineOrigin.SENT}) == []
    assert messages("Heft 12 ist da", origins={2: LineOrigin.SENT}) == ["[Subject: Heft 12 ist da]"]
