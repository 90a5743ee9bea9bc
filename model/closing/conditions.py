"""When the conditions of an order are judged while a round is closed (C3)."""

from collections.abc import Collection, Iterator

from model.closing.context import ClosingContext
from model.clubs.causes import Reason
from model.matches.corrected_results import recorded_verdicts
from model.matches.round_facts import RESULT_FACTS
from model.orders.conditions import Condition, FactKind
from model.orders.format import format_of
from model.orders.kinds import BID, LIST, SELL, SELL_LATE, OrderKind

_SETTLED_BEFORE_TRADE = (*RESULT_FACTS, FactKind.OUT)


def judge_after_matches(closing: ClosingContext) -> None:
    """Judge every condition but those of trade that depend on cash, a sale or a lot.

    The verdicts on the line-ups are copied into the books, so that the club sheet has them all in one place.
    """
    for _fixture, club_id, verdict in (
        recorded_verdicts(closing.db, closing.round.id) if closing.fixtures else ()
    ):
        closing.judge.record(club_id, verdict)
    for club_id in closing.clubs:
        for kind, key, value, condition in list(closing.judge.waiting(club_id)):
            is_settled = all(fact.kind in _SETTLED_BEFORE_TRADE for fact in condition.facts)
            if not kind.is_on(closing.rules):
                closing.judge.dismiss(club_id, kind, key)
            elif not closing.rules.conditions:
                closing.judge.dismiss(club_id, kind, key)
                for subject in format_of(kind).subjects(value, closing.name_of):
                    closing.refuse(club_id, kind, subject, Reason.NO_CONDITIONS)
            elif is_settled or kind not in (SELL, SELL_LATE, BID, LIST):
                closing.judge.judge(club_id, kind, key)


def judge_waiting(closing: ClosingContext, kind: OrderKind, only_key: str | None = None) -> None:
    """Judge the waiting instructions of one kind, or only those with this item key."""
    for club_id in closing.clubs:
        for key in _waiting(closing, club_id, kind):
            if only_key in (None, key):
                closing.judge.judge(club_id, kind, key)


def conditional_sales(
    closing: ClosingContext, in_auction: Collection[int] | None
) -> Iterator[tuple[int, int]]:
    """Yield the club's id and the player's id for each sale whose condition is met. Sell him before going on.

    Sales are judged in the order in which they were written, but each after the sales that it depends on.
    `in_auction` holds the players of the lots while the auction is still to come, and is None after it.
    """
    for club_id in closing.clubs:
        while waiting := _waiting(closing, club_id, SELL):
            undecided = {*map(int, waiting), *(in_auction or ())}
            ready = [
                key
                for key, condition in waiting.items()
                if not any(
                    (fact.kind == FactKind.SOLD and fact.player in undecided)
                    or (fact.kind == FactKind.LOT_WON and in_auction is not None)
                    for fact in condition.facts
                )
            ]
            if not ready and in_auction is not None:
                break
            key = next(
                iter(ready or waiting)
            )  # Of sales that depend on each other, the first is judged first.
            if closing.judge.judge(club_id, SELL, key):
                yield club_id, int(key)


def _waiting(closing: ClosingContext, club_id: int, kind: OrderKind) -> dict[str, Condition]:
    return {key: condition for each, key, _value, condition in closing.judge.waiting(club_id) if each == kind}
