"""`hyper-united orders`: reads orders, prints them as understood, and stores them."""

import argparse
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from cli.wildcards import matching_files, no_match_text
from model.errors import Cancelled, Refusal
from model.inbox.actions import Arrival
from model.inbox.mail_files import unpack_files
from model.inbox.mail_message import Mail
from model.inbox.messages import MessageState
from model.inbox.review import Review, reviews_in
from model.inbox.round_inbox import RoundInbox
from model.inbox.unrelated import set_aside_text, sort_into
from model.league.calendar import require_open_round
from model.orders.order import Order
from model.store.backups import copy_league
from model.store.league_file import League


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="the league file")
    parser.add_argument(
        "orders",
        metavar="ORDER",
        nargs="+",
        help="a text, a mail, a mailbox, a document, or a folder of them",
    )
    parser.add_argument("--dry-run", action="store_true", help="store nothing")


def run(args: argparse.Namespace) -> int:
    files = {word: matching_files(word) for word in args.orders}
    with _copy_of(args.file) if args.dry_run else League.open(args.file) as league:
        delivery = unpack_files([Path(file) for word in args.orders for file in files[word]])
        with suppress(Cancelled), league.step("Read orders") as db:
            read, set_aside = _import_mails(RoundInbox(db, require_open_round(db)), delivery.mails)
            if args.dry_run or not any(_is_understood(review) for _arrival, review in read):
                raise Cancelled  # This leaves the file as it was.
    print("\n".join(review.printed for _arrival, review in read if review.printed), end="")
    refused = [*(no_match_text(word) for word in files if not files[word]), *delivery.refused]
    for refusal in refused:
        print(refusal, file=sys.stderr)
    faults = sum(_report(arrival, review) for arrival, review in read)
    if set_aside:
        print(f"note: {set_aside_text(set_aside)}", file=sys.stderr)
    return 1 if faults or refused or (set_aside and not read) else 0


@contextmanager
def _copy_of(path: Path) -> Iterator[League]:
    """A temporary copy for a dry run.

    It takes no lock on the league, so it works while the window has the file open.
    """
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        copy = Path(folder) / path.name
        with League.open(path, read_only=True, verify=False):
            try:
                copy_league(path, copy)
            except Refusal as refusal:
                raise Refusal(f"{path} could not be copied for the dry run.", *refusal.reasons) from refusal
        with League.open(path, verify=False, draft=copy) as league:
            yield league


def _import_mails(inbox: RoundInbox, mails: Sequence[Mail]) -> tuple[list[tuple[Arrival, Review]], int]:
    """Returns the orders, and the number of unrelated mails."""
    intake = sort_into(inbox, mails)
    read = reviews_in(inbox, [arrival.message_id for arrival in intake.arrivals])
    return list(zip(intake.arrivals, read, strict=True)), intake.set_aside


def _is_understood(review: Review) -> bool:
    return review.reading.order != Order() or bool(review.reading.messages)


def _report(arrival: Arrival, review: Review) -> int:
    """Write a message's faults and notes, and count the faults."""
    held = review.questions if review.state == MessageState.HELD else ()
    lines = [f"line {q.line}: {q.text} It counts only once you accept it in the inbox." for q in held]
    if review.state == MessageState.KEPT and arrival.is_new:
        lines += [f"line {q.line}: {q.text}" for q in review.questions]
    lines += [f"line {fault.line}: {fault.sentence}" for fault in review.reading.faults]
    faults = len(lines)
    lines += [f"message: {' '.join(message.text.split())}" for message in review.reading.messages]
    lines += [f"note: {r.text} (line {r.line})" for r in review.reading.remarks if not r.is_fault]
    lines += [f"note: {note}" for note in review.notes]
    if review.state == MessageState.DISCARDED:
        lines.append("note: This order was set aside in the inbox, and does not count.")
    elif review.state == MessageState.KEPT:
        lines.append(f"note: This order is kept for round {review.reading.round}.")
    for line in lines:
        print(f"{arrival.source}: {line}", file=sys.stderr)
    return faults
