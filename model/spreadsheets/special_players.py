"""Reads the notation of special players, such as `S II 10 >11 [0.5]`, `VMS tT 4` and `4*M` (O1).

A cell that says more than its column asks for is read into a dictionary, whose keys are those of the columns.
"""

import re
from decimal import Decimal
from typing import Any

from engine.players import FROZEN_AGE
from model.spreadsheets import cell_values
from model.spreadsheets.cell_values import BadValue, whole
from model.store.validation import HIGHEST_LEVEL, HIGHEST_TRAINING_COST, LONGEST_NAME, LONGEST_TRAIT
from resources.i18n import _

level = whole(0, HIGHEST_LEVEL)
_MARK = re.compile(r"(?i)> ?(\d{1,3})|\[([^\[\]a-z]{1,8})\]|(?<![\w>])(\d{1,2}) ?[*×x] ?([vms])\b")
_COST = re.compile(r"[+-]?(\d{1,3}(\.\d{0,9})?|\.\d{1,9})", re.ASCII)


def training_cost(cell: str) -> int:
    """Reads `0.5`, `[½]` or `-1 WP`, and returns half WP."""
    text = re.sub(r"[\[\]\s]|wp$", "", cell.lower()).replace("½", ".5").replace(",", ".")
    text = text.replace("−", "-").replace("–", "-")
    if not _COST.fullmatch(text) or Decimal(text) * 2 % 1 or abs(Decimal(text)) > HIGHEST_TRAINING_COST:
        raise BadValue(_("Expected the WP for a level, whole or half, such as 0.5 or -1."))
    return int(Decimal(text) * 2)


def ceiling(cell: str) -> int:
    return level(cell.removeprefix(">").strip())


def trait(cell: str) -> str:
    if len(cell) > LONGEST_TRAIT:
        raise BadValue(_("At most {most} characters fit.", most=LONGEST_TRAIT))
    return cell if len(cell) > LONGEST_NAME else cell_values.text(cell)


def split_marks(cell: str) -> tuple[str, dict[str, Any]]:
    """Returns the text without its marks, and what they say."""
    facts: dict[str, Any] = {}
    for found in _MARK.finditer(cell):
        if found[1]:
            key, value = "ceiling", level(found[1])
        elif found[2]:
            key, value = "training_cost", training_cost(found[2])
        else:
            key, value = f"matches_{found[4].lower()}", int(found[3])
        if facts.setdefault(key, value) != value:
            raise BadValue(_('"{mark}" contradicts an earlier mark.', mark=found[0]))
    return _MARK.sub(" ", cell).strip(" ,"), facts


def marks(cell: str) -> dict[str, Any]:
    rest, facts = split_marks(cell)
    if rest:
        raise BadValue(_("Expected marks such as >11, [0.5] or 4*M."))
    return facts


def age_facts(cell: str) -> int | dict[str, Any]:
    return {"age": 0, "frozen": True} if cell.lower() == FROZEN_AGE.lower() else cell_values.age(cell)


def level_facts(cell: str) -> int | dict[str, Any]:
    rest, facts = split_marks(cell)
    return {"level": level(rest), **facts} if facts else level(cell)


def rows_facts(cell: str) -> str | dict[str, Any]:
    rest, facts = split_marks(cell)
    return {"rows": cell_values.rows(rest), **facts} if facts else cell_values.rows(cell)


def data_facts(cell: str) -> dict[str, Any]:
    rest, facts = split_marks(cell)
    rows, age, strength = cell_values.player_data(rest, age_facts)
    return {"rows": rows, **(age if isinstance(age, dict) else {"age": age}), "level": strength, **facts}
