"""What closing a round does to players and clubs, in the order of S7."""

from sqlmodel import Session

from engine.club.money import interest
from engine.club.progress import popularity_gained
from model.books import Account, Books, restore_corrections
from model.calendar import round_ref
from model.life.causes import Cause
from model.life.differences import remember_closing
from model.life.figures import Figure
from model.life.settlement import Settlement
from model.life.talents import settle_discoveries, settle_practice
from model.life.trading import settle_transfers, unsettle_lots
from model.life.training import settle_training
from model.life.whistle import settle_whistle


def settle_round(db: Session, round_id: int) -> None:
    """Every line it writes is marked as a closing's, so reopening can take it back."""
    with Books(db, round_id, closing=True) as books:
        s = Settlement(db, round_ref(db, round_id), books)
        cash = s.balances(Account.CASH)
        for club_id in sorted(s.without_order):
            books.club_event(club_id, Cause.NMR)
        settle_whistle(s)
        settle_practice(s)
        settle_discoveries(s)
        _popularity(s)
        settle_training(s)
        settle_transfers(s, cash)
        _money(s, cash)
        restore_corrections(db, books, round_id, Cause.KEPT)


def _popularity(s: Settlement) -> None:
    for outing in s.outings:
        gained = popularity_gained(outing.fixture.kind, outing.record.total_hardness, s.rules)
        s.books.book(outing.club_id, Account.POPULARITY, gained, Cause.FAIR_PLAY)
    for club_id, amount in s.entered(Figure.POPULARITY).items():
        s.books.book(club_id, Account.POPULARITY, amount, Cause.ENTERED)


def _money(s: Settlement, cash: dict[int, int]) -> None:
    if s.rules.money == "automatic" and not s.round.closing:
        for club_id in s.clubs:
            s.books.book(club_id, Account.CASH, -interest(cash[club_id], s.rules), Cause.INTEREST)
            s.books.book(club_id, Account.CASH, s.rules.income, Cause.INCOME)
    for club_id, amount in s.entered(Figure.CASH).items():
        s.books.book(club_id, Account.CASH, amount, Cause.ENTERED)


def unsettle_round(db: Session, round_id: int) -> None:
    """The part of reopening that lies outside the books. Call it while their lines are still there."""
    remember_closing(db, round_id)
    unsettle_lots(db, round_id)
