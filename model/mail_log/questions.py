"""Prepares the GM's reply to a manager's mail, and the numbered answers to a question about an order."""

from dataclasses import replace

from sqlmodel import Session, col, select

from model.errors import Refusal
from model.inbox.review import review
from model.league.settings import league_info
from model.mail_log.written import AskedOrder, MailThread, OwnLetter, thread_of
from model.orders.parser.notes import AnswerRole, FaultAnswer, Remark
from model.store.league_file import query
from model.store.validation import existing
from model.tables.inbox import Message
from model.tables.mailbox import FetchedMail, TakenMail
from resources.i18n import _, in_language

_MOST_FAULTS_NUMBERED = 8


def manager_choices(fault: Remark) -> list[FaultAnswer]:
    """The answers to a fault that are the manager's to give."""
    return [choice for choice in fault.choices if choice.edits and choice.role != AnswerRole.LATER]


@query
def reply_letter(db: Session, message_id: int, text: str = "") -> OwnLetter:
    """A letter in reply to the mail that brought this message."""
    message = existing(db, Message, message_id)
    if message.club_id is None:
        raise Refusal(_("The order does not say whose it is."))
    taken = select(TakenMail.key).where(TakenMail.message_id == message_id)
    fetched = db.exec(select(FetchedMail).where(col(FetchedMail.key).in_(taken))).first()
    thread = thread_of(fetched) if fetched else MailThread(message.subject)
    with in_language(league_info(db).language):
        return OwnLetter(_("Your message"), text, [message.club_id], thread)


@query
def question_letter(db: Session, message_id: int, question: str) -> OwnLetter:
    """A reply that asks about a message. A fault that occurs in several lines is numbered only once."""
    with in_language(league_info(db).language):
        shown = review(db, message_id)
        faults = {} if shown.questions else {fault.text: fault for fault in shown.reading.faults}
        choices, paragraphs = list[tuple[str, str]](), []
        for fault in [each for each in faults.values() if manager_choices(each)][:_MOST_FAULTS_NUMBERED]:
            labels = [choice.label for choice in manager_choices(fault)]
            numbered = [f"({number}) {label}" for number, label in enumerate(labels, len(choices) + 1)]
            paragraphs.append("\n".join([fault.text, *numbered]))
            choices += [(fault.text, label) for label in labels]
        how = _("Or reply with just the numbers of what you mean, and your order is corrected at once:")
        return replace(
            reply_letter(db, message_id, question),
            subject=_("A question about your order"),
            ending="\n\n".join([how, *paragraphs]) if choices else "",
            asked=AskedOrder(db.get_one(Message, message_id).at, tuple(choices)),
        )
