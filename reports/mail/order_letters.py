"""Receipts for the orders that have come in, and reminders for those that have not."""

from collections.abc import Iterator
from dataclasses import replace

from model.clubs.clubs import ClubView
from model.inbox.forms import order_form, receipt
from model.inbox.overview import OrderStatus, order_overview
from model.league.calendar import RoundRef, require_open_round
from model.mail_log.log import MailKind, MailTopic, clubs_by_key
from model.mail_log.take_in import AnsweredMail, answered_mails
from model.store.league_file import League, query
from reports.mail.letters import Letter, Mailing, digest, reply_subject
from reports.mail.text import body, subject
from reports.page_setup import deadline_text, reading_for_report
from resources.i18n import _

_open_round = query(require_open_round)


def _clubs(league: League, *statuses: OrderStatus) -> Iterator[tuple[str, ClubView]]:
    wanted = {club.club_id for club in order_overview(league).clubs if club.status in statuses}
    return ((key, club) for key, club in clubs_by_key(league).items() if club.id in wanted and club.active)


def _mailing(kind: MailKind, title: str, now: RoundRef, letters: list[Letter]) -> Mailing:
    return Mailing(MailTopic(kind, now.season, now.number), f"{title} · {now.title}", tuple(letters))


def _as_reply(letter: Letter, mail: AnsweredMail) -> Letter:
    title = reply_subject(mail.thread.subject) or letter.subject
    return replace(
        letter, subject=title, version=f"{letter.version} {mail.key}", references=mail.thread.references
    )


def receipts(league: League) -> Mailing:
    """A receipt for each club that has sent an order. It is due again after a change or a new order."""
    now, letters = _open_round(league), []
    with reading_for_report(league):
        about = _("Receipt for round {n}", n=now.number)
        lines = [_("letter|Below is what counts of your order. If anything is wrong, send it again.")]
        fetched = answered_mails(league, now.id)
        for key, club in _clubs(league, OrderStatus.SENT, OrderStatus.FAULTS, OrderStatus.HELD):
            text = receipt(league, club.id)
            whole = body(league, club.manager, lines, text)
            letter = Letter(key, club.name, subject(league, about, club.name), whole, digest(text))
            letters.append(_as_reply(letter, fetched[club.id]) if club.id in fetched else letter)
    return _mailing(MailKind.RECEIPT, _("Receipts"), now, letters)


def reminders(league: League) -> Mailing:
    """A reminder with the order form for each club without an order.

    It is due again when the deadline changes.
    """
    now, letters = _open_round(league), []
    with reading_for_report(league):
        about = _("Your order for round {n} is missing", n=now.number)
        lines = [_("letter|Your order for round {n} has not come in yet.", n=now.number)]
        if now.deadline:
            lines.append(_("It is due by {deadline}.", deadline=deadline_text(now.deadline)))
        lines.append(_("Without it, a stand-in picks your team. The order form is below."))
        for key, club in _clubs(league, OrderStatus.MISSING):
            whole = body(league, club.manager, lines, order_form(league, club.id))
            version = digest(now.deadline)
            letters.append(Letter(key, club.name, subject(league, about, club.name), whole, version))
    return _mailing(MailKind.REMINDER, _("Reminders"), now, letters)
