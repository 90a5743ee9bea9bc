"""What is to be sent, and how far each letter has come."""

from dataclasses import dataclass
from datetime import datetime
from hashlib import sha256
from itertools import takewhile

from model.clubs.clubs import Contact
from model.errors import Refusal
from model.mail_log.log import Attempt, MailKind, MailTopic, Status, attempts, clubs_by_key
from model.store.league_file import League
from reports.document import Audience, Document
from resources.i18n import _


@dataclass(frozen=True, slots=True)
class Letter:
    """For one club. It has no address: that is looked up in the league when it leaves."""

    club_key: str
    club: str
    subject: str
    body: str
    version: str  # a letter of another version is owed anew
    documents: tuple[Document, ...] = ()
    basis: tuple[str, ...] = ()  # each document's fingerprint, to tell later whether it is out of date

    def __post_init__(self) -> None:
        for document in self.documents:
            if document.audience is not Audience.PUBLIC and document.recipient != self.club:
                raise Refusal(_("“{title}” is not meant for {club}.", title=document.name, club=self.club))


@dataclass(frozen=True, slots=True)
class Mailing:
    topic: MailTopic
    title: str
    letters: tuple[Letter, ...]
    edition: int = 0  # of a report
    note: str = ""  # what this edition corrects


@dataclass(frozen=True, slots=True)
class Envelope:
    letter: Letter
    club_id: int | None  # none once undo has removed the club
    manager: Contact
    status: Status
    detail: str = ""
    at: datetime | None = None
    history: tuple[Attempt, ...] = ()  # the club's, on this topic

    @property
    def missing(self) -> bool:
        """Whether sending takes it."""
        return bool(self.manager.email) and not self.status.delivered

    @property
    def settled(self) -> bool:
        """Whether nothing is left to do for it here. The post is printed elsewhere."""
        return self.status.delivered or self.status in (Status.BY_POST, Status.NO_MANAGER)


def digest(*parts: object) -> str:
    return sha256(repr(parts).encode()).hexdigest()[:12]


def envelopes(league: League, mailing: Mailing) -> list[Envelope]:
    """Who gets what, at the addresses that are registered now."""
    with league.read():
        clubs, log = clubs_by_key(league), attempts(league, mailing.topic)
    found = []
    for letter in mailing.letters:
        club, history = clubs.get(letter.club_key), tuple(log[letter.club_key])
        club_id, manager = (club.id, club.manager) if club else (None, Contact())
        if last := _last_attempt(letter, manager, history):
            found.append(Envelope(letter, club_id, manager, last.status, last.detail, last.at, history))
        else:
            found.append(Envelope(letter, club_id, manager, _untried(manager), history=history))
    return found


def as_logged(league: League, mailing: Mailing) -> list[Envelope]:
    """For the archive: where each letter went at the time, whoever manages the club today."""
    log, found = attempts(league, mailing.topic), []
    for letter in mailing.letters:
        own = [each for each in log[letter.club_key] if each.version == letter.version]
        if last := next((each for each in reversed(own) if each.status.delivered), own[-1] if own else None):
            manager = Contact(email=last.address)
            found.append(Envelope(letter, None, manager, last.status, last.detail, last.at))
        else:
            found.append(Envelope(letter, None, Contact(), Status.NOT_MAILED))
    return found


def _last_attempt(letter: Letter, manager: Contact, history: tuple[Attempt, ...]) -> Attempt | None:
    """What went to an address that has been corrected since did not reach the manager."""
    same = takewhile(lambda attempt: attempt.version == letter.version, reversed(history))
    return next((each for each in same if each.address.lower() == manager.email.lower()), None)


def _untried(manager: Contact) -> Status:
    if manager.email:
        return Status.WAITING
    if manager.by_post:
        return Status.BY_POST
    return Status.NO_MANAGER if manager == Contact() else Status.NO_ADDRESS


def is_report(mailing: Mailing) -> bool:
    return mailing.topic.kind is MailKind.REPORT
