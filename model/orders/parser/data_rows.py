"""Takes a player's row from the data after his name, in a line-up that has no keywords for its rows."""

import re
from collections.abc import Sequence

from engine.players import MARKS_PATTERN, Row, home_rows
from model.orders.keywords import ROW_KEYS, Key
from model.orders.parser.lines import OrderLine
from model.orders.parser.notes import AnswerRole, FaultAnswer, ParseNotes, excerpt, pass_over
from model.orders.parser.parts import Edit
from model.orders.parser.player_lists import without_level_steps
from resources.i18n import _

_NAME_AND_DATA = re.compile(
    r"[^,:]{2,60}?[\s(]+([TAVMS]{1,3}|F)[\s/]+(?:nT|tT|I{1,3}|IV|VI{0,3}|IX|X)[\s/]*[0-9]{1,2}"
    + MARKS_PATTERN
    + r"\)?,?"
)
_ORDER = list(Row)


def row_from_data(
    line: OrderLine, above: Key | None, below: Sequence[OrderLine], notes: ParseNotes
) -> list[Row] | None:
    """The one row of a line like `Meier T II 9`. The list is empty after a fault, and None for any other line.

    A player of several rows is in the one that fits between the rows of the lines around him.
    """
    found = _NAME_AND_DATA.fullmatch(line.text.strip())
    if found is None or without_level_steps(line.text) != line.text:
        return None
    own = [row for row in Row if row in home_rows(found[1])]
    later = [home_rows(data[1]) for each in below if (data := _NAME_AND_DATA.fullmatch(each.text.strip()))]
    first = _ORDER.index(Row(above.value)) if above and above in ROW_KEYS else 0
    last = next((_ORDER.index(Row(rows)) for rows in later if len(rows) == 1), len(_ORDER) - 1)
    fitting = own if len(own) == 1 else [row for row in own if first <= _ORDER.index(row) <= last]
    if len(fitting) == 1:
        return fitting
    start, end = (column + line.text.index(found[0]) for column in found.span(1))
    notes.fault(
        line.number,
        _('"{text}" does not say in which of his rows he plays.', text=excerpt(line.text)),
        *(FaultAnswer(row, (Edit(line.number, row, start, end),), role=AnswerRole.OTHER) for row in own),
        pass_over([line.number]),
    )
    return []
