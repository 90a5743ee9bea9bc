"""Lists, creates and edits clubs and their managers."""

from dataclasses import dataclass
from itertools import count
from operator import itemgetter

from sqlmodel import Session, select

from model import tables as t
from model.clubs.books import Books
from model.clubs.causes import Cause
from model.errors import Refusal
from model.league.calendar import season_row
from model.names import fold, tidy
from model.store.league_file import action, query
from model.store.raw_sql import fetch
from model.store.read_cache import once_per_read
from model.store.validation import checked_email, checked_name, existing
from resources.i18n import _


@dataclass(frozen=True, slots=True)
class Contact:
    """The name and addresses of a club's manager. All fields are empty for a club without a manager."""

    name: str = ""
    email: str = ""
    address: str = ""
    by_post: bool = False
    deputy_email: str = ""  # This is the address of whoever runs the club while the manager is away (T3).

    @property
    def mail_addresses(self) -> tuple[str, ...]:
        """The manager's address and then his deputy's, in lower case."""
        return tuple(dict.fromkeys(each.lower() for each in (self.email, self.deputy_email) if each))


@dataclass(frozen=True, slots=True)
class ClubView:
    id: int
    name: str
    division: str  # This is the club's division this season, or empty if it plays in none.
    manager: Contact
    active: bool
    doctor: bool
    masseur: bool
    trainer: bool = False


_ALL_CLUBS = """
    SELECT club.id, club.name, active, doctor, masseur, trainer, division.name AS division, division.position,
           manager.name AS manager, email, address, by_post, deputy_email
    FROM club
    LEFT JOIN manager ON manager.id = club.manager_id
    LEFT JOIN entry ON entry.club_id = club.id AND entry.season_id = :season
    LEFT JOIN division ON division.id = entry.division_id
    WHERE amateurs_of IS NULL ORDER BY club.id"""


@query
def clubs(db: Session, *, include_former: bool = False) -> list[ClubView]:
    """Return the clubs, sorted by division and then by name."""
    return [view for view in _all_clubs(db) if include_former or view.active]


@once_per_read
def _all_clubs(db: Session) -> list[ClubView]:
    views = []
    for row in fetch(db, _ALL_CLUBS, season=season_row(db).id):
        contact = Contact()
        if row.manager is not None:
            contact = Contact(row.manager, row.email, row.address, bool(row.by_post), row.deputy_email)
        flags = map(bool, (row.active, row.doctor, row.masseur, row.trainer))
        order = row.position is None, row.position or 0, fold(row.name)
        views.append((order, ClubView(row.id, row.name, row.division or "", contact, *flags)))
    return [view for _order, view in sorted(views, key=itemgetter(0))]


def _view(row: t.Club, manager: t.Manager | None, division: t.Division | None) -> ClubView:
    contact = (
        Contact(manager.name, manager.email, manager.address, manager.by_post, manager.deputy_email)
        if manager
        else Contact()
    )
    return ClubView(
        row.id,
        row.name,
        division.name if division else "",
        contact,
        row.active,
        row.doctor,
        row.masseur,
        row.trainer,
    )


@query
@once_per_read
def club(db: Session, club_id: int) -> ClubView:
    row = existing(db, t.Club, club_id)
    entry = current_entry(db, club_id)
    manager = db.get(t.Manager, row.manager_id) if row.manager_id else None
    return _view(row, manager, db.get(t.Division, entry.division_id) if entry else None)


@query
def club_names(db: Session) -> dict[int, str]:
    """Return the current name of every club by its id, former clubs included."""
    return dict(fetch(db, "SELECT id, name FROM club"))


@query
@once_per_read
def amateur_parents(db: Session) -> dict[int, int]:
    """Return the club of each amateur side, by the side's id. These sides are no clubs of the league."""
    return dict(fetch(db, "SELECT id, amateurs_of FROM club WHERE amateurs_of"))


def club_keys(db: Session) -> dict[int, str]:
    """Return each club's key by its id. The key stands for the club in seeds, and never changes."""
    return dict(fetch(db, "SELECT id, key FROM club"))


def current_entry(db: Session, club_id: int) -> t.Entry | None:
    return db.exec(
        select(t.Entry).where(t.Entry.club_id == club_id, t.Entry.season_id == season_row(db).id)
    ).first()


def _checked_club_name(db: Session, name: str, own_id: int | None = None) -> str:
    name = checked_name(name, _("The club's name"))
    for club_id, other in db.exec(select(t.Club.id, t.Club.name).where(t.Club.active)):
        if club_id != own_id and fold(other) == fold(name):
            raise Refusal(_('There is already a club called "{name}".', name=other))
    return name


def _set_contact(manager: t.Manager, contact: Contact) -> t.Manager:
    manager.name = checked_name(contact.name, _("The manager's name")) if tidy(contact.name) else ""
    manager.email = checked_email(contact.email)
    manager.deputy_email = checked_email(contact.deputy_email)
    manager.address, manager.by_post = contact.address.strip(), contact.by_post
    return manager


def _new_manager(db: Session, contact: Contact) -> int | None:
    if contact == Contact():
        return None
    manager = _set_contact(t.Manager(name=""), contact)
    db.add(manager)
    db.flush()
    return manager.id


def create_club(db: Session, name: str, manager: Contact | None = None) -> t.Club:
    """Create a club. It plays only after `start_season` has put it into a division."""
    name = _checked_club_name(db, name)
    taken = set(club_keys(db).values())
    key = next(key for n in count() if (key := f"{name}/{n}" if n else name) not in taken)
    row = t.Club(name=name, key=key, manager_id=_new_manager(db, manager or Contact()))
    db.add(row)
    db.flush()
    return row


@action("Edit club")
def edit_club(
    db: Session,
    club_id: int,
    *,
    name: str | None = None,
    manager: Contact | None = None,
    doctor: bool | None = None,
    masseur: bool | None = None,
    trainer: bool | None = None,
    note: str = "",
) -> None:
    """Change the given fields; one that is None stays as it is.

    Played matches and past seasons keep the names they had.
    """
    row = existing(db, t.Club, club_id)
    before = club(db, club_id)
    if name is not None:
        row.name = _checked_club_name(db, name, club_id)
    if manager is not None and row.manager_id is not None:
        _set_contact(db.get_one(t.Manager, row.manager_id), manager)
    elif manager is not None:
        row.manager_id = _new_manager(db, manager)
    row.doctor = row.doctor if doctor is None else doctor
    row.masseur = row.masseur if masseur is None else masseur
    row.trainer = row.trainer if trainer is None else trainer
    after = club(db, club_id)
    if entry := current_entry(db, club_id):
        entry.name, entry.manager = after.name, after.manager.name
    with Books(db) as books:
        for cause, old, new in (
            (Cause.RENAMED, before.name, after.name),
            (Cause.MANAGER, before.manager.name, after.manager.name),
            (Cause.DOCTOR, before.doctor, after.doctor),
            (Cause.MASSEUR, before.masseur, after.masseur),
            (Cause.TRAINER, before.trainer, after.trainer),
        ):
            if old != new:
                books.club_event(club_id, cause, note=note.strip(), before=old, after=new)
