import pytest

from model.clubs.codes import club_codes
from model.inbox.mail_message import Mail
from model.inbox.overview import order_overview
from model.inbox.unrelated import set_aside_mails, sort_and_receive, take_in_after_all
from tests.model.inbox.posting import Manager, day

NEWSLETTER = Mail(
    "box#1", "Your parcel is on its way.\nTel: 030 1234\n", "shop@example.net", "Shop", "Your order", day(1)
)


def test_an_unrelated_mail_is_kept_once_outside_the_inbox_until_the_gm_takes_it_in(league):
    for _again in range(2):
        intake = sort_and_receive(league, [NEWSLETTER])
    assert (intake.arrivals, intake.set_aside, order_overview(league).without_club) == ([], 1, ())
    (kept,) = set_aside_mails(league)
    assert kept.mail == NEWSLETTER
    take_in_after_all(league, kept.id)
    assert (len(set_aside_mails(league)), len(order_overview(league).without_club)) == (0, 1)
    league.undo()
    assert len(set_aside_mails(league)) == 1


@pytest.mark.parametrize(
    "text",
    [
        "Greetings from {club}",
        "> T: Anybody",
        "please sell {surname}",
        "[Unread attachment: a.jpg]",
        "{code}",
        "Mein Zug",
    ],
)
def test_a_strangers_mail_that_may_be_an_order_is_never_set_aside(league, text):
    tom = Manager(league)
    values = {
        "club": tom.club.name,
        "surname": tom.players[0].name.split()[-1],
        "code": club_codes(league)[tom.club.id],
    }
    assert sort_and_receive(league, [Mail("a", text.format(**values), "new@example.net")]).set_aside == 0


def test_a_managers_mail_and_a_pasted_text_are_never_set_aside(league):
    mails = [Mail("a", "Hello", Manager(league).club.manager.email.lower()), Mail("b", "Hello")]
    assert sort_and_receive(league, mails).set_aside == 0
