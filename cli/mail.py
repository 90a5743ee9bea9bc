"""`hyper-united mail`: sets up the mail account, fetches orders, and sends reports and reminders."""

import argparse
import sys
from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from pathlib import Path

from cli.passwords import password_for
from model.errors import Refusal
from model.inbox.messages import MessageState
from model.inbox.review import Review, reviews
from model.mail_log.fetched import FetchedKind, count_waiting
from model.mail_log.log import MailStatus, clubs_by_key
from model.mail_log.providers import provider_of, with_provider
from model.mail_log.settings import MailSettings, mail_settings, set_mail_settings, usual_security
from model.mail_log.take_in import TakenOrder
from model.report_data.round_snapshot import closed_round
from model.store.commits import running_command
from model.store.league_file import League
from reports.mail.dispatch import send, write_drafts
from reports.mail.editions import report_mailing
from reports.mail.fetch import FetchOutcome, download, take_in_and_answer
from reports.mail.letters import Mailing, deliveries
from reports.mail.order_letters import reminders
from reports.publish import report_warnings
from resources.i18n import plural

PASSWORD_VARIABLE = "HYPER_UNITED_MAIL_PASSWORD"


def _server(text: str) -> tuple[str, int]:
    host, _colon, port = text.rpartition(":")
    if not (host and port.isascii() and port.isdigit() and 0 < int(port[:6]) < 65536):
        raise argparse.ArgumentTypeError(f'"{text}" is not HOST:PORT, such as imap.example.org:993')
    return host.strip("[]"), int(port)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="the league file")
    parser.epilog = f"The password comes from {PASSWORD_VARIABLE}, else from the keyring, else from a prompt."
    tasks = parser.add_subparsers(dest="task", metavar="TASK", required=True)
    setup, fetch, report, remind = (
        tasks.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        for name, summary in (
            ("setup", "store the address and the servers"),
            ("fetch", "take in new orders from the mailbox"),
            ("send", "send the last closed round's report to those who lack it"),
            ("remind", "remind those who have sent no order"),
        )
    )
    setup.add_argument("--address", required=True, help="your address; a known provider needs nothing else")
    setup.add_argument("--imap", metavar="HOST:PORT", type=_server, help="the server to fetch from")
    setup.add_argument("--smtp", metavar="HOST:PORT", type=_server, help="the server to send through")
    setup.add_argument("--user", help="the user name, if it is not the address")
    setup.add_argument(
        "--starttls", action="store_true", help="use STARTTLS on any port, not only 143 and 587"
    )
    setup.add_argument("--name", help="your name, as the managers see it")
    setup.add_argument("--folder", help="the folder to fetch from; at first it is INBOX")
    setup.add_argument("--move-to", metavar="FOLDER", help='move fetched mails there; "" leaves them alone')
    setup.add_argument(
        "--keep-sent", action=argparse.BooleanOptionalAction, help="put what is sent in the Sent folder"
    )
    fetch.add_argument("--receipts", action="store_true", help="answer the orders")
    fetch.add_argument("--since", metavar="DATE", type=date.fromisoformat, help="look again from this day on")
    for task in (report, remind):
        task.add_argument("--drafts", metavar="DIR", type=Path, help="write .eml files instead of sending")


def run(args: argparse.Namespace) -> int:
    with League.open(args.file) as league:
        if args.task == "setup":
            return _set_up(league, args)
        running_command.how_to_resume = (
            "The league file knows what was fetched or sent so far. Run the same command to do the rest."
        )
        if args.task == "fetch":
            return _fetch(league, args)
        if args.task == "remind":
            return _send(league, reminders(league), args.drafts, "Nobody needs a reminder.")
        round_id = closed_round(league).id
        for warning in report_warnings(league, round_id):
            print(f"note: {warning}", file=sys.stderr)
        return _send(league, report_mailing(league, round_id), args.drafts, "No mail is waiting to go out.")


