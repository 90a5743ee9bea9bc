"""Takes the fetched mails into the inbox, and says which mail a club's receipt answers."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from sqlmodel import Session, col, select

from model.errors import Refusal
from model.inbox.actions import receive
from model.inbox.mail_message import Mail
from model.inbox.messages import understood_of
from model.inbox.quotes import senders_lines
from model.league.calendar import RoundRef, open_round
from model.mail_log.answers import answered_question, settle_by_answer, settle_replaced_faults
from model.mail_log.fetched import FetchedKind, mails_of, remove_old_content, waiting_mails
from model.mail_log.written import MailThread, thread_of
from model.orders.order import Order
from model.orders.parser.club_and_round import is_instruction
from model.store.league_file import Progress, action, no_progress, query
from model.store.validation import existing
from model.tables.inbox import Message
from model.tables.mailbox import FetchedMail, TakenMail
from resources.i18n import _


@dataclass(frozen=True, slots=True)
class TakenOrder:
    message_id: int
    is_answer: bool = False  # The mail was the answer to a question about this message.


@dataclass(frozen=True, slots=True)
class AnsweredMail:
    key: str
    thread: MailThread
    wants_receipt: bool


@action("Fetch mail")
def take_in(db: Session, progress: Progress = no_progress) -> list[TakenOrder]:
    """Put the waiting mails into the inbox, and return what is new there. Without an open round they wait on."""
    now, rows = open_round(db), waiting_mails(db)
    if now is None or not rows:
        return []
    questions = {row.key: answered_question(db, row) for row in rows}
    # Orders come first, because after an undo a question's order may be among them.
    taken = _receive(db, now, [row for row in rows if not questions[row.key]], progress)
    for row in rows:
        if question := questions[row.key]:
            first, *forwarded = mails_of(row)
            if not forwarded and (message_id := settle_by_answer(db, now, question, first)):
                db.add(TakenMail(key=row.key, message_id=message_id, is_answer=True))
                taken.append(TakenOrder(message_id, is_answer=True))
            else:
                taken += _receive(db, now, [row], no_progress)
    settle_replaced_faults(db, now, [db.get_one(Message, each.message_id) for each in taken])
    remove_old_content(db)
    return taken


def _receive(db: Session, now: RoundRef, rows: Sequence[FetchedMail], progress: Progress) -> list[TakenOrder]:
    sources = {_("Fetched mail {n}", n=row.id): row for row in rows}
    mails = [
        replace(mail, source=source)
        for source, row in sources.items()
        for mail in mails_of(row)
        if not _was_in_earlier_round(db, now, mail)
    ]
    arrivals = receive(db, mails, progress) if mails else []
    for source, row in sources.items():
        message_ids: list[int | None] = [each.message_id for each in arrivals if each.source == source]
        db.add_all(TakenMail(key=row.key, message_id=each) for each in message_ids or [None])
    return [TakenOrder(each.message_id) for each in arrivals if each.is_new]


def _was_in_earlier_round(db: Session, now: RoundRef, mail: Mail) -> bool:
    """Whether the GM has dropped this mail on the window before the round was closed."""
    if mail.sent is None:
        return False
    same = select(Message.id).filter_by(address=mail.address, subject=mail.subject, dated=True)
    at = mail.sent.isoformat(timespec="microseconds")
    return db.exec(same.where(Message.at == at, Message.round_id != now.id)).first() is not None


@action("Fetch mail")
def read_as_order(db: Session, fetched_id: int) -> None:
    """Take in a mail that was set aside as an automatic reply."""
    row = existing(db, FetchedMail, fetched_id)
    if row.content is None:
        raise Refusal(_("There is no text in it."))
    row.kind = FetchedKind.ORDER
    take_in(db)


@query
def answered_mails(db: Session, round_id: int) -> dict[int, AnsweredMail]:
    """For each club, the latest fetched mail with an order for this round, by club id."""
    rows = (
        select(FetchedMail, Message)
        .join(TakenMail, col(TakenMail.key) == FetchedMail.key)
        .join(Message, col(Message.id) == TakenMail.message_id)
        .where(Message.round_id == round_id)
    )
    found: dict[int, AnsweredMail] = {}
    for mail, message in db.exec(rows.order_by(col(FetchedMail.id))):
        # A private mail gets no receipt, and neither does the "Thank you" that follows an order.
        has_order = understood_of(message).order != Order() or (
            message.faults and _gives_instruction(message)
        )
        is_failed_attempt = mail.names_league and message.faults and message.club_id not in found
        if message.club_id is not None and (has_order or is_failed_attempt):
            found[message.club_id] = AnsweredMail(mail.key, thread_of(mail), mail.wants_receipt)
    return found


def _gives_instruction(message: Message) -> bool:
    return any(map(is_instruction, senders_lines(message.text)))
