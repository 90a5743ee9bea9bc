"""Reads everything that an order says apart from its line-ups, with the conditions of single items."""

from collections import defaultdict
from collections.abc import Sequence

from model.orders.condition_check import condition_fault
from model.orders.condition_text import condition_text
from model.orders.conditions import Condition, SectionConditions, items_of
from model.orders.keywords import KIND_OF_KEY
from model.orders.kinds import OrderKind
from model.orders.order import Order
from model.orders.parser.clauses import refuse_condition
from model.orders.parser.contradictions import ask_about_contradiction
from model.orders.parser.shape_format import ValueContext
from model.orders.parser.shapes import shape_of
from model.orders.parser.statements import Statement
from resources.i18n import _


def read_kinds(
    statements: Sequence[Statement],
    context: ValueContext,
    slots: Sequence[str] | None,
    attachments: Sequence[int],
) -> Order:
    """`slots` are the club's matches, or None if they are not known yet. Attachments start at the given lines."""
    values, conditions = {}, {}
    for key, kind in KIND_OF_KEY.items():
        shape = shape_of(kind)
        own = [each for each in statements if each.key == key and (each.pieces or not shape.needs_value)]
        own = [each for each in own if not each.in_form] or own
        if ask_about_contradiction(own, attachments, context):
            continue
        if any(each.condition for each in own):
            own, items = _checked(kind, own, context, slots)
            conditions[kind.section] = SectionConditions(items)
        values[kind] = shape.read(own, context)
        for each in own:
            if each.condition:
                context.notes.understand(
                    each.clause[0].line, condition_text(each.condition, context.lists.names.labels)
                )
    return Order(conditions={section: each for section, each in conditions.items() if each}).with_kinds(
        values
    )


def _checked(
    kind: OrderKind, statements: Sequence[Statement], context: ValueContext, slots: Sequence[str] | None
) -> tuple[list[Statement], dict[str, Condition]]:
    """The statements whose conditions can be used, and the condition of each item that has one."""
    trial = context.without_remarks()
    values = {each: shape_of(kind).read([each], trial) for each in statements}
    naming = defaultdict(list)
    for statement, value in values.items():
        for item in items_of(value):
            naming[item].append(statement)
    refused: set[Statement] = set()
    for statement, value in values.items():
        if statement.condition is None or value is None or statement in refused:
            continue
        items = items_of(value)
        rivals = [other for item in items for other in naming[item] if other.condition != statement.condition]
        faults = (
            condition_fault(statement.condition, kind.section, item, slots=slots, lots=context.lots)
            for item in items
        )
        why = (
            next(filter(None, faults), None) if items else _("This part of an order cannot have a condition.")
        )
        if rivals:
            why = _("The same instruction is also given with another condition, or without one.")
        if why:
            refuse_condition([statement, *rivals], why, context.notes)
            refused.update((statement, *rivals))
    kept = [each for each in statements if each not in refused]
    return kept, {item: each.condition for each in kept if each.condition for item in items_of(values[each])}
