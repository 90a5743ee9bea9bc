"""Lets a manager's answer, or his corrected order, settle the faults of an earlier message."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from itertools import combinations

from sqlmodel import Session, col, select

from model.clubs.clubs import club_keys
from model.inbox.actions import accept_choice, decide
from model.inbox.mail_message import Mail
from model.inbox.messages import (
    Decision,
    Hold,
    corrections_of,
    counts,
    decisions_of,
    holds_of,
    round_messages,
    understood_of,
)
from model.inbox.quotes import senders_lines
from model.inbox.round_inbox import RoundInbox, read_message
from model.league.calendar import RoundRef
from model.league.settings import league_info
from model.mail_log.questions import manager_choices
from model.names import fold
from model.orders.keywords import Key, keyword_at
from model.orders.order import Order
from model.orders.parser.context import ClubFacts
from model.orders.parser.lines import is_mail_program_line
from model.orders.parser.notes import Edit, FaultAnswer, Remark
from model.orders.parser.parse import Reading
from model.orders.parser.signals import has_instruction_words
from model.orders.parser.signatures import is_closing, is_contact, is_footer
from model.orders.parser.small_talk import is_divider, is_greeting
from model.orders.sections import overlay, section_names
from model.tables.inbox import Message
from model.tables.mail import MailLog, WrittenLetter
from model.tables.mailbox import FetchedMail
from resources.i18n import in_language

_Answer = tuple[Remark, tuple[Edit, ...]]
_NUMBERS = re.compile(r"(?:(?:nr|no\.|nummer|number|und|and|[#() +&;.])*[0-9]{1,2}\b)+\)?")
_YES = {"ja", "yes", "ja genau", "genau", "richtig", "stimmt", "right", "correct", "exactly"}


def answered_question(db: Session, mail: FetchedMail) -> WrittenLetter | None:
    """The question to which this mail is the reply, if it is one."""
    sent = select(MailLog.letter).where(MailLog.message_id == mail.parent_id)
    asked = select(WrittenLetter).where(col(WrittenLetter.id).in_(sent), WrittenLetter.order_at != "")
    return db.exec(asked).first() if mail.parent_id else None


def settle_by_answer(db: Session, now: RoundRef, question: WrittenLetter, mail: Mail) -> int | None:
    """Apply the answer, and return the id of the message that it has settled.

    A reply that is late, or has a line that is no clear answer, changes nothing and is left to the GM.
    Either way the message no longer waits for the manager.
    """
    inbox, keys = RoundInbox(db, now), club_keys(db)
    club = next(
        (each for each in inbox.context.clubs if [keys[each.id]] == json.loads(question.club_keys)), None
    )
    if club is None or mail.address not in club.addresses:
        return None
    message = next((m for m in round_messages(db, now.id, club.id) if m.at == question.order_at), None)
    if message is None:
        return None
    decide(db, message.id, Decision.ASKED, take_back=True)
    if now.deadline and mail.sent and mail.sent > datetime.fromisoformat(now.deadline):
        return None
    own = _own_lines(mail.text, club)
    if holds := holds_of(message):
        if holds != [Hold.SENDER] or len(own) != 1 or _words(own[0]) not in _YES:
            return None
        decide(db, message.id, Decision.TRUST_SENDER)
        return message.id
    with in_language(league_info(db).language):  # The answers were offered in this language.
        reading = read_message(inbox, message)
    found = [_answers_in(line, json.loads(question.choices), reading, club) for line in own]
    answers = [answer for each in found for answer in each]
    edits = tuple(dict.fromkeys(edit for _fault, each in answers for edit in each))
    if not found or not all(found) or len(dict(answers)) < len(set(answers)) or _overlap(edits):
        return None
    accept_choice(db, message.id, FaultAnswer("", edits))
    return message.id


def _overlap(edits: Sequence[Edit]) -> bool:
    return any(a.line == b.line and a.start < b.end and b.start < a.end for a, b in combinations(edits, 2))


def _words(text: str) -> str:
    return " ".join(fold(text).replace(",", " ").split()).strip(".!")


def _own_lines(text: str, club: ClubFacts) -> list[str]:
    """What the manager has written himself, without greeting and signature."""
    signature = set(fold(f"{club.manager} {club.name}").split())
    own = [line.strip() for line in senders_lines(text)]
    harmless = (is_greeting, is_closing, is_divider, is_contact, is_footer, is_mail_program_line)
    kept = [line for line in own if has_instruction_words(line) or not any(check(line) for check in harmless)]
    return kept[:1] + [line for line in kept[1:] if not set(fold(line).split()) <= signature]


def _answers_in(text: str, offered: list[list[str]], reading: Reading, club: ClubFacts) -> list[_Answer]:
    """Read a line as the numbers of answers, as a yes, as a name, or as the new text of a doubtful line."""
    words = _words(text[:500])
    choices = [(fault, choice) for fault in reading.faults for choice in manager_choices(fault)]
    if _NUMBERS.fullmatch(words):
        numbers = [int(number) for number in re.findall(r"[0-9]+", words)]
        picked = [offered[number - 1] if 1 <= number <= len(offered) else None for number in numbers]
        found = [[(f, c.edits) for f, c in choices if [f.text, c.label] == each] for each in picked]
        return [answer for each in found for answer in each] if all(found) else []
    if words in _YES:
        named = [(fault, choice.edits) for fault, choice in choices if choice.is_guess]
        doubtful = list(reading.faults)
    elif named := [(fault, choice.edits) for fault, choice in choices if _words(choice.label) == words]:
        doubtful = [fault for fault, _edits in named]
    else:
        players = [player.name for player in club.squad if _words(player.name) == words]
        named = [
            (f, (replace(f.name_at, text=name),)) for f in reading.faults if f.name_at for name in players
        ]
        doubtful = [fault for fault, _edits in named]
    if named:  # Words that would fit two different faults are no clear answer.
        return named if len({fault.text for fault in doubtful}) == 1 else []
    return _retyped(text, reading)


def _retyped(text: str, reading: Reading) -> list[_Answer]:
    """The text replaces the doubtful line that has the same keyword, or several if they are all alike.

    A sentence without a keyword has that of the instruction which it may mean.
    """
    new, typed = keyword_at(text), {line.number: line.text for line in reading.lines}
    same = [fault for fault in reading.faults if new and new.has_colon and new.key in _keys_of(fault, typed)]
    is_clear = len({typed[fault.line] for fault in same}) == 1
    return [(fault, (Edit(fault.line, text),)) for fault in same] if is_clear else []


def _keys_of(fault: Remark, typed: Mapping[int, str]) -> set[Key]:
    if own := keyword_at(typed.get(fault.line, "")):
        return {own.key}
    whole = [choice.edits[0].text for choice in manager_choices(fault) if len(choice.edits) == 1]
    return {keyword.key for text in whole if (keyword := keyword_at(text)) and keyword.has_colon} - {
        Key.MESSAGE
    }


def settle_replaced_faults(db: Session, now: RoundRef, arrived: Sequence[Message]) -> None:
    """Stop asking about an earlier message's faults if a corrected order has made them all irrelevant."""
    inbox = RoundInbox(db, now)
    for later in (each for each in arrived if counts(each) and not each.faults):
        for earlier in round_messages(db, now.id, later.club_id):
            is_open = (
                earlier.faults and counts(earlier) and Decision.LEAVE_FAULTS not in decisions_of(earlier)
            )
            if is_open and earlier.at < later.at and _is_replaced(inbox, earlier, later):
                decide(db, earlier.id, Decision.LEAVE_FAULTS)
                decide(db, earlier.id, Decision.ASKED, take_back=True)


def _is_replaced(inbox: RoundInbox, earlier: Message, later: Message) -> bool:
    """A fault is irrelevant if none of the answers to it would change the order that counts."""
    reading, new = read_message(inbox, earlier), understood_of(later)
    result = overlay(reading.order, new.order, new.changes)
    replaces_all = set(section_names(reading.order)) <= set(section_names(new.order)) - set(new.changes)
    for fault in reading.faults:
        others = [
            order for order in _other_readings(inbox, earlier, reading, fault) if order != reading.order
        ]
        if any(overlay(order, new.order, new.changes) != result for order in others):
            return False
        if not others and not (replaces_all and new.order != Order()):
            return False
    return True


def _other_readings(inbox: RoundInbox, message: Message, reading: Reading, fault: Remark) -> Iterator[Order]:
    club = inbox.context.club(reading.club_id)
    edits = [choice.edits for choice in fault.choices if choice.edits]
    if fault.name_at and club:
        edits += [(replace(fault.name_at, text=player.name),) for player in club.squad]
    for each in edits:
        corrections = json.dumps(corrections_of(message) | reading.corrected_by(each))
        yield read_message(inbox, Message.model_validate(message, update={"corrections": corrections})).order
