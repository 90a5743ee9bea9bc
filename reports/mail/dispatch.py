"""Sends a mailing through the server, saves it as drafts, or marks it as delivered by the GM."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from model.errors import Refusal
from model.files import write_whole
from model.league.calendar import season_numbers, season_rounds
from model.mail_log.archive import archive_edition, edition_content
from model.mail_log.log import MailStatus, log_attempt
from model.mail_log.settings import MailSettings, mail_settings
from model.names import fold
from model.rounds.checklist import RoundStep, tick
from model.store.league_file import League, Progress, no_progress
from reports.files import file_name
from reports.mail.archive_format import pack, unpack
from reports.mail.letters import Delivery, Mailing, deliveries, is_report
from reports.mail.message import MailComposer
from reports.mail.smtp import SendingStopped, connect
from resources.i18n import N_, _


@dataclass(frozen=True, slots=True)
class SendOutcome:
    sent: int
    refused: tuple[tuple[str, str], ...]  # Each entry is a club's name and the reason.
    missing: int  # So many of the chosen letters were not sent.
    stopped: str = ""  # This is the reason why the remaining letters were not tried.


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
            elif unpack(kept) != mailing.letters:
                raise Refusal(_("This edition has already gone out with another text. Send a correction."))

    def chosen(self, club_keys: Collection[str] | None) -> list[Delivery]:
        every = [each for each in deliveries(self.league, self.mailing) if each.manager.email]
        chosen = [e for e in every if (e.missing if club_keys is None else e.letter.club_key in club_keys)]
        if not chosen:
            raise Refusal(_("No mail is waiting to go out."))
        return chosen

    def log(self, some: list[Delivery], status: MailStatus, detail: str = "") -> None:
        mailing, topic = self.mailing, self.mailing.topic
        with self.league.step(N_("Log mail")) as db:
            if some and status.may_have_left and self._to_archive:
                archive_edition(
                    db, topic.season, topic.round, mailing.edition, mailing.note, self._to_archive
                )
                self._to_archive = None
            for each in some:
                letter = each.letter
                log_attempt(db, topic, letter.club_key, letter.version, each.manager.email, status, detail)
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
    mail_log, composer = _MailingLog(league, mailing), MailComposer(settings)
    chosen, sent, refused, stopped = mail_log.chosen(club_keys), 0, [], ""
    with connect(settings, password) as connection:
        if again := [each for each in chosen if each.status.delivered]:
            # They count as waiting again, so that a retry after a failure knows who still lacks the second
            # copy.
            mail_log.log(again, MailStatus.WAITING)
        for done, envelope in enumerate(chosen):
            progress(done, len(chosen))
            try:
                connection.deliver(envelope.manager.email, composer.compose(envelope))
            except SendingStopped as stop:
                mail_log.log([envelope], stop.status, stop.detail)
                stopped = str(stop)
                break
            except Refusal as refusal:
                mail_log.log([envelope], MailStatus.REFUSED, str(refusal))
                refused.append((envelope.letter.club, str(refusal)))
            else:
                mail_log.log([envelope], MailStatus.SENT)
                sent += 1
    return SendOutcome(sent, tuple(refused), len(chosen) - sent, stopped)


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
    mail_log, composer = _MailingLog(league, mailing), MailComposer(mail_settings(league))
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
