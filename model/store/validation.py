"""Checks what the GM types. Each check returns the value as it is to be stored, or refuses it with the reason."""

import re
from typing import TypeVar

from sqlmodel import Session

from engine.players import FIELD_ROWS, NO_ROW, rows_text
from model.errors import Refusal
from model.names import tidy
from model.tables.base import BaseTable
from resources.i18n import _

T = TypeVar("T", bound=BaseTable)
LONGEST_NAME = 80
HIGHEST_LEVEL = 99
HIGHEST_TRAINING_COST = 99  # in whole WP, either way
LONGEST_TRAIT = 200
_ADDRESS = re.compile(r'[^\s@<>,;:"()\[\]\\]+@[^\s@<>,;:"()\[\]\\]+')


def checked_name(name: str, what: str) -> str:
    name = tidy(name)
    if not name:
        raise Refusal(_("{what} must not be empty.", what=what))
    if len(name) > LONGEST_NAME:
        raise Refusal(_("{what} is longer than {n} characters.", what=what, n=LONGEST_NAME))
    return name


def checked_number(value: int, what: str, low: int, high: int) -> int:
    if not low <= value <= high:
        raise Refusal(
            _("{what} must be from {low} to {high}, not {value}.", what=what, low=low, high=high, value=value)
        )
    return value


def checked_rows(rows: str) -> str:
    letters = set(rows.upper().replace(" ", ""))
    if letters not in ({"T"}, {"A"}, {NO_ROW}) and not (letters and letters <= set(FIELD_ROWS)):
        raise Refusal(_('"{rows}" is no player\'s rows. Write T, A, or any of V, M and S.', rows=rows))
    return rows_text(letters)


def checked_email(email: str) -> str:
    email = tidy(email)
    if email and not _ADDRESS.fullmatch(email):
        raise Refusal(_('"{email}" is not an e-mail address.', email=email))
    return email


def checked_note(note: str) -> str:
    if not note.strip():
        raise Refusal(_("Write a note that says why. The history keeps it."))
    return note.strip()


def existing(db: Session, table: type[T], row_id: int) -> T:
    """Return the row with this id, or refuse. A screen may still hold the id of a row that undo has removed."""
    row = db.get(table, row_id)
    if row is None:
        raise Refusal(_("This entry no longer exists."))
    return row
