"""The editorial, and the GM's versions of the texts that the program writes."""

from dataclasses import dataclass

from sqlmodel import Session, select

from model import tables as t
from model.errors import Refusal
from model.names import tidy
from model.store.league_file import action, query
from model.store.validation import existing
from model.tables.reports import RoundText
from resources.i18n import _

EDITORIAL = "editorial"
LONGEST_HEADLINE = 120
LONGEST_TEXT = 200_000


@dataclass(frozen=True, slots=True)
class OwnText:
    headline: str
    text: str
    basis: str


def checked_text(headline: str, text: str) -> tuple[str, str]:
    headline = tidy(headline)
    if len(headline) > LONGEST_HEADLINE:
        raise Refusal(_("The headline is longer than {n} characters.", n=LONGEST_HEADLINE))
    if len(text) > LONGEST_TEXT:
        raise Refusal(_("The text is longer than {n} characters.", n=LONGEST_TEXT))
    return headline, text.encode(errors="replace").decode().strip()


@query
def own_texts(db: Session, round_id: int) -> dict[str, OwnText]:
    rows = db.exec(select(RoundText).where(RoundText.round_id == round_id))
    return {row.key: OwnText(row.headline, row.text, row.basis) for row in rows}


def _stored(db: Session, round_id: int, key: str) -> RoundText | None:
    existing(db, t.Round, round_id)
    return db.exec(select(RoundText).where(RoundText.round_id == round_id, RoundText.key == key)).first()


@action("Edit report text")
def set_text(db: Session, round_id: int, key: str, headline: str, text: str, basis: str = "") -> None:
    """Store the GM's text. `basis` is a digest of the facts that he wrote about.

    If those facts change later, the report leaves the text out and warns him.
    """
    row = _stored(db, round_id, key) or RoundText(round_id=round_id, key=key)
    row.headline, row.text = checked_text(headline, text)
    row.basis = basis
    db.add(row)


@action("Restore report text")
def restore_text(db: Session, round_id: int, key: str) -> None:
    if row := _stored(db, round_id, key):
        db.delete(row)
