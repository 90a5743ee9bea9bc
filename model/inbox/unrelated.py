"""Sets aside the mails that have nothing to do with the league, so that the GM can drop a whole mailbox."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from sqlalchemy import delete, insert
from sqlmodel import Session, col, select

from model.clubs.codes import clubs_with_code_in
from model.inbox.actions import Arrival, receive, receive_into
from model.inbox.mail_message import Mail
from model.inbox.round_inbox import RoundInbox
from model.league.calendar import current_round, require_open_round
from model.league.settings import league_info
from model.orders.name_matching import spellings
from model.orders.parser.club_and_round import is_instruction
from model.orders.parser.context import ParserContext
from model.orders.parser.lines import UNREAD_ATTACHMENT, split_lines
from model.orders.parser.signals import has_instruction_words
from model.store.league_file import Progress, action, no_progress, query
from model.store.validation import existing
from model.tables.inbox import Message
from model.tables.unrelated_mail import UnrelatedMail
from resources.i18n import plural

_WORD = re.compile(r"\w+")
_GAME_WORDS = re.compile(
    r"\b(?:zugabgabe|aufstellung|line-?up|spielleiter|spieltag|matchday|(?:runde|round) ?\d|(?:mein|der) zug\b)"
    r"|^[> ]*(?:verein|club) ?[:\t]|\A(?:\w{2,4}: )*(?:zug|orders?)$",
    re.MULTILINE,
)
_UNREAD = UNREAD_ATTACHMENT.partition("{")[0]
_FEW_WORDS = 30
_MOST_ORDERS_OF_A_CLUB = 100  # Each is applied on top of all the earlier ones, which takes quadratic time.


@dataclass(frozen=True, slots=True)
class Intake:
    arrivals: list[Arrival]
    set_aside: int  # the number of unrelated mails


@dataclass(frozen=True, slots=True)
class SetAsideMail:
    id: int
    mail: Mail


def set_aside_text(n: int) -> str:
    return plural("{n} unrelated mail was set aside.", "{n} unrelated mails were set aside.", n)


class LeagueSigns:
    """What shows that a mail may concern the league. In doubt, a mail does."""

    def __init__(self, context: ParserContext, league_name: str, addresses: set[str]) -> None:
        self._addresses = addresses.union(*(club.addresses for club in context.clubs))
        names = [league_name, *(name for club in context.clubs for name in (club.name, club.manager))]
        self._names = [words for name in names if (words := _WORD.findall(name.lower()))]
        self._clubs = context.clubs

    @cached_property
    def _clubs_by_surname(self) -> dict[str, set[int]]:
        found = defaultdict(set)
        for club in self._clubs:
            for name in (*(player.name.split()[-1] for player in club.squad), *club.nicknames):
                for spelling in spellings(name) | {name.lower()}:
                    found[spelling].add(club.id)
        return found

    def are_in(self, mail: Mail) -> bool:
        if not mail.address or mail.address in self._addresses:  # Without an address, it is not a mail.
            return True
        text = f"{mail.subject}\n{mail.text}\n{mail.sender}".lower()
        words = set(_WORD.findall(text))
        return (
            any(words.issuperset(name) for name in self._names)
            or bool(_GAME_WORDS.search(text))
            or (_UNREAD in mail.text and len(words) < _FEW_WORDS)  # The attachment may be the order.
            or any(is_instruction(line.lstrip("> ")) for line in split_lines(mail.text) if line)
            or self._names_players(words, text)
        )

    def _names_players(self, words: set[str], text: str) -> bool:
        """Three players of one club are enough, and so is one in a line with a word such as `sell`."""
        named = words & self._clubs_by_surname.keys()
        counts = Counter(club for word in named for club in self._clubs_by_surname[word])
        return bool(named) and (
            max(counts.values()) > 2
            or any(
                has_instruction_words(line) for line in split_lines(text) if named & set(_WORD.findall(line))
            )
        )


@action("Read orders")
def sort_and_receive(db: Session, mails: Sequence[Mail], progress: Progress = no_progress) -> Intake:
    """Take the mails that may concern the league into the inbox, and set the others aside."""
    return sort_into(RoundInbox(db, require_open_round(db)), mails, progress)


def sort_into(inbox: RoundInbox, mails: Sequence[Mail], progress: Progress = no_progress) -> Intake:
    db = inbox.db
    have_ordered = db.exec(select(Message.address).where(col(Message.club_id).is_not(None)).distinct())
    signs = LeagueSigns(inbox.context, league_info(db).name, set(have_ordered))
    related, unrelated = [], []
    for done, mail in enumerate(mails):
        progress(done, len(mails))
        if signs.are_in(mail) or clubs_with_code_in(f"{mail.subject}\n{mail.text}", inbox.codes):
            related.append(mail)
        else:
            unrelated.append(mail)
    if unrelated:
        _keep(db, inbox.now.id, unrelated)
    return Intake(
        receive_into(inbox, related, progress, _MOST_ORDERS_OF_A_CLUB) if related else [], len(unrelated)
    )


def _keep(db: Session, round_id: int, mails: Sequence[Mail]) -> None:
    """Those of earlier rounds are forgotten, so that a stranger's mail does not stay in the league's file."""
    db.connection().execute(delete(UnrelatedMail).where(col(UnrelatedMail.round_id) != round_id))
    held = {(row.mail.address, row.mail.sent, row.mail.text) for row in set_aside_mails(db)}
    new = {(mail.address, mail.sent, mail.text): mail for mail in mails}
    rows = [
        {
            "round_id": round_id,
            "source": mail.source.encode("utf-8", "replace").decode(),
            "text": mail.text,
            "address": mail.address,
            "sender": mail.sender,
            "subject": mail.subject,
            "sent": mail.sent.isoformat() if mail.sent else "",
        }
        for key, mail in new.items()
        if key not in held
    ]
    if rows:
        db.connection().execute(insert(UnrelatedMail), rows)


def _as_mail(row: UnrelatedMail) -> Mail:
    sent = datetime.fromisoformat(row.sent) if row.sent else None
    return Mail(row.source, row.text, row.address, row.sender, row.subject, sent)


@query
def set_aside_mails(db: Session) -> list[SetAsideMail]:
    """The unrelated mails of the current round, with the newest first."""
    rows = select(UnrelatedMail).where(UnrelatedMail.round_id == current_round(db).id)
    return [
        SetAsideMail(row.id, _as_mail(row)) for row in db.exec(rows.order_by(col(UnrelatedMail.sent).desc()))
    ]


@action("Read orders")
def take_in_after_all(db: Session, mail_id: int) -> list[Arrival]:
    row = existing(db, UnrelatedMail, mail_id)
    db.delete(row)
    return receive(db, [_as_mail(row)])
