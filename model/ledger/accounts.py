"""A club's ledger of money (M1), WP and popularity, and the GM's own bookings."""

import json
from collections import Counter
from dataclasses import dataclass

from sqlalchemy import func
from sqlmodel import Session, col, select

from model import tables as t
from model.clubs.books import Account, Books
from model.clubs.causes import Cause
from model.clubs.squads import edits_need_a_note
from model.errors import Refusal
from model.league.calendar import season_rounds
from model.league.journal import write_journal
from model.ledger.lines import booking_lines
from model.ledger.text import ACCOUNTS, booking_title
from model.store.league_file import action, query
from model.store.validation import checked_note, checked_number, existing
from resources.i18n import N_, _

LARGEST_AMOUNT = 9_999_999


@dataclass(frozen=True, slots=True)
class LedgerLine:
    round: int
    account: Account
    amount: int
    balance: int  # This is the account's balance after this line.
    title: str
    player_id: int | None
    player: str
    note: str


@query
def ledger(db: Session, club_id: int, season: int | None = None) -> list[LedgerLine]:
    """One season's lines, oldest first. Balances include the seasons before."""
    numbers = {each.id: each.number for each in season_rounds(db, season)}
    b = t.Booking
    earlier = select(b.account, func.sum(b.amount)).where(b.club_id == club_id, b.round_id < min(numbers))
    held = Counter(dict(db.exec(earlier.group_by(b.account)).all()))
    lines = []
    for line in booking_lines(db, b.club_id == club_id, col(b.round_id).in_(numbers)):
        account, amount = Account(line.account), line.amount or 0
        held[account] += amount
        about = (booking_title(line.cause), line.player_id, line.player, line.note)
        lines.append(LedgerLine(numbers[line.round_id], account, amount, held[account], *about))
    return lines


@action("Book")
def book(db: Session, club_id: int, account: Account, amount: int, note: str) -> None:
    """Book a fine, a prize, gate money or a correction.

    WP are given in halves. The debt limit does not apply.
    """
    club = existing(db, t.Club, club_id)
    if not checked_number(amount, _("The amount"), -LARGEST_AMOUNT, LARGEST_AMOUNT):
        raise Refusal(_("An amount of 0 books nothing."))
    with Books(db) as books:
        books.book(club_id, account, amount, Cause.HAND, note=checked_note(note))
    if edits_need_a_note(db):
        write_journal(
            db,
            N_("The GM made a booking for {club}: {account_phrase}."),
            secret=N_("Amount: {amount}."),
            note=note,
            club=club.name,
            account_phrase=ACCOUNTS[account],
            amount=f"{amount / 2:+g}" if account == Account.HALF_WP else f"{amount:+}",
        )


@query
def nmr_counts(db: Session, season: int | None = None) -> Counter[int]:
    """For each club id, the number of rounds in a season in which it had a match and sent no order (NMR)."""
    e = t.ClubEvent
    rounds = [each.id for each in season_rounds(db, season)]
    events = select(e.club_id, e.detail).where(
        col(e.round_id).in_(rounds), col(e.cause).in_((Cause.NMR, Cause.NMR_CORRECTED))
    )
    counts: Counter[int] = Counter()
    for club_id, detail in db.exec(events):
        counts[club_id] += json.loads(detail).get("count", 1)
    return +counts
