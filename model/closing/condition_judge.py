"""Judges the conditions of training, trade and the other kinds of order while a round is closed (C3)."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from sqlmodel import Session

from model.clubs.books import Books
from model.clubs.causes import Cause
from model.matches.conditional_lineups import player_labels
from model.matches.round_facts import RESULT_FACTS, ClubResults
from model.orders.conditions import Condition, OrderFact, items_of
from model.orders.kinds import OrderKind
from model.orders.order import Order
from model.orders.verdicts import ConditionOutcome, ConditionVerdict, item_instruction, pack_verdicts


class ConditionJudge:
    """Keeps a conditional instruction out of its order until its condition is found to be met."""

    def __init__(
        self,
        db: Session,
        round_id: int,
        books: Books,
        orders: Mapping[int, Order],
        is_true: Callable[[int, OrderFact], bool],
    ) -> None:
        """`is_true` answers the facts about a club's cash, players and lots, as they stand when it is asked."""
        self._db, self._round_id, self._books = db, round_id, books
        self._orders, self._is_true = orders, is_true
        self._met: dict[tuple[int, str, str], bool] = {}  # The keys are club id, section and item key.

    def order_so_far(self, club_id: int) -> Order:
        """The club's order without the instructions whose condition is not met or not judged yet."""
        order = self._orders.get(club_id, Order())
        return order.with_items(
            lambda section, key, _condition: self._met.get((club_id, section, key), False)
        )

    def waiting(self, club_id: int) -> Iterator[tuple[OrderKind, str, Any, Condition]]:
        """The kind, item key, value and condition of each instruction that is not judged yet, as it was ordered."""
        order = self._orders.get(club_id, Order())
        for kind, value in order.given_kinds().items() if order.conditions else ():
            conditions = order.conditions_of(kind.section).items
            for key, part in items_of(value).items():
                if key in conditions and (club_id, kind.section, key) not in self._met:
                    yield kind, key, part, conditions[key]

    def judge(self, club_id: int, kind: OrderKind, key: str) -> bool:
        """Judge an instruction's condition now, and write the verdict into the books."""
        order = self._orders[club_id]
        condition = order.conditions_of(kind.section).items[key]
        results = ClubResults(self._db, self._round_id, club_id)
        is_met = self._met[club_id, kind.section, key] = condition.holds(
            lambda fact: results.is_true(fact) if fact.kind in RESULT_FACTS else self._is_true(club_id, fact)
        )
        instruction = item_instruction(order, kind, key)
        outcome = ConditionOutcome.MET if is_met else ConditionOutcome.NOT_MET
        self.record(club_id, ConditionVerdict(instruction, outcome, player_labels(self._db, instruction)))
        return is_met

    def dismiss(self, club_id: int, kind: OrderKind, key: str) -> None:
        self._met[club_id, kind.section, key] = False

    def record(self, club_id: int, verdict: ConditionVerdict) -> None:
        self._books.club_event(club_id, Cause.CONDITION, verdicts=pack_verdicts([verdict]))
