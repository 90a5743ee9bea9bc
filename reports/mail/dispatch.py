"""Getting a mailing out of the house: through the server, as drafts, or by the GM's word."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from model.errors import Refusal
from model.files import write_whole
from model.league.calendar import season_numbers, season_rounds
from model.mail_log.archive import archive_edition, edition_content
from model.mail_log.log import Status, log_attempt
from model.mail_log.settings import MailSettings, mail_settings
from model.names import fold
from model.rounds.checklist import RoundStep, tick
from model.store.league_file import League, Progress, no_progress
from reports.files import file_name
from reports.mail.archive_format import pack, unpack
from reports.mail.letters import Envelope, Mailing, envelopes, is_report
from reports.mail.message import Composer
from reports.mail.smtp import Stopped, connect
from resources.i18n import N_, _


@dataclass(frozen=True, slots=True)
class SendOutcome:
    sent: int
    refused: tuple[tuple[str, str], ...]  # the club, and why
    missing: int  # of those that were to go
    stopped: str = ""  # why the rest was not tried


class _Clerk:
    """Logs each letter as soon as its fate is known, and archives a report with the first that leaves."""

    def __init__(self, league: League, mailing: Mailing) -> None:
        self.league, self.mailing, self._unfiled = league, mailing, None
        if league.read_only:
            raise Refusal(_("{path} is open for reading only.", path=league.path))
        if is_report(mailing):
            topic = mailing.topic
            kept = edition_content(league, topic.season, topic.round, mailing.edition)
            if kept is None:
                self._unfiled = pack(mailing.letters)
            elif unpack(kept) != mailing.letters:
                raise Refusal(_("This edition has already gone out with another text. Send a correction."))

    def chosen(self, club_keys: Collection[str] | None) -> list[Envelope]:
        every = [each for each in envelopes(self.league, self.mailing) if each.manager.email]
        chosen = [e for e in every if (e.missing if club_keys is None else e.letter.club_key in club_keys)]
        if not chosen:
            raise Refusal(_("No mail is waiting to go out."))
        return chosen

    def log(self, some: list[Envelope], status: Status, detail: str = "") -> None:
        mailing, topic = self.mailing, self.mailing.topic
        with self.league.step(N_("Log mail")) as db:
            if some and status.may_have_left and self._unfiled:
                archive_edition(db, topic.season, topic.round, mailing.edition, mailing.note, self._unfiled)
                self._unfiled = None
            for each in some:
                letter = each.letter
                log_attempt(db, topic, letter.club_key, letter.version, each.manager.email, status, detail)
            if is_report(mailing) and status.delivered:
                self._tick_if_complete()

    def _tick_if_complete(self) -> None:
        league, topic = self.league, self.mailing.topic
        if all(each.settled for each in envelopes(league, self.mailing)) and topic.season in season_numbers(
            league
        ):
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
    """Send what is missing; or to these clubs, even if they have it.

    `settings` are those that the password was given for. A refusal means that nothing was sent.
    """
    clerk, composer = _Clerk(league, mailing), Composer(settings)
    chosen, sent, refused, stopped = clerk.chosen(club_keys), 0, [], ""
    with connect(settings, password) as connection:
        if again := [each for each in chosen if each.status.delivered]:
            clerk.log(again, Status.WAITING)  # so that a retry knows who has not had it the second time
        for done, envelope in enumerate(chosen):
            progress(done, len(chosen))
            try:
                connection.deliver(envelope.manager.email, composer.compose(envelope))
            except Stopped as stop:
                clerk.log([envelope], stop.status, stop.detail)
                stopped = str(stop)
                break
            except Refusal as refusal:
                clerk.log([envelope], Status.REFUSED, str(refusal))
                refused.append((envelope.letter.club, str(refusal)))
            else:
                clerk.log([envelope], Status.SENT)
                sent += 1
    return SendOutcome(sent, tuple(refused), len(chosen) - sent, stopped)


def write_drafts(
    league: League,
    mailing: Mailing,
    parent: Path,
    club_keys: Collection[str] | None = None,
    progress: Progress = no_progress,
) -> list[Path]:
    """An .eml for each missing letter, in a new folder, so that no old draft is sent along by mistake."""
    clerk, composer = _Clerk(league, mailing), Composer(mail_settings(league))
    chosen, folder = clerk.chosen(club_keys), parent / _unused(file_name(mailing.title), parent)
    drafts: dict[Path, bytes] = {}
    written, taken, unfit = [], set(), []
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
            unfit.append((envelope, str(refusal)))
    for path, content in drafts.items():
        write_whole(path, content, make_folders=True)
    clerk.log([each for each in written if not each.status.delivered], Status.DRAFT)
    for envelope, reason in unfit:
        clerk.log([envelope], Status.REFUSED, reason)
    if not drafts:
        raise Refusal(*(reason for _envelope, reason in unfit))
    return list(drafts)


def _unused(name: str, parent: Path) -> str:
    found, number = name, 1
    while (parent / found).exists():
        number += 1
        found = f"{name} ({number})"
    return found


def mark_delivered(league: League, mailing: Mailing, club_keys: Collection[str] | None = None) -> None:
    """The GM has sent the drafts, or reached these managers (by default all) some other way."""
    reached = [
        each
        for each in envelopes(league, mailing)
        if not each.status.delivered
        and each.status is not Status.NO_MANAGER
        and (club_keys is None or each.letter.club_key in club_keys)
    ]
    _Clerk(league, mailing).log(reached, Status.BY_HAND)
