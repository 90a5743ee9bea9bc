"""Prints an order in the current language, so that the parser reads it back unchanged."""

from collections.abc import Collection, Iterator, Mapping
from typing import TYPE_CHECKING, Any

from engine.match.setup import Lineup
from engine.players import FIELD_ROWS, Row
from model.orders.condition_text import condition_text, standing_line, substitute_line
from model.orders.conditions import SectionConditions
from model.orders.keywords import LINEUP_KEYS, Key, key_of_kind
from model.orders.kinds import ORDER_KINDS, OrderKind
from model.orders.order import Order
from model.orders.sections import NOTHING, names_text, points_text
from model.orders.slots import slot_title

if TYPE_CHECKING:
    from model.orders.parser.shape_format import ShapeFormat


def format_of(kind: OrderKind) -> "ShapeFormat[Any]":
    """How a kind's value is printed. This loads the parser, which is slow to import and which few rounds need."""
    from model.orders.parser.shapes import shape_of

    return shape_of(kind)


def _lineup_values(lineup: Lineup, labels: Mapping[int, str]) -> dict[Key, str]:
    return {
        **{Key(row): names_text(lineup.in_row(row), labels) for row in Row},
        Key.HARDNESS: points_text(lineup.hardness),
        Key.HOME: points_text(lineup.home),
        Key.MOTIVATION: points_text(lineup.motivation),
        Key.CAPTAIN: names_text([] if lineup.captain is None else [lineup.captain], labels),
        Key.SPECIALISTS: names_text(lineup.specialists, labels),
        Key.DOPING: names_text(lineup.doped, labels),
    }


def lineup_lines(
    lineup: Lineup, labels: Mapping[int, str], parts: Collection[Key] | None, blanks: Collection[Key] = ()
) -> Iterator[str]:
    """Print a line-up, or only its `parts`.

    A keyword in `blanks` is printed even without a value, as on a form.
    """
    values = _lineup_values(lineup, labels)
    if parts is None:
        # Empty field rows are printed too, or the parser would take the line-up for a partial change.
        parts = [key for key, value in values.items() if value != NOTHING or key.value in FIELD_ROWS]
    for key in LINEUP_KEYS:
        if key in parts or key in blanks:
            yield f"{key.word}: {values[key]}" if key in parts else f"{key.word}:"


def conditional_lines(conditions: SectionConditions, labels: Mapping[int, str]) -> Iterator[str]:
    """The single conditional lines and the substitutes, which stand below the plain line-up."""
    for each in conditions.lineups:
        for line in lineup_lines(each.lineup, labels, [Key(part) for part in each.parts]):
            yield f"{line} {condition_text(each.condition, labels)}"
    yield from (substitute_line(each, labels) for each in conditions.substitutes)


def conditional_paragraphs(
    slot: str, conditions: SectionConditions, labels: Mapping[int, str]
) -> list[list[str]]:
    """The whole conditional line-ups of a match, each under its heading."""
    return [
        [
            f"{slot_title(slot)} {condition_text(each.condition, labels)}",
            *lineup_lines(each.lineup, labels, None),
        ]
        for each in conditions.lineups
        if not each.parts
    ]


def kind_lines(order: Order, labels: Mapping[int, str], blanks: Collection[OrderKind] = ()) -> Iterator[str]:
    """Everything but the line-ups. A kind in `blanks` that is not given gets its bare keyword, as on a form."""
    from model.orders.parser.value_lines import value_lines  # The parser is slow to import.

    given = order.given_kinds()
    for kind in ORDER_KINDS.values():
        if kind in given:
            yield from value_lines(kind, given[kind], order.conditions_of(kind.section).items, labels)
        elif kind in blanks:
            yield f"{key_of_kind(kind).word}:"


def named_players(order: Order) -> set[int]:
    """The ids of all the players whose names are needed to print an order."""
    ids = {id_ for kind, value in order.given_kinds().items() for id_ in format_of(kind).player_ids(value)}
    lineups = list(order.lineups.values())
    for conditions in order.conditions.values():
        lineups += [each.lineup for each in conditions.lineups]
        ids.update(fact.player for fact in conditions.facts() if fact.player is not None)
        ids.update(id_ for each in conditions.substitutes for id_ in (each.player, each.replaces))
    for lineup in lineups:
        ids.update((id_ for _row, id_ in lineup.players), lineup.specialists, lineup.doped)
        if lineup.captain is not None:
            ids.add(lineup.captain)
    return ids


def order_header(club: str, round_number: int) -> list[str]:
    return [f"{Key.CLUB.word}: {club}", f"{Key.ROUND.word}: {round_number}"]


def print_order(
    order: Order,
    club: str,
    round_number: int,
    labels: Mapping[int, str],
    changes: Mapping[str, Collection[Key]] | None = None,
) -> str:
    """`labels` come from `name_matching.labels`.

    Of a line-up in `changes`, only the parts named there are printed.
    """
    paragraphs = [order_header(club, round_number)]
    if order.standing is not None:
        paragraphs[0].append(standing_line(order.standing))
    for slot in order.slots():
        parts, conditions = (changes or {}).get(slot), order.conditions_of(slot)
        plain = lineup_lines(order.lineups[slot], labels, parts) if slot in order.lineups else ()
        if lines := [*plain, *conditional_lines(conditions, labels)]:
            paragraphs.append([slot_title(slot), *lines])
        paragraphs += conditional_paragraphs(slot, conditions, labels)
    paragraphs.append(list(kind_lines(order, labels)))
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines) + "\n"