def _set_up(league: League, args: argparse.Namespace) -> int:
    settings = replace(mail_settings(league), address=args.address, user=args.address, host="", imap_host="")
    provider = provider_of(args.address)
    if not (args.imap or args.smtp):
        if provider is None:
            raise Refusal(
                f'The servers for "{args.address}" are not known. Name them with --imap and --smtp.'
            )
        if not provider.takes_password:
            raise Refusal(provider.advice, "The tasks send and remind write drafts with --drafts DIR.")
    if provider and provider.takes_password:
        settings = with_provider(settings, provider)
    if args.smtp:
        security = "starttls" if args.starttls else usual_security(args.smtp[1])
        settings = replace(settings, host=args.smtp[0], port=args.smtp[1], security=security)
    if args.imap:
        security = "starttls" if args.starttls else usual_security(args.imap[1])
        settings = replace(settings, imap_host=args.imap[0], imap_port=args.imap[1], imap_security=security)
    options = {name: getattr(args, name) for name in ("user", "name", "folder", "move_to", "keep_sent")}
    set_mail_settings(league, replace(settings, **{k: v for k, v in options.items() if v is not None}))
    settings = mail_settings(league)
    for server in settings.servers:
        print(f"{server.protocol.upper()}: {server} with {server.security.upper()}, user {settings.user}")
    if provider and not (args.imap and args.smtp):
        print(provider.advice)
    return 0


def _settings(league: League, *, fetching: bool, sending: bool) -> MailSettings:
    settings = mail_settings(league)
    for needed, server in ((fetching, settings.imap), (sending, settings.smtp)):
        if needed and not server.host:
            raise Refusal(f"No {server.protocol.upper()} server is set up. Run: hyper-united mail FILE setup")
    return settings


def _fetch(league: League, args: argparse.Namespace) -> int:
    settings = replace(_settings(league, fetching=True, sending=args.receipts), auto_receipts=args.receipts)
    password = password_for(settings, PASSWORD_VARIABLE)
    outcome = take_in_and_answer(
        league, settings, password, download(league, settings, password, since=args.since)
    )
    for order, review in zip(
        outcome.taken, reviews(league, [t.message_id for t in outcome.taken]), strict=True
    ):
        print(_order_line(order, review, order.message_id in outcome.without_order))
    for line in (*(f"note: {note}" for note in _notes(league, outcome)), *outcome.troubles):
        print(line, file=sys.stderr)
    return int(bool(outcome.download.stopped or (outcome.receipts and outcome.receipts.stopped)))


def _order_line(order: TakenOrder, review: Review, is_no_order: bool) -> str:
    faults = review.reading.faults
    if review.state == MessageState.HELD:
        state = " ".join(["waits for your decision.", *(question.text for question in review.questions)])
    elif review.state.needs_gm:
        state = (
            f"{plural('{n} fault', '{n} faults', len(faults))}. Line {faults[0].line}: {faults[0].sentence}"
        )
    else:
        state = "no order" if is_no_order else str(review.state)
    who = review.club.name if review.club else review.address
    return f"{who}: {'answered the question; ' * order.is_answer}{state}"


def _notes(league: League, outcome: FetchOutcome) -> Iterator[str]:
    for mail in outcome.download.mails:
        if mail.kind is FetchedKind.BOUNCE:
            club = clubs_by_key(league).get(mail.club_key)
            yield f"The mail to {club.name if club else mail.club_key} was not delivered: {mail.detail}"
        elif mail.kind is FetchedKind.AUTO_REPLY:
            yield f"An automatic reply from {mail.address} was set aside."
    if since := outcome.download.since:
        yield f"Mail from before {since} was not looked at. --since DATE goes further back."
    if waiting := count_waiting(league):
        yield plural("{n} mail waits for the next round.", "{n} mails wait for the next round.", waiting)
    elif not outcome.taken:
        yield "No new order."
    if outcome.receipts:
        yield plural("{n} receipt sent.", "{n} receipts sent.", outcome.receipts.sent)


def _send(league: League, mailing: Mailing, drafts: Path | None, nothing: str) -> int:
    settings, before = _settings(league, fetching=False, sending=not drafts), deliveries(league, mailing)
    for each in before:
        if each.status is MailStatus.NO_ADDRESS:
            print(f"note: {each.letter.club} has no e-mail address.", file=sys.stderr)
    missing = {each.letter.club_key for each in before if each.missing}
    if not missing:
        print(f"note: {nothing}", file=sys.stderr)
        return 0
    if drafts:
        print(*write_drafts(league, mailing, drafts), sep="\n")
        return 0
    outcome = send(league, mailing, settings, password_for(settings, PASSWORD_VARIABLE))
    for each in deliveries(league, mailing):
        if each.letter.club_key in missing and each.status.delivered:
            print(f"{each.letter.club}: sent to {each.manager.email}")
    lines = [f"{club}: not sent: {answer}" for club, answer in outcome.refused]
    lines += filter(None, (outcome.stopped, outcome.copy_trouble))
    if outcome.missing:
        lines.append(f"{outcome.sent} sent, {outcome.missing} missing. Running this again sends only those.")
    for line in lines:
        print(line, file=sys.stderr)
    return int(bool(outcome.missing or outcome.stopped))
