"""Asks where one order says two things about the same kind, such as `Sell: none` above an attachment with a sale."""

from bisect import bisect
from collections.abc import Sequence
from dataclasses import replace

from model.orders.conditions import items_of
from model.orders.keywords import KIND_OF_KEY, TEXT_KEYS, Key, says_nothing
from model.orders.parser.notes import AnswerRole, FaultAnswer, ParseNotes, pass_over
from model.orders.parser.parts import Edit, line_number
from model.orders.parser.shape_format import ValueContext
from model.orders.parser.shapes import shape_of
from model.orders.parser.statements import Statement, lines_of
from resources.i18n import _


def ask_about_contradiction(
    statements: Sequence[Statement], attachments: Sequence[int], context: ValueContext
) -> bool:
    """Ask if statements of one kind disagree, and return whether they do. Attachments start at the given lines.

    In one text, a repeated keyword adds to the list. Beside an attachment, it may as well correct the list.
    """
    given = [each for each in statements if not each.is_blank and each.key != Key.MESSAGE]
    if len(given) < 2:
        return False
    withdrawals = [each for each in given if says_nothing(each.value)]
    if 0 < len(withdrawals) < len(given):
        others = [each for each in given if each not in withdrawals]
        first, second = (withdrawals, others) if given[0] in withdrawals else (others, withdrawals)
        _ask(first, second, context.notes, may_add=False)
        return True
    by_part: dict[int, list[Statement]] = {}
    for each in given:
        by_part.setdefault(bisect(attachments, line_number(each.line)), []).append(each)
    first, *later = by_part.values()
    for second in () if given[0].key in TEXT_KEYS else later:
        if _meaning(first, context) != _meaning(second, context):
            _ask(first, second, context.notes, may_add=not any(each.condition for each in given))
            return True
    return False


def _meaning(statements: Sequence[Statement], context: ValueContext) -> object:
    value = shape_of(KIND_OF_KEY[statements[0].key]).read(statements, context.without_remarks())
    return (items_of(value) if isinstance(value, tuple) else None) or value


def _ask(
    first: Sequence[Statement], second: Sequence[Statement], notes: ParseNotes, *, may_add: bool
) -> None:
    above, below = lines_of(first), lines_of(second)
    line = line_number(above[0])
    answers = [
        replace(pass_over(below, _("Keep line {line}", line=line)), role=AnswerRole.OTHER),
        replace(pass_over(above, _("Take this one")), role=AnswerRole.OTHER),
    ]
    if may_add:
        joined = "\n".join(map(notes.parts.text, (above[-1], *below)))
        edits = (Edit(above[-1], joined), *map(Edit, below))
        answers.append(FaultAnswer(_("Both count"), edits, role=AnswerRole.OTHER))
    notes.hold_back([*above, *below])
    text = _("This differs from line {line}. Neither counts until that is settled.", line=line)
    notes.fault(below[0], text, *answers)
