"""Runs the real steps of closing for one club's order, to learn what they would refuse.

Nothing is written and no lock is taken, so this works inside a query and on a file that is open for reading
only. The steps see no other club's order and no result. What is still open is assumed to go the club's way.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlmodel import Session

from model.closing.context import ClosingContext
from model.closing.entered_values import EnteredValue
from model.closing.steps import run_steps
from model.clubs.books import Account, Books, balance
from model.clubs.squads import as_player
from model.competitions.fixtures import club_fixtures
from model.league.calendar import RoundRef
from model.orders.kinds import OrderKind
from model.orders.order import Order

_ENOUGH_FOR_ANY_BID = 10**12


class RefusedPart(NamedTuple):
    kind: OrderKind
    subject: object  # A player's name or a lot's number.
    reason: str  # A `Reason`, or an `Obstacle` to training.


class _UnsavedSession(Session):
    """Loads its own copies of the rows, and never saves what is changed in them."""

    def flush(self, objects: Sequence[Any] | None = None) -> None:
        """Give each new row an id that no saved row has, instead of saving it."""
        for number, row in enumerate(self.new, 1):
            row.id = row.id or -number


class _RehearsalContext(ClosingContext):
    def __init__(self, db: Session, now: RoundRef, club_id: int, order: Order) -> None:
        self._club_id, self._lots_bid_for = club_id, [bid.lot for bid in order.bids or ()]
        self.refused: list[RefusedPart] = []
        # The books are never flushed, so their lines are not written.
        super().__init__(db, now, Books(db, now.id, closing=True), {club_id: order}, (), club_id)
        # A talent may still play in every match of the round, and so get his first level before training.
        if talents := [row for row in self.players.values() if as_player(row).is_new_talent]:
            matches = len(club_fixtures(db, now.id, club_id))
            for row in talents:
                row.talent_matches += matches

    def pay(self, club_id: int, amount: int) -> None:
        """Another club may bid more, so the money stays available for later bids."""

    def receive(self, club_id: int, amount: int) -> None:
        """What a sale will bring is not known yet, so it is assumed to cover any later bid."""
        self.cash[club_id] = _ENOUGH_FOR_ANY_BID

    def settles_lot(self, number: int, seller_id: int | None) -> bool:
        """No other lot can change what is refused of the club's order."""
        return seller_id == self._club_id or number in self._lots_bid_for

    def entered(self, figure: EnteredValue) -> dict[int, int]:
        """The GM may still change what he has entered, and a manager must not learn of it early."""
        return {}

    def refuse(self, club_id: int, kind: OrderKind, subject: object, reason: str) -> None:
        self.refused.append(RefusedPart(kind, subject, reason))

    def _balances_today(self, account: Account) -> dict[int, int]:
        return defaultdict(int, {self._club_id: balance(self.db, self._club_id, account)})


def rehearse_closing(db: Session, now: RoundRef, club_id: int, order: Order) -> list[RefusedPart]:
    """The parts of this order that closing the round would refuse, in the order of its steps."""
    db.flush()
    with _UnsavedSession(
        db.connection(),
        autoflush=False,
        join_transaction_mode="rollback_only",
        info=db.info,  # The copy of it shares the cached results.
    ) as unsaved:
        closing = _RehearsalContext(unsaved, now, club_id, order)
        run_steps(closing)
        return closing.refused
