"""Managers' press items, which are printed only once the GM has approved them."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from sqlmodel import Session, select

from model.clubs.clubs import clubs
from model.clubs.codes import club_codes, without_code
from model.errors import Refusal
from model.orders.kinds import PRESS
from model.orders.store import stored_orders
from model.report_data.edited_texts import checked_text
from model.store.league_file import action, query
from model.store.read_cache import once_per_read
from model.tables.reports import PressDecision
from resources.i18n import _


class PressStatus(StrEnum):
    WAITING = "waiting"
    APPROVED = "approved"
    REJECTED = "rejected"


_STATUSES = {None: PressStatus.WAITING, True: PressStatus.APPROVED, False: PressStatus.REJECTED}


@dataclass(frozen=True, slots=True)
class PressItem:
    club_id: int
    club: str
    manager: str
    sent: str  # This is the text as the manager wrote it.
    status: PressStatus
    headline: str
    text: str  # This is the text as it is printed, after the GM's edits.


def _decisions(db: Session, round_id: int) -> dict[int, PressDecision]:
    return {
        row.club_id: row for row in db.exec(select(PressDecision).where(PressDecision.round_id == round_id))
    }


@query
@once_per_read
def press_items(db: Session, round_id: int) -> Sequence[PressItem]:
    orders = stored_orders(db, round_id, only=PRESS.section)
    if not orders:
        return []
    decisions, codes, items = _decisions(db, round_id), club_codes(db), []
    for club in clubs(db, include_former=True):
        sent = (orders[club.id].press or "").strip() if club.id in orders else ""
        if not sent:
            continue
        # A manager who signs his mail with his code must not find it in the report.
        status, headline, text = PressStatus.WAITING, "", without_code(sent, codes[club.id])
        if (row := decisions.get(club.id)) and row.sent == sent:
            status, headline, text = _STATUSES[row.approved], row.headline, row.text
        items.append(PressItem(club.id, club.name, club.manager.name, sent, status, headline, text))
    return items


@action("Decide on press item")
def decide_press(
    db: Session,
    round_id: int,
    club_id: int,
    approved: bool | None,
    headline: str | None = None,
    text: str | None = None,
) -> None:
    """Approve, reject or edit a club's press item. An argument that is None leaves its value unchanged."""
    item = next((item for item in press_items(db, round_id) if item.club_id == club_id), None)
    if item is None:
        raise Refusal(_("This club has sent no press item for the round."))
    row = _decisions(db, round_id).get(club_id) or PressDecision(round_id=round_id, club_id=club_id, sent="")
    if approved is not None or row.sent != item.sent:
        row.approved = approved
    row.sent = item.sent
    row.headline, row.text = checked_text(
        item.headline if headline is None else headline, item.text if text is None else text
    )
    db.add(row)


@action("Approve all press items")
def approve_waiting_press(db: Session, round_id: int) -> None:
    for item in press_items(db, round_id):
        if item.status == PressStatus.WAITING:
            decide_press(db, round_id, item.club_id, True)
