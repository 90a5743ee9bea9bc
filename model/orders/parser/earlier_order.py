"""Asks where a later order may not mean what it would do to the club's earlier one."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from model.names import fold
from model.orders.conditions import items_of
from model.orders.keywords import KIND_OF_KEY, TEXT_KEYS, Key, key_of_kind, says_nothing
from model.orders.kinds import SALES, SELL
from model.orders.order import Order
from model.orders.parser.lines import LineOrigin, OrderLine
from model.orders.parser.notes import AnswerRole, FaultAnswer, ParseNotes, excerpt, pass_over
from model.orders.parser.parts import Edit, line_number
from model.orders.parser.player_lists import FINAL_KEYS, TRADE_AND_BIDS
from model.orders.parser.statements import Statement
from model.orders.parser.value_lines import value_lines
from resources.i18n import _

_ADDITION = re.compile(
    r"\b(?:nachtrag|ergae?nz\w+|zusae?tzlich\w*|ausserdem|auch|dazu noch|noch ein\w*|weitere[nrs]?|vergessen"
    r"|also (?:bid|sell|train|list)|addition\w*|as well|too|another|one more|forgot)\b"
)


def check_against_earlier(
    order: Order,
    earlier: Order,
    statements: Sequence[Statement],
    lines: Sequence[OrderLine],
    labels: Mapping[int, str],
    notes: ParseNotes,
) -> Order:
    """The order without the sections of which it is not plain whether they add to the earlier ones or replace them."""
    typed = {line.number: line for line in lines if line.origin in (None, LineOrigin.OWN)}
    prose = {line_number(line) for each in statements if each.key in TEXT_KEYS for line in each.lines}
    adds = any(_ADDITION.search(fold(line.text[:300])) for line in typed.values() if line.number not in prose)
    before, given = earlier.given_kinds(), order.given_kinds()
    if order.sell == () and not earlier.sell:
        _ask_about_other_sales(order, earlier, statements, labels, notes)
    for key, kind in KIND_OF_KEY.items():
        own = [each for each in statements if each.key == key and line_number(each.line) in typed]
        if not (own and isinstance(before.get(kind), tuple) and before[kind]):
            continue
        if any(typed[line_number(line)].corrected for each in own for line in each.lines[:1]):
            continue  # The GM has settled it.
        new = items_of(given.get(kind))
        lost = sum((part for item, part in items_of(before[kind]).items() if item not in new), ())
        old = list(value_lines(kind, lost, earlier.conditions_of(kind.section).items, labels))
        if key in TRADE_AND_BIDS and kind not in given and all(each.is_blank for each in own):
            _ask_about_blank(own[0], old, notes)
        elif adds and new and lost and not any(says_nothing(each.value) for each in own if each.value):
            _ask_about_addition(own, old, notes)
            conditions = {name: each for name, each in order.conditions.items() if name != kind.section}
            order = replace(order, conditions=conditions).with_kinds({kind: None})
    return order


def final_lines(earlier: Order, labels: Mapping[int, str]) -> dict[Key, list[str]]:
    """The sales, bids and the like that the club has ordered, as they are printed."""
    return {
        key_of_kind(kind): list(value_lines(kind, value, {}, labels))
        for kind, value in earlier.given_kinds().items()
        if value and key_of_kind(kind) in FINAL_KEYS
    }


def _ask_about_other_sales(
    order: Order,
    earlier: Order,
    statements: Sequence[Statement],
    labels: Mapping[int, str],
    notes: ParseNotes,
) -> None:
    """`Sell: none` may mean a sale that the club has ordered for another time."""
    others = [key_of_kind(kind) for kind in SALES if kind not in order.given_kinds()]
    old = {key: lines for key, lines in final_lines(earlier, labels).items() if key in others}
    line = next(each.line for each in statements if each.key == key_of_kind(SELL) and not each.is_blank)
    if old:
        withdrawn = "\n".join([notes.parts.text(line), *(f"{key.word}: -" for key in old)])
        notes.fault(
            line,
            takes_back_text([text for lines in old.values() for text in lines]),
            FaultAnswer(_("It is withdrawn"), (Edit(line, withdrawn),), role=AnswerRole.OTHER),
            pass_over([line], _("It still counts")),
        )


def takes_back_text(old: Sequence[str]) -> str:
    return _(
        'This may take back "{text}" of the earlier order, which still counts.', text=excerpt("; ".join(old))
    )


def _ask_about_blank(statement: Statement, old: Sequence[str], notes: ParseNotes) -> None:
    withdrawn = (Edit(statement.line, f"{statement.key.word}: -"),)
    notes.fault(
        statement.line,
        _(
            'Nothing stands after this keyword, so "{text}" of the earlier order still counts.',
            text=excerpt("; ".join(old)),
        ),
        FaultAnswer(_("It is withdrawn"), withdrawn, role=AnswerRole.OTHER),
        pass_over([statement.line], _("It still counts")),
    )


def _ask_about_addition(own: Sequence[Statement], old: Sequence[str], notes: ParseNotes) -> None:
    first = own[0].line
    lines = [line for each in own for line in each.lines]
    text = notes.parts.text(first)
    notes.fault(
        first,
        _(
            'It is not plain whether this adds to "{text}" of the earlier order or replaces it.',
            text=excerpt("; ".join(old)),
        ),
        FaultAnswer(_("Both count"), (Edit(first, "\n".join((*old, text))),), role=AnswerRole.OTHER),
        FaultAnswer(_("Only the new one counts"), (Edit(first, text),), role=AnswerRole.OTHER),
        pass_over(lines, _("Pass over the instruction")),
    )
