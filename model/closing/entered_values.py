"""The values that a GM can enter himself, and the settings that let him do so."""

from enum import StrEnum

from sqlmodel import Session, select

from engine.rules import Rules
from model.tables.office import GridCell


class EnteredValue(StrEnum):
    INJURY = "injury"  # It is counted in matches.
    DOPING_BAN = "doping-ban"  # It is counted in matches.
    LEVELS = "levels"
    HALF_WP = "half_wp"
    CASH = "cash"
    POPULARITY = "popularity"


CLUB_VALUES = (EnteredValue.HALF_WP, EnteredValue.CASH, EnteredValue.POPULARITY)


def values_entered_by_gm(rules: Rules) -> list[EnteredValue]:
    """The values that these rules let the GM enter.

    Popularity follows the money setting, since GMs use it for gate money.
    """
    modes = (rules.injuries, rules.doping, rules.training, rules.training, rules.money, rules.money)
    return [figure for figure, mode in zip(EnteredValue, modes, strict=True) if mode == "entered"]


def entered_amounts(db: Session, round_id: int, figure: EnteredValue) -> dict[int, int]:
    """The entered amounts, by the id of the club or the player."""
    cells = select(GridCell).where(GridCell.round_id == round_id, GridCell.figure == figure)
    return {cell.player_id or cell.club_id or 0: cell.amount for cell in db.exec(cells)}
