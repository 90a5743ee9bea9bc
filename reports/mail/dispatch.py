"""Sends a mailing through the server, saves it as drafts, or marks it as delivered by the GM."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import cache, partial
from pathlib import Path

from model.clubs.pictures import stored_picture
from model.errors import Refusal
from model.files import write_whole
from model.inbox.known_texts import keep_sent_text
from model.league.calendar import season_numbers, season_rounds
from model.mail_log.archive import archive_edition, edition_content
from model.mail_log.log import LoggedMail, MailStatus, log_attempt
from model.mail_log.settings import MailSettings, mail_settings
from model.names import fold
from model.rounds.checklist import RoundStep, tick
from model.store.commits import uninterrupted
from model.store.league_file import League, Progress, no_progress
from reports.files import file_name
from reports.mail.archive_format import pack, unpack
from reports.mail.calendar_entry import deadline_entry
from reports.mail.imap import open_mailbox
from reports.mail.letters import Delivery, Mailing, deliveries, is_report
from reports.mail.message import MailComposer, copy_addresses
from reports.mail.smtp import NotSent, connect
from resources.i18n import N_, _


@dataclass(frozen=True, slots=True)
class SendOutcome:
    sent: int
    refused: tuple[tuple[str, str], ...]  # Each entry is a club's name and the reason.
    missing: int  # So many of the chosen letters were not sent.
    stopped: str = ""  # This is the reason why the remaining letters were not tried.
    copy_trouble: str = ""  # This is the reason why the mails are not in the Sent folder.


class _MailingLog:
    """Logs the outcome of each letter at once, and archives a report when its first letter is sent."""

    def __init__(self, league: League, mailing: Mailing) -> None:
        self.league, self.mailing, self._to_archive = league, mailing, None
        if league.read_only:
            raise Refusal(_("{path} is open for reading only.", path=league.path))
        if is_report(mailing):
            topic = mailing.topic
            kept = edition_content(league, topic.season, topic.round, mailing.edition)
            if kept is None:
                self._to_archive = pack(mailing.letters)
            elif unpack(kept, cache(partial(stored_picture, league))) != mailing.letters:
                raise Refusal(_("This edition has already gone out with another text. Send a correction."))

    def chosen(self, club_keys: Collection[str] | None) -> list[Delivery]:
        every = [each for each in deliveries(self.league, self.mailing) if each.manager.email]
        chosen = [e for e in every if (e.missing if club_keys is None else e.letter.club_key in club_keys)]
        if not chosen:
            raise Refusal(_("No mail is waiting to go out."))
        return chosen

    def log(self, some: list[Delivery], status: MailStatus, detail: str = "", message_id: str = "") -> None:
        mailing, topic = self.mailing, self.mailing.topic
        with self.league.step(N_("Log mail")) as db:
            if some and status.may_have_left and self._to_archive:
                archive_edition(
                    db, topic.season, topic.round, mailing.edition, mailing.note, self._to_archive
                )
                self._to_archive = None
            for each in some:
                letter = each.letter
                text = "" if is_report(mailing) else letter.body
                mail = LoggedMail(
                    letter.club_key, letter.version, each.manager.email, message_id, letter.subject, text
                )
                log_attempt(db, topic, mail, status, detail)
                if status.may_have_left and each.club_id is not None:
                    keep_sent_text(db, each.club_id, letter.body)
            if is_report(mailing) and status.delivered:
                self._tick_if_complete()

    def _tick_if_complete(self) -> None:
        league, topic = self.league, self.mailing.topic
        if all(
            each.needs_no_mail for each in deliveries(league, self.mailing)
        ) and topic.season in season_numbers(league):
            for each in season_rounds(league, topic.season):
                if each.number == topic.round and each.closed:
                    tick(league, each.id, RoundStep.SEND)


def _composer(league: League, mailing: Mailing, settings: MailSettings) -> MailComposer:
    return MailComposer(
        settings, mailing.topic.kind, deadline_entry(league, mailing.topic, datetime.now(UTC))
    )


def send(
    league: League,
    mailing: Mailing,
    settings: MailSettings,
    password: str,
    club_keys: Collection[str] | None = None,
    progress: Progress = no_progress,
) -> SendOutcome:
    """Send the letters that are still missing or, with `club_keys`, send to those clubs in any case.

    `settings` must be those that the password was entered for. If this raises a refusal, nothing was sent.
    """
    mail_log, composer = _MailingLog(league, mailing), _composer(league, mailing, settings)
    # A mail that was put off comes last, so that one address cannot stop every run before the others.
    chosen = sorted(mail_log.chosen(club_keys), key=lambda each: each.status is MailStatus.DEFERRED)
    sent, refused, stopped, copy_trouble = list[bytes](), [], "", ""
    try:
        with connect(settings, password) as connection:
            if again := [each for each in chosen if each.status.delivered]:
                # They count as waiting again, so that a retry after a failure knows who still lacks the second
                # copy.
                mail_log.log(again, MailStatus.WAITING)
            for done, delivery in enumerate(chosen):
                progress(done, len(chosen))
                # A mail that has left but is not in the log would be sent again.
                with uninterrupted():
                    try:
                        content = composer.compose(delivery)
                        connection.deliver(delivery.manager.email, content, copy_addresses(delivery.manager))
                    except NotSent as failure:
                        status, answer, stopped = failure.status, failure.answer, failure.stop_reason
                    except Refusal as refusal:
                        status, answer = MailStatus.REFUSED, str(refusal)
                    else:
                        status, answer = MailStatus.SENT, ""
                        sent.append(content)
                    if status is not MailStatus.SENT and not stopped:
                        refused.append((delivery.letter.club, answer))
                    try:
                        mail_log.log([delivery], status, answer, composer.message_id(delivery))
                    except Refusal as refusal:
                        stopped = _unlogged_text(delivery, refusal) if status.may_have_left else str(refusal)
                if stopped:
                    break
    finally:
        if sent and settings.keep_sent and settings.imap_host:
            copy_trouble = _put_in_sent_folder(settings, password, sent)
    return SendOutcome(len(sent), tuple(refused), len(chosen) - len(sent), stopped, copy_trouble)


def _unlogged_text(delivery: Delivery, refusal: Refusal) -> str:
    return _(
        "The mail to {club} has left, but that could not be noted, so it still counts as not sent. {reason}",
        club=delivery.letter.club,
        reason=refusal,
    )


def _put_in_sent_folder(settings: MailSettings, password: str, mails: list[bytes]) -> str:
    """Return what went wrong, if anything did."""
    try:
        with open_mailbox(settings, password) as mailbox:
            mailbox.put_in_sent_folder(mails)
    except Refusal as refusal:
        return _("The mails were sent, but not put in the Sent folder. {reason}", reason=refusal)
    return ""


def write_drafts(
    league: League,
    mailing: Mailing,
    parent: Path,
    club_keys: Collection[str] | None = None,
    progress: Progress = no_progress,
) -> list[Path]:
    """Write an .eml file for each missing letter.

    The files go into a new folder, so that the GM cannot send an old draft by mistake.
    """
    mail_log, composer = _MailingLog(league, mailing), _composer(league, mailing, mail_settings(league))
    chosen, folder = mail_log.chosen(club_keys), parent / _unused_name(file_name(mailing.title), parent)
    drafts: dict[Path, bytes] = {}
    written, taken, refused = [], set(), []
    for done, envelope in enumerate(chosen):
        progress(done, len(chosen))
        name = file_name(envelope.letter.club)
        while fold(name) in taken:
            name = f"{name} ({envelope.club_id})"
        taken.add(fold(name))
        try:
            drafts[folder / f"{name}.eml"] = composer.compose(envelope, draft=True)
            written.append(envelope)
        except Refusal as refusal:
            refused.append((envelope, str(refusal)))
    for path, content in drafts.items():
        write_whole(path, content, make_folders=True)
    mail_log.log([each for each in written if not each.status.delivered], MailStatus.DRAFT)
    for envelope, reason in refused:
        mail_log.log([envelope], MailStatus.REFUSED, reason)
    if not drafts:
        raise Refusal(*(reason for _envelope, reason in refused))
    return list(drafts)


def _unused_name(name: str, parent: Path) -> str:
    found, number = name, 1
    while (parent / found).exists():
        number += 1
        found = f"{name} ({number})"
    return found


def mark_delivered(league: League, mailing: Mailing, club_keys: Collection[str] | None = None) -> None:
    """Log that the GM has delivered the letters himself, to these clubs or by default to all."""
    reached = [
        each
        for each in deliveries(league, mailing)
        if not each.status.delivered
        and each.status is not MailStatus.NO_MANAGER
        and (club_keys is None or each.letter.club_key in club_keys)
    ]
    _MailingLog(league, mailing).log(reached, MailStatus.BY_HAND)


def mark_printed(league: League, mailing: Mailing) -> None:
    """Archive an edition that was printed for the post. A manager who also has an address still gets his mail."""
    by_post = [each for each in deliveries(league, mailing) if each.manager.by_post]
    on_paper = [replace(each, manager=replace(each.manager, email="")) for each in by_post]
    _MailingLog(league, mailing).log(on_paper, MailStatus.PRINTED)
