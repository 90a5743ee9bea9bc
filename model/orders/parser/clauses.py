"""Decides which statements each conditional clause governs, and reads the clause.

A statement whose condition cannot be used does not count at all.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from model.orders.condition_check import conditions_off_fault
from model.orders.condition_reading import CONDITION_OPENING, ClauseContext, ConditionFault, read_condition
from model.orders.conditions import Condition, FactKind, OrderFact, both_conditions, condition_of
from model.orders.keywords import KIND_OF_KEY, PLAYER_KEYS, TEXT_KEYS, Key, key_of_kind
from model.orders.kinds import BID
from model.orders.parser.amounts import read_bids
from model.orders.parser.clause_lines import is_otherwise
from model.orders.parser.lines import OrderLine
from model.orders.parser.notes import AnswerRole, FaultAnswer, ParseNotes, excerpt, pass_over
from model.orders.parser.player_lists import LinePart, PlayerLists
from model.orders.parser.statements import BLOCK_KEYS, Aside, Statement, lines_of
from resources.i18n import _

Found = list[Statement | Aside]
_BID = key_of_kind(BID)


def is_clause(aside: Aside) -> bool:
    return bool(CONDITION_OPENING.match(aside.text.lstrip(" ([-–•*_")))


def block_under(heading: Statement, found: Sequence[Statement | Aside]) -> list[Statement]:
    """The statements of the line-up that a heading starts."""
    below = (each for each in found[found.index(heading) + 1 :] if isinstance(each, Statement))
    return [each for each in takewhile(lambda each: each.key != Key.HEADING, below) if each.key in BLOCK_KEYS]


def _is_otherwise(each: Statement | Aside) -> bool:
    return isinstance(each, Statement) and each.heading is not None and each.heading.is_otherwise


def _run(found: Sequence[Statement | Aside], paragraph: int) -> list[Statement]:
    """The statements at the start of a list that stand in this paragraph, up to any other text."""
    run = takewhile(
        lambda e: isinstance(e, Statement) and e.paragraph == paragraph and not _is_otherwise(e), found
    )
    return [
        e for e in run if isinstance(e, Statement) and not e.is_blank and e.key not in (*TEXT_KEYS, Key.CODE)
    ]


def _scope(found: Found, index: int, is_leading: bool) -> list[Statement]:
    """The statements that a clause on a line of its own plainly governs. Without any, it is not plain."""
    paragraph = found[index].paragraph
    above, below = _run(found[:index][::-1], paragraph), _run(found[index + 1 :], paragraph)
    if is_leading and not below and index + 1 < len(found):
        below = _run(found[index + 1 :], found[index + 1].paragraph)
        is_last = not any(isinstance(e, Statement) and e not in below for e in found[index + 1 :])
        below = below if below and (is_last or below[0].key == Key.HEADING) else []
    if above and above[0].key == Key.HEADING and not (below and below[0].key not in BLOCK_KEYS):
        return above[:1] if not is_leading or len(below) > 2 else below
    if above and not is_leading:
        return above if len(above) == 1 and not below else []
    if below and below[0].key == Key.HEADING:
        return below[:1] if all(each.key in BLOCK_KEYS for each in below[1:]) else []
    is_of_a_kind = len({each.key in BLOCK_KEYS or each.key for each in below}) == 1
    return below if len(below) == 1 or (is_of_a_kind and is_leading and not above) else []


def attach_clauses(found: Found) -> Found:
    """Give each clause that has a line of its own to the statements that it governs. Any other stays an aside."""
    found = list(found)
    for aside in [each for each in found if isinstance(each, Aside) and is_clause(each)][:100]:
        governed = _scope(found, found.index(aside), aside.text.rstrip(" *_").endswith(":"))
        if governed and not any(each.clause for each in governed):
            for each in governed:
                each.clause = tuple(LinePart(line.number, 0, line.text) for line in aside.lines)
            found.remove(aside)
    for marker in [each for each in found if isinstance(each, Statement) and _is_otherwise(each)][:100]:
        _settle_otherwise(marker, found)
    return found


def _settle_otherwise(marker: Statement, found: Found) -> None:
    """`Otherwise` starts the plain line-up or line, or gives the next instruction the opposite condition."""
    index = found.index(marker)
    above = [each for each in found[:index] if isinstance(each, Statement) and not each.is_blank]
    following = found[index + 1] if index + 1 < len(found) else None
    below = _run(found[index + 1 :], following.paragraph) if following else []
    last = above[-1] if above else None
    heading = next((each for each in reversed(above) if each.key == Key.HEADING), None)
    assert marker.heading is not None
    same_as = marker.heading.same_as
    if last and last.key not in KIND_OF_KEY:
        if heading and heading.heading and (heading.clause or (last.clause and same_as is not None)):
            if below and below[0].key == Key.HEADING and same_as is None:
                found.remove(marker)
            else:
                marker.heading = replace(heading.heading, same_as=same_as)
            return
        if last.clause and below and below[0].key in BLOCK_KEYS:
            found.remove(marker)
            return
        if heading and heading.heading and heading.heading.same_as is None and same_as is not None:
            heading.heading = replace(heading.heading, same_as=same_as)  # Here it means "apart from that".
            found.remove(marker)
            return
    elif last and below and below[0].key in KIND_OF_KEY and not below[0].clause:
        is_alone = len(below) == 1 or (below[0].line != marker.line and marker.value == "otherwise")
        if is_alone and (last.clause or last.key == below[0].key == _BID):
            below[0].clause = (marker.pieces[0],)
            found.remove(marker)
            return
    lines = [OrderLine(piece.line, piece.text, piece.text, 0) for piece in marker.pieces]
    found[index] = Aside(lines, marker.paragraph)


@dataclass(slots=True)
class _Above:
    """What a clause may refer back to."""

    lots: tuple[int, ...] = ()  # The lots of the last statement that gave bids.
    statement: Statement | None = None
    is_refused: bool = False


def read_clauses(
    statements: Sequence[Statement],
    context: ClauseContext,
    lists: PlayerLists,
    notes: ParseNotes,
    is_on: bool,
) -> list[Statement]:
    """Set each statement's condition. Returns the statements that still count."""
    if not any(each.clause for each in statements):
        return list(statements)
    refused: set[Statement] = set()
    sharing = defaultdict(list)
    for statement in statements:
        sharing[statement.clause].append(statement)
    above = _Above()
    for statement in (each for each in statements if not each.is_blank):
        if statement.clause and statement not in refused:
            try:
                if not is_on:
                    raise ConditionFault(conditions_off_fault())
                statement.condition = _condition(statement, above, context, lists)
            except ConditionFault as fault:
                governed = list(sharing[statement.clause])
                governed += block_under(statement, statements) if statement.key == Key.HEADING else []
                refuse_condition(governed, str(fault), notes)
                refused.update(governed)
        if statement.key == _BID:
            above.lots = tuple(bid.lot for bid in read_bids(statement.value, context.lot_names) or ())
        above.statement, above.is_refused = statement, statement in refused
    return [each for each in statements if each not in refused]


