"""The letters of a mailing, and the delivery status of each."""

import re
from dataclasses import dataclass
from datetime import datetime
from hashlib import sha256
from itertools import takewhile

from model.clubs.clubs import Contact
from model.errors import Refusal
from model.mail_log.log import Attempt, MailKind, MailStatus, MailTopic, attempts, clubs_by_key
from model.store.league_file import League
from reports.document import Audience, Document
from resources.i18n import _


@dataclass(frozen=True, slots=True)
class Letter:
    """A letter for one club. Its address is looked up only when it is sent.

    The mail archive stores this class, so the names and defaults of its fields must not change.
    """

    club_key: str
    club: str
    subject: str
    body: str
    version: str  # When the version changes, the letter has to be sent again.
    documents: tuple[Document, ...] = ()
    basis: tuple[str, ...] = ()  # These digests of the documents tell later whether they are out of date.
    references: tuple[str, ...] = ()  # These Message-IDs make it a reply to the last of them.
    page: str = ""  # This is the data of the club's order page, as JSON.

    def __post_init__(self) -> None:
        for document in self.documents:
            if document.audience is not Audience.PUBLIC and document.recipient != self.club:
                raise Refusal(_("“{title}” is not meant for {club}.", title=document.name, club=self.club))


@dataclass(frozen=True, slots=True)
class Mailing:
    topic: MailTopic
    title: str
    letters: tuple[Letter, ...]
    edition: int = 0  # Only reports have editions.
    note: str = ""  # It says what this edition corrects.


@dataclass(frozen=True, slots=True)
class Delivery:
    letter: Letter
    club_id: int | None  # It is None if undo has removed the club.
    manager: Contact
    status: MailStatus
    detail: str = ""
    at: datetime | None = None
    history: tuple[Attempt, ...] = ()  # These are all attempts to send this club a mail on this topic.

    @property
    def missing(self) -> bool:
        """Whether the letter has an address and still has to be sent."""
        return bool(self.manager.email) and not self.status.delivered

    @property
    def needs_no_mail(self) -> bool:
        """Whether the letter needs no mail any more. Letters by post are printed on the Reports screen."""
        return self.status.delivered or self.status in (MailStatus.BY_POST, MailStatus.NO_MANAGER)


def digest(*parts: object) -> str:
    return sha256(repr(parts).encode()).hexdigest()[:12]


def reply_subject(subject: str) -> str:
    """The subject of a reply, or nothing if the answered mail had none."""
    bare = re.sub(r"(?i)^((re|aw|antw): *)+", "", subject)[:200]
    return f"Re: {bare}" if bare else ""


def deliveries(league: League, mailing: Mailing) -> list[Delivery]:
    """Each letter with its status and with the address that its club has now."""
    with league.read():
        clubs, log = clubs_by_key(league), attempts(league, mailing.topic)
    found = []
    for letter in mailing.letters:
        club, history = clubs.get(letter.club_key), tuple(log[letter.club_key])
        club_id, manager = (club.id, club.manager) if club else (None, Contact())
        if last := _last_attempt(letter, manager, history):
            found.append(Delivery(letter, club_id, manager, last.status, last.detail, last.at, history))
        else:
            found.append(Delivery(letter, club_id, manager, _status_before_sending(manager), history=history))
    return found


def logged_deliveries(league: League, mailing: Mailing) -> list[Delivery]:
    """Each letter with the address that it was sent to at the time, for showing the archive."""
    log, found = attempts(league, mailing.topic), []
    for letter in mailing.letters:
        own = [each for each in log[letter.club_key] if each.version == letter.version]
        if last := next((each for each in reversed(own) if each.status.delivered), own[-1] if own else None):
            manager = Contact(email=last.address)
            found.append(Delivery(letter, None, manager, last.status, last.detail, last.at))
        else:
            found.append(Delivery(letter, None, Contact(), MailStatus.NOT_MAILED))
    return found


def _last_attempt(letter: Letter, manager: Contact, history: tuple[Attempt, ...]) -> Attempt | None:
    """The last attempt to send this version to the manager's present address.

    A mail to an address that has been corrected since does not count, because it did not reach him.
    """
    same = takewhile(lambda attempt: attempt.version == letter.version, reversed(history))
    return next((each for each in same if each.address.lower() == manager.email.lower()), None)


def _status_before_sending(manager: Contact) -> MailStatus:
    if manager.email:
        return MailStatus.WAITING
    if manager.by_post:
        return MailStatus.BY_POST
    return MailStatus.NO_MANAGER if manager == Contact() else MailStatus.NO_ADDRESS


def is_report(mailing: Mailing) -> bool:
    return mailing.topic.kind is MailKind.REPORT
