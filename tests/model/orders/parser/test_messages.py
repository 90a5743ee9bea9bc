"""A message, a subject, a press text or a talent's name may hold any word, but must not change an order unnoticed."""

import pytest

from model.inbox.mail_files import unpack_mail
from model.orders.parser.notes import AnswerRole
from tests.model.orders.nordstern import printed
from tests.model.orders.parser.real_mails import read_mail

TRADE = "Verkauf: Heim\nGebot: 1 500"
TYPED_AND_CLICKED = ["Nachricht: {}", "Nachricht:\n| {}"]
CHANGES = [
    "Das Letzte bitte nur, wenn es wirklich sein muss.",
    "Den Verkauf bitte verschieben.",
    "Please sell nobody.",
    "Please sell nobody else. Keep Heim.",
    "Otterberger ist mir zu teuer.",
    "Los 1 war ein Versehen.",
    "Ach nee, lass mal.",
    "If we lose twice, leave it.",
]


@pytest.mark.parametrize("layout", TYPED_AND_CLICKED)
@pytest.mark.parametrize(
    "message",
    ["Please sell nobody else.", "Keine weiteren Gebote, bitte.", "Ruf mich an, wenn du Zeit hast."],
)
def test_a_message_that_changes_nothing_holds_nothing_up(layout, message):
    reading = read_mail(f"{TRADE}\n\n{layout.format(message)}")
    assert (reading.order, reading.faults) == (read_mail(TRADE).order, ())
    assert [each.text for each in reading.messages] == [message]


@pytest.mark.parametrize("layout", TYPED_AND_CLICKED)
@pytest.mark.parametrize("message", CHANGES)
def test_a_message_that_may_change_trade_holds_it_up_until_the_gm_lets_it_count(layout, message):
    text = f"{TRADE}\n\n{layout.format(message)}"
    reading = read_mail(text)
    (fault,) = reading.faults
    assert not reading.order.given_kinds()
    assert not any(choice.is_guess for choice in fault.choices)
    counts = next(each for each in fault.choices if each.label == "The instruction counts as it stands")
    settled = read_mail(text, corrections=reading.corrected_by(counts.edits))
    assert (settled.order, settled.faults) == (read_mail(TRADE).order, ())
    assert [each.text for each in settled.messages] == [message]


@pytest.mark.parametrize("message", CHANGES)
def test_a_message_may_take_back_the_trade_of_an_earlier_mail(message):
    (fault,) = read_mail(f"Nachricht: {message}", earlier=read_mail(TRADE).order).faults
    assert "This may take back" in fault.text


def test_a_message_that_moves_a_player_is_asked_about():
    assert read_mail("Spieltag 1\nELEVEN\n\nNachricht: Tausch bitte noch Han gegen Heim.").faults


@pytest.mark.parametrize(
    ("subject", "waits"),
    [
        ("Entwurf - bitte noch nicht werten", True),
        ("Orders, only if nothing else comes", True),
        ("Re: Entwurf der Regeln", False),
        ("Zug Nordstern", False),
    ],
)
def test_a_subject_that_limits_the_order_holds_it_up(subject, waits):
    (mail,) = unpack_mail(f"From: tom@example.org\nSubject: {subject}\n\n{TRADE}\n".encode(), "mail").mails
    reading = read_mail(mail.text)
    assert (len(reading.faults), reading.order.sell is None) == (waits, waits)
    for choice in (each for fault in reading.faults for each in fault.choices):
        sell = read_mail(mail.text, corrections=reading.corrected_by(choice.edits)).order.sell
        assert (sell is not None) == (choice.role == AnswerRole.OTHER)


@pytest.mark.parametrize(
    "remark", ["(Kai: beides weg, falls wir gewinnen)", "Das musst du kürzen.", "Alles Obige streichen."]
)
def test_a_remark_to_the_gm_in_a_press_line_is_not_printed_and_holds_a_sale_up(remark):
    reading = read_mail(f"Verkauf: Heim\nPresse: Heim geht. {remark}")
    assert (reading.order.press, reading.order.sell, len(reading.faults)) == ("Heim geht.", None, 1)
    barred = read_mail(f"Presse:\n| Heim geht. {remark}")
    assert read_mail(printed(barred)).order.press == f"Heim geht. {remark}"


@pytest.mark.parametrize(
    "name", ["Name Folgt", "Erst Nächste Runde", "Noch Offen", "TBA", "N. N.", "Wie Du Willst"]
)
def test_words_that_put_a_name_off_are_no_talents_name(name):
    reading = read_mail(f"Talent: S {name}")
    assert (reading.order.talents, len(reading.faults)) == (None, 1)
    assert read_mail(f'Talent: S "{name}"').order.talents[0].name == name


@pytest.mark.parametrize("text", ["folgt", "Kommt morgen nach.", "to follow"])
def test_a_press_text_that_is_put_off_is_a_message(text):
    reading = read_mail(f"Training: Heim\nPresse: {text}")
    assert (reading.order, reading.faults) == (read_mail("Train: Heim").order, ())
    assert [each.text for each in reading.messages] == [f"Press: {text}"]
    assert read_mail(printed(read_mail(f"Presse:\n| {text}"))).order.press == text


@pytest.mark.parametrize("words", ["Der Zug ist im Anhang.", "Aufstellung wie unten."])
def test_a_lineup_that_is_pointed_to_but_missing_is_asked_about(words):
    text = f"{words}\n\nTraining: Heim"
    reading = read_mail(text)
    (fault,) = reading.faults
    settled = read_mail(text, corrections=reading.corrected_by(fault.choices[0].edits))
    assert (settled.order, settled.faults) == (read_mail("Train: Heim").order, ())
    assert read_mail(text, earlier=read_mail("Pokal\nELEVEN").order).faults == ()