def _condition(statement: Statement, above: _Above, context: ClauseContext, lists: PlayerLists) -> Condition:
    text = " ".join(piece.text.strip() for piece in statement.clause)
    if statement.key in (Key.CLUB, Key.ROUND, Key.CODE, Key.SUBSTITUTE):
        raise ConditionFault(_("This part of an order cannot have a condition."))
    if is_otherwise(text):
        return _alternative(statement, above)
    named = lists.clearly_named(statement.value, statement.key) if statement.key in PLAYER_KEYS else []
    if len(named) > 1 and text.startswith("(") and statement.clause[0].line == statement.line:
        raise ConditionFault(
            _('It is not plain for which of the players "{text}" is meant.', text=excerpt(text))
        )
    player = statement.players[1] if statement.players else named[0].id if len(named) == 1 else None
    lot = above.lots[0] if len(above.lots) == 1 else None
    return read_condition(text.strip(" ,;-–—•*_"), replace(context, last_lot=lot, last_player=player))


def _alternative(statement: Statement, above: _Above) -> Condition:
    """The condition after `otherwise`: that the lots above were missed, or else that the condition above failed."""
    before, condition = above.statement, None
    if before and not above.is_refused:
        is_either_or = before.key == statement.key == _BID and len(above.lots) == 1
        missed = (
            condition_of([OrderFact(FactKind.LOT_WON, lot, negated=True) for lot in above.lots])
            if is_either_or
            else None
        )
        if before.condition is None:
            condition = missed
        elif missed and is_otherwise(before.clause[0].text):
            condition = both_conditions(before.condition, missed)
        elif not (missed and any(fact.kind == FactKind.LOT_WON for fact in before.condition.facts)):
            condition = before.condition.opposite()
    if condition is None:
        raise ConditionFault(_("It is not plain to what this is the alternative."))
    return condition


def refuse_condition(governed: Sequence[Statement], why: str, notes: ParseNotes) -> None:
    """Report a condition that cannot be used. The first of the statements has its clause."""
    clause, lines = governed[0].clause, lines_of(governed)
    without = tuple(piece.replaced_by("") for piece in clause)
    notes.fault(
        clause[0].line,
        why,
        notes.for_later(lines),
        pass_over(lines, _("Pass over the instruction")),
        FaultAnswer(_("Let it count without the condition"), without, role=AnswerRole.OTHER),
    )
