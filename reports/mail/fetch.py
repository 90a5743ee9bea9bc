"""Fetches the league's mails from the GM's mailbox into the league file. No private mail's body is read."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from hashlib import sha256

from model.errors import Refusal
from model.inbox.mail_files import LARGEST_MAIL, unpack_mail
from model.inbox.messages import MessageState
from model.inbox.overview import order_overview
from model.mail_log.bounces import log_bounce
from model.mail_log.cursor import MailboxPosition, next_position, save_position
from model.mail_log.fetched import FetchedKind, IncomingMail, is_fetched, store_fetched
from model.mail_log.marks import league_marks
from model.mail_log.settings import MailSettings
from model.mail_log.take_in import TakenOrder, take_in
from model.store.league_file import League, Progress, no_progress
from reports.mail.auto_receipts import send_due_receipts
from reports.mail.delivery_notices import read_bounce
from reports.mail.dispatch import SendOutcome
from reports.mail.headers import FETCHED_HEADERS, MailHeaders
from reports.mail.imap import ImapConnection, ListedMail, open_mailbox
from reports.mail.letters import digest
from resources.i18n import N_, _, plural

_HEADERS_AT_ONCE = 500  # The list of their UIDs must fit into a command of 8,000 bytes.


@dataclass(slots=True)
class Download:
    mails: list[IncomingMail] = field(default_factory=list)  # These were not in the league file before.
    since: date | None = None  # Older mails were passed over.
    stopped: str = ""  # This says why the work was not finished.


@dataclass(frozen=True, slots=True)
class FetchOutcome:
    download: Download
    taken: list[TakenOrder]
    receipts: SendOutcome | None
    without_order: frozenset[int] = frozenset()  # These messages only tell or ask the GM something.

    @property
    def summary(self) -> str:
        kinds = [mail.kind for mail in self.download.mails]
        answers = sum(each.is_answer for each in self.taken)
        messages, away = len(self.without_order), kinds.count(FetchedKind.AUTO_REPLY)
        orders = len(self.taken) - answers - messages
        receipts = self.receipts.sent if self.receipts else 0
        counted = (
            (orders, plural("{n} new order.", "{n} new orders.", orders)),
            (messages, plural("{n} mail without an order.", "{n} mails without an order.", messages)),
            (answers, plural("{n} question is answered.", "{n} questions are answered.", answers)),
            (receipts, plural("{n} receipt sent.", "{n} receipts sent.", receipts)),
            (
                away,
                plural("{n} automatic reply was set aside.", "{n} automatic replies were set aside.", away),
            ),
        )
        nothing = _("The mail is fetched.") if kinds else _("No new mail for the league.")
        return " ".join(text for count, text in counted if count) or nothing

    @property
    def troubles(self) -> list[str]:
        """What could not be read or sent."""
        unread = [mail.detail for mail in self.download.mails if mail.kind is not FetchedKind.BOUNCE]
        return [text for text in (self.download.stopped, *unread, *self._receipt_troubles()) if text]

    def _receipt_troubles(self) -> Iterator[str]:
        if outcome := self.receipts:
            for club, answer in outcome.refused:
                yield _("The receipt for {club} was not sent: {answer}", club=club, answer=answer)
            if outcome.stopped:
                yield _("Not all receipts were sent. {reason}", reason=outcome.stopped)
            yield outcome.copy_trouble


def _key(headers: MailHeaders, content: bytes) -> str:
    """Servers add headers and may change the line ends, so neither goes into the key."""
    body = content.replace(b"\r\n", b"\n").partition(b"\n\n")[2].rstrip()
    named = repr((headers.own_id, headers.address, headers["date"], headers.subject))
    return sha256(named.encode() + body).hexdigest()[:32]


class _Fetcher:
    def __init__(self, league: League, settings: MailSettings, mailbox: ImapConnection) -> None:
        self.league, self.settings, self.mailbox = league, settings, mailbox
        self.marks, self.today, self.download = league_marks(league), date.today(), Download()

    def start(self, since: date | None) -> MailboxPosition:
        settings, marks = self.settings, self.marks
        folder = (
            str(settings.imap),
            settings.user,
            settings.folder,
            self.mailbox.open_folder(settings.folder),
        )
        basis = digest(folder, sorted(marks.club_of_address), marks.tag, marks.codes)
        return MailboxPosition(basis, 0, since) if since else next_position(self.league, basis, self.today)

    def run(self, position: MailboxPosition, progress: Progress) -> None:
        self.download.since, mailbox, last = position.since, self.mailbox, self.mailbox.last_uid()
        uids, chosen, to_move = mailbox.uids(position.last_uid, position.since), [], []
        for done in range(0, len(uids), _HEADERS_AT_ONCE):
            progress(done, len(uids))
            chosen += self._choose(uids[done : done + _HEADERS_AT_ONCE], position.since)
        if position.since:
            save_position(self.league, position, self.today)
        for done, listed in enumerate(chosen):
            progress(done, len(chosen))
            content = mailbox.whole(listed.uid) if listed.size <= LARGEST_MAIL else b""
            # Each mail is stored at once, so that a broken connection loses nothing.
            with self.league.step(N_("Fetch mail")) as db:
                if content is not None and self._store(listed, content):
                    to_move.append(listed.uid)
                save_position(db, replace(position, last_uid=listed.uid), self.today)
        end = MailboxPosition(position.basis, max(last, position.last_uid, *uids[-1:]), None)
        if end != position:
            save_position(self.league, end, self.today)
        if self.settings.move_to:
            for done in range(0, len(to_move), _HEADERS_AT_ONCE):
                mailbox.move(to_move[done : done + _HEADERS_AT_ONCE], self.settings.move_to)

    def _choose(self, uids: Sequence[int], since: date | None) -> list[ListedMail]:
        chosen, notices = {}, {}
        for listed in self.mailbox.listed(uids, FETCHED_HEADERS):
            if since is None or listed.arrived.date() >= since:
                headers = MailHeaders.read(listed.headers)
                if headers.concerns_league(self.marks):
                    chosen[listed.uid] = listed
                elif headers.is_delivery_notice:
                    notices[listed.uid] = listed
        # The headers of many bounces do not say which mail has failed, so the server looks for managers in them.
        for address in sorted(self.marks.club_of_address.keys() - self.marks.own_addresses):
            if notices and address.isascii():
                found = self.mailbox.containing(list(notices), address)
                chosen |= {uid: notices.pop(uid) for uid in found if uid in notices}
        return sorted(chosen.values())

    def _store(self, listed: ListedMail, content: bytes) -> bool:
        """Store the mail unless it is known. Return whether it concerns the league and has been read."""
        headers, marks = MailHeaders.read(listed.headers), self.marks
        mail = IncomingMail(
            _key(headers, content),
            FetchedKind.ORDER,
            headers.address,
            headers.subject,
            "".join(headers.answered_ids[-1:]),
            headers.thread,
            marks.club_of_address.get(headers.address, ""),
            wants_receipt=not (headers.is_automatic or headers.is_auto_reply),
            names_league=headers.names_league(marks),
        )
        if is_fetched(self.league, mail.key):
            return True
        if headers.is_delivery_notice and (headers.is_automatic or not mail.club_key):
            bounce = read_bounce(headers, content, marks.tag, listed.arrived)
            if not (bounce and (club_key := log_bounce(self.league, bounce))):
                return False
            mail = replace(mail, kind=FetchedKind.BOUNCE, club_key=club_key, detail=bounce.reason)
        elif listed.size > LARGEST_MAIL:
            reason = _("This is larger than 25 MB, the limit for a mail.")
            mail = replace(mail, kind=FetchedKind.UNREADABLE, detail=f"{mail.address}: {reason}")
        else:
            delivery = unpack_mail(content, mail.address)
            mail = replace(mail, mails=delivery.mails, detail=" ".join(delivery.refused))
            if headers.is_auto_reply:
                mail = replace(mail, kind=FetchedKind.AUTO_REPLY, detail="")
            elif not delivery.mails:
                mail = replace(mail, kind=FetchedKind.UNREADABLE)
        store_fetched(self.league, mail)
        self.download.mails.append(mail)
        return mail.kind is not FetchedKind.UNREADABLE


def download(
    league: League,
    settings: MailSettings,
    password: str,
    progress: Progress = no_progress,
    since: date | None = None,
) -> Download:
    """Store the mails that are new, or with `since` look at all mails from that day on.

    If this raises a refusal, no mail was fetched.
    """
    fetcher = None
    try:
        with open_mailbox(settings, password) as mailbox:
            fetcher = _Fetcher(league, settings, mailbox)
            fetcher.run(fetcher.start(since), progress)
    except Refusal as refusal:
        if fetcher is None or not fetcher.download.mails:
            raise
        fetcher.download.stopped = str(refusal)
    assert fetcher is not None
    return fetcher.download


def take_in_and_answer(
    league: League, settings: MailSettings, password: str, new: Download, progress: Progress = no_progress
) -> FetchOutcome:
    """Put the waiting mails into the inbox, and send the receipts if the settings ask for them."""
    taken, wanted = take_in(league, progress), settings.auto_receipts and settings.host
    receipts = send_due_receipts(league, settings, password, progress) if wanted else None
    return FetchOutcome(new, taken, receipts, _without_order(league, taken))


def _without_order(league: League, taken: Sequence[TakenOrder]) -> frozenset[int]:
    if not (ids := {each.message_id for each in taken if not each.is_answer}):
        return frozenset()
    messages = (message for club in order_overview(league).clubs for message in club.messages)
    return frozenset(m.id for m in messages if m.id in ids and m.is_empty and m.state == MessageState.READ)
