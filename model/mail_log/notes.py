"""The personal notes that the GM adds to managers' round letters."""

from sqlmodel import Session, select

from model import tables as t
from model.errors import Refusal
from model.store.league_file import action, query
from model.store.validation import existing
from model.tables.mail import LetterNote
from resources.i18n import _

LONGEST_LETTER = 20_000


def checked_letter_text(text: str) -> str:
    if len(text) > LONGEST_LETTER:
        raise Refusal(_("The text is longer than {n} characters.", n=LONGEST_LETTER))
    return text.encode(errors="replace").decode().replace("\0", "").strip()


@query
def letter_notes(db: Session, round_id: int) -> dict[int, str]:
    """The notes for the letters that bring this round's report, by club id."""
    return {row.club_id: row.text for row in db.exec(select(LetterNote).filter_by(round_id=round_id))}


@action("Edit personal note")
def set_letter_note(db: Session, round_id: int, club_id: int, text: str) -> None:
    """An empty text removes the note."""
    existing(db, t.Round, round_id)
    existing(db, t.Club, club_id)
    row = db.exec(select(LetterNote).filter_by(round_id=round_id, club_id=club_id)).first()
    if text := checked_letter_text(text):
        row = row or LetterNote(round_id=round_id, club_id=club_id)
        row.text = text
        db.add(row)
    elif row:
        db.delete(row)
