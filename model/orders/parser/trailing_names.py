"""A lone name under a finished list of players may belong to it, or be a signature."""

import re
from collections.abc import Sequence

from model.orders.keywords import PLAYER_KEYS, ROW_KEYS
from model.orders.parser.lineup_blocks import lineup_blocks
from model.orders.parser.notes import ParseNotes, excerpt, pass_over, player_answer
from model.orders.parser.parts import line_number
from model.orders.parser.player_lists import LinePart, PlayerLists
from model.orders.parser.statements import Statement
from resources.i18n import _

_GOES_ON = re.compile(r"(?:[,;/&+]|\b(?:und|and))\s*$")


def check_trailing_names(
    statements: Sequence[Statement], lists: PlayerLists, notes: ParseNotes, team_size: int
) -> None:
    """Remove a lone last name that would make the team too large, and ask about it.

    Any other lone name gets a note.
    """
    for statement, following in zip(statements, [*statements[1:], None], strict=False):
        last = _trailing_name(statement, lists)
        if last is None or (following and line_number(following.line) <= line_number(last.line) + 1):
            continue
        name, leave_out = excerpt(last.text), pass_over([last.line])
        if _players_in_lineup(statement, statements, lists) > team_size:
            statement.pieces.pop()
            text = (
                _('"{text}" would be a twelfth player, and may be a signature.', text=name)
                if team_size + 1 == 12
                else _('"{text}" would be one player too many, and may be a signature.', text=name)
            )
            notes.fault(last.line, text, player_answer(last.line, last.text), leave_out)
        elif len(statement.pieces) == 2 or lists.count(statement.pieces[-2:-1], statement.key) > 1:
            text = _('"{text}" stands alone, and was read as part of the list above.', text=name)
            notes.note(last.line, text, leave_out)


def _trailing_name(statement: Statement, lists: PlayerLists) -> LinePart | None:
    """The last line of a list, if it is one more name and nothing in the layout announces it."""
    if statement.key not in PLAYER_KEYS or len(statement.pieces) < 2:
        return None
    *above, last = statement.pieces
    is_indented = len(last.text) - len(last.text.lstrip()) > statement.start
    if is_indented or _GOES_ON.search(above[-1].text) or not lists.names.match(last.text.strip()):
        return None
    is_one_more = lists.count(statement.pieces, statement.key) > lists.count(above, statement.key)
    return last if is_one_more and last.text.strip()[:1].isalpha() else None


def _players_in_lineup(statement: Statement, statements: Sequence[Statement], lists: PlayerLists) -> int:
    for block in lineup_blocks(statements) if statement.key in ROW_KEYS else ():
        if statement in block.statements:
            return sum(lists.count(row.pieces, row.key) for row in block.statements if row.key in ROW_KEYS)
    return 0
