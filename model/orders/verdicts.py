"""The record of how a condition came out, and its sentence. The field names are stored."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from model.orders.condition_text import condition_text, substitute_line
from model.orders.conditions import Condition, ConditionalLineup, SectionConditions, Substitute, items_of
from model.orders.format import conditional_lines, kind_lines
from model.orders.kinds import OrderKind
from model.orders.order import Order
from model.orders.slots import slot_title
from resources.i18n import N_, _


class ConditionOutcome(StrEnum):
    MET = "met"
    NOT_MET = "not met"
    OVERTAKEN = "overtaken"  # It was met, but another conditional line-up counted instead.
    NO_PLACE = "no place"  # The player was out, but his substitute could not take his place.
    OPEN = "open"  # A match that it depends on has no result yet.


# These speak of the instruction, because "the condition was met" has two meanings after "unless".
_OUTCOMES = {
    ConditionOutcome.MET: N_("The instruction applied."),
    ConditionOutcome.NOT_MET: N_("The instruction did not apply."),
    ConditionOutcome.OVERTAKEN: N_("The instruction did not apply, because another one came first."),
    ConditionOutcome.NO_PLACE: N_("The substitute could not take his place."),
    ConditionOutcome.OPEN: N_("The condition waits for a result."),
}


@dataclass(frozen=True, slots=True)
class ConditionVerdict:
    order: Order  # This holds nothing but the one instruction with its condition.
    outcome: ConditionOutcome
    labels: Mapping[int, str] = field(default_factory=dict)  # The names of its players on that day.
    truths: tuple[bool, ...] = ()  # The answer for each fact of a line-up's condition, before any negation.

    @property
    def lineup_condition(self) -> Condition | None:
        return next((one.condition for each in self.order.conditions.values() for one in each.lineups), None)

    @property
    def text(self) -> str:
        return f"{instruction_text(self.order, self.labels)}. {outcome_text(self.outcome)}"


def outcome_text(outcome: ConditionOutcome) -> str:
    return _(_OUTCOMES[outcome])


def lineup_instruction(slot: str, part: ConditionalLineup | Substitute) -> Order:
    """An order that holds only this conditional line-up, line or substitute."""
    if isinstance(part, Substitute):
        return Order(conditions={slot: SectionConditions(substitutes=(part,))})
    return Order(conditions={slot: SectionConditions(lineups=(part,))})


def item_instruction(order: Order, kind: OrderKind, key: str) -> Order:
    """An order that holds only one item of another, with its condition if it has one."""
    value = items_of(order.given_kinds()[kind])[key]
    conditions = order.conditions_of(kind.section).only_for(value)
    return Order(conditions={kind.section: conditions} if conditions else {}).with_kinds({kind: value})


def instruction_text(order: Order, labels: Mapping[int, str]) -> str:
    """One conditional instruction on one line. Of a whole line-up it gives only the heading."""
    for slot in order.slots():
        conditions = order.conditions_of(slot)
        if conditions.substitutes:
            return f"{slot_title(slot)}, {substitute_line(conditions.substitutes[0], labels)}"
        if conditions.lineups[0].parts:
            return f"{slot_title(slot)}, {'; '.join(conditional_lines(conditions, labels))}"
        return f"{slot_title(slot)} {condition_text(conditions.lineups[0].condition, labels)}"
    return "; ".join(kind_lines(order, labels))


@cache
def _codec() -> TypeAdapter[Sequence[ConditionVerdict]]:
    return TypeAdapter(Sequence[ConditionVerdict])


def pack_verdicts(verdicts: Sequence[ConditionVerdict]) -> Any:
    """The verdicts as values that `json` can write."""
    return _codec().dump_python(list(verdicts), mode="json", exclude_defaults=True)


def unpack_verdicts(packed: Any) -> Sequence[ConditionVerdict]:
    return _codec().validate_python(packed)
