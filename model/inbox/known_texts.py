"""Keeps the texts that a club was given, and compares the club's replies with them."""

from functools import cache

from sqlmodel import Session, col, select

from model import tables as t
from model.inbox.forms import blank_form
from model.inbox.messages import Decision, decisions_of, round_messages, understood_of
from model.inbox.replies import KnownTexts, line_authors, with_lines_restored
from model.orders.parser.club_and_round import is_reply
from model.orders.sections import section_names
from model.orders.store import section_sources
from model.store.league_file import action
from model.tables.inbox import Message
from model.tables.replies import SentText

_MOST_KEPT = 8  # texts sent to one club
_MOST_COMPARED_MAILS = 12


@action("Log mail")
def keep_sent_text(db: Session, club_id: int, text: str) -> None:
    """Call this for each text that a club is given, so that it is recognised when a reply quotes it."""
    club_key = db.get_one(t.Club, club_id).key
    kept = db.exec(select(SentText).filter_by(club_key=club_key).order_by(col(SentText.id).desc())).all()
    if all(row.text != text for row in kept):
        for row in kept[_MOST_KEPT - 1 :]:
            db.delete(row)
        db.add(SentText(club_key=club_key, text=text))


def compare_reply(db: Session, message: Message, club_id: int | None, *, is_new: bool = False) -> str:
    """The value for `Message.authors`. The text of a new message gets back the line breaks that it has lost."""

    @cache
    def known() -> KnownTexts:
        return KnownTexts() if club_id is None else _known_texts(db, message, club_id)

    if is_new:
        message.text = with_lines_restored(message.text, known)
    return "".join(line_authors(message.text, message.address, known, is_reply=is_reply(message.subject)))


def _known_texts(db: Session, message: Message, club_id: int) -> KnownTexts:
    sent = db.exec(select(SentText.text).filter_by(club_key=db.get_one(t.Club, club_id).key)).all()
    earlier = (
        (col(Message.round_id) < message.round_id) | (col(Message.at) < message.at) | ~col(Message.dated)
    )
    received = select(Message.text).where(Message.club_id == club_id, Message.text != message.text, earlier)
    ordered = {
        section for section, source in section_sources(db, message.round_id, club_id).items() if not source
    }
    for other in round_messages(db, message.round_id, club_id):
        if other.at < message.at and Decision.DISCARD not in decisions_of(other):
            ordered.update(section_names(understood_of(other).order))
    return KnownTexts(
        [*sent, blank_form(db, club_id)],
        db.exec(received.order_by(col(Message.id).desc()).limit(_MOST_COMPARED_MAILS)).all(),
        ordered,
        db.get_one(t.Round, message.round_id).number,
    )
