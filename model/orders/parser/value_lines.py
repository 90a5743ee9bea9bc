"""Prints the value of one kind of order with its conditions. The parser's answers need this too."""

from collections.abc import Iterator, Mapping
from itertools import groupby

from model.orders.condition_text import condition_text
from model.orders.conditions import Condition, items_of
from model.orders.keywords import key_of_kind
from model.orders.kinds import OrderKind
from model.orders.parser.shapes import shape_of


def value_lines(
    kind: OrderKind, value: object, conditions: Mapping[str, Condition], labels: Mapping[int, str]
) -> Iterator[str]:
    """Print the value of one kind. An item with a condition gets a line of its own, and keeps its place."""
    shape, key = shape_of(kind), key_of_kind(kind)
    if not conditions or not value:
        yield from shape.lines(key, value, labels)
        return
    for condition, group in groupby(items_of(value).items(), lambda item: conditions.get(item[0])):
        parts = [part for _key, part in group]
        if condition is None:
            yield from shape.lines(key, sum(parts, ()) if isinstance(value, tuple) else value, labels)
        else:
            # An instruction for a player who has left is not printed, since a dash would withdraw the others.
            known = (part for part in parts if labels.keys() >= set(shape.player_ids(part)))
            lines = (line for part in known for line in shape.lines(key, part, labels))
            yield from (f"{line} {condition_text(condition, labels)}" for line in lines)
