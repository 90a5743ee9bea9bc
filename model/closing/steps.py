"""The steps that closing a round applies to players and clubs, in the order that the rules give (S7)."""

from collections.abc import Collection, Iterable
from typing import Any

from sqlmodel import Session

from engine.club.money import interest
from model.closing.amateurs import refuse_faulty_amateurs
from model.closing.bans_and_injuries import settle_bans_and_injuries
from model.closing.charity import refuse_unmet_charity_requests
from model.closing.conditions import judge_after_matches
from model.closing.context import ClosingContext
from model.closing.crowds import settle_crowds, settle_popularity
from model.closing.entered_values import EnteredValue
from model.closing.staff import record_motivation, settle_staff, take_back_staff_changes
from model.closing.talents import settle_discoveries, settle_practice
from model.closing.training import settle_training, settle_wear
from model.closing.transfers import sell_before_the_matches, settle_transfers, unsettle_lots
from model.clubs.books import Account, Books, restore_corrections
from model.clubs.causes import Cause, Reason
from model.competitions.fixtures import round_fixtures
from model.league.calendar import round_ref
from model.orders.format import format_of
from model.orders.kinds import OrderKind
from model.orders.store import stored_orders


def settle_round(db: Session, round_id: int, with_waiting_mail: Collection[int] = ()) -> None:
    """Run the steps for all clubs. Those whose mail still waits in the inbox get no NMR.

    Each line in the books is marked as written by closing, so that reopening can remove it.
    """
    with Books(db, round_id, closing=True) as books:
        orders, fixtures = stored_orders(db, round_id), round_fixtures(db, round_id)
        run_steps(ClosingContext(db, round_ref(db, round_id), books, orders, fixtures), with_waiting_mail)
        restore_corrections(db, books, round_id, Cause.KEPT)


def run_steps(closing: ClosingContext, with_waiting_mail: Collection[int] = ()) -> None:
    """The rehearsal runs these too, so a step writes only to `closing.books` and to rows of `closing.db`."""
    missing = closing.without_order.difference(with_waiting_mail)
    for club_id in sorted(closing.without_order - missing - closing.on_standing_order):
        closing.books.club_event(club_id, Cause.UNSETTLED)
    for club_id in sorted(missing):
        detail = {"standing": True} if club_id in closing.on_standing_order else {}
        closing.books.club_event(club_id, Cause.NMR, note="", **detail)
    for club_id in sorted(closing.on_standing_order - missing):
        closing.books.club_event(club_id, Cause.STANDING)
    sell_before_the_matches(closing)
    settle_bans_and_injuries(closing)
    judge_after_matches(closing)
    settle_practice(closing)
    settle_wear(closing)
    settle_discoveries(closing)
    settle_popularity(closing)
    record_motivation(closing)
    settle_training(closing)
    _refuse_all(closing, closing.switched_off_orders(), Reason.SWITCHED_OFF)
    _refuse_all(closing, closing.vetoed_orders(), Reason.VETOED)
    refuse_faulty_amateurs(closing)
    settle_transfers(closing)
    _money(closing)
    settle_crowds(closing)
    settle_staff(closing)
    refuse_unmet_charity_requests(closing)


def _refuse_all(closing: ClosingContext, parts: Iterable[tuple[int, OrderKind, Any]], reason: Reason) -> None:
    for club_id, kind, value in parts:
        for subject in format_of(kind).subjects(value, closing.name_of):
            closing.refuse(club_id, kind, subject, reason)


def _money(closing: ClosingContext) -> None:
    for club_id in () if closing.round.closing else closing.clubs:
        closing.book_cash(club_id, -interest(closing.cash[club_id], closing.rules), Cause.INTEREST)
        closing.book_cash(club_id, closing.rules.income, Cause.INCOME)
    for club_id, amount in closing.entered(EnteredValue.CASH).items():
        closing.books.book(club_id, Account.CASH, amount, Cause.ENTERED)


def prepare_reopening(db: Session, round_id: int) -> None:
    """Remember what closing did, reopen its lots, and take back its changes of staff.

    Call this before its lines are removed from the books.
    """
    from model.closing.differences import remember_closing  # Closing needs none of the ledger's wording.

    remember_closing(db, round_id)
    unsettle_lots(db, round_id)
    take_back_staff_changes(db, round_id)
