"""The GM's corrections to a club's counters, the titles, and a season's names and ranks. Each needs a note."""

from dataclasses import dataclass, replace

from sqlmodel import Session, col, select

from model import tables as t
from model.closing.talents import talents_used
from model.clubs.books import Account, Books, balance
from model.clubs.causes import Cause
from model.clubs.clubs import club, edit_club
from model.errors import Refusal
from model.league.calendar import season_row
from model.league.journal import write_journal
from model.ledger.accounts import book, nmr_counts
from model.names import fold, tidy
from model.store.league_file import action, query
from model.store.validation import checked_name, checked_note, checked_number, existing
from model.tables.states import TitleKind
from resources.i18n import N_, _

MOST_COUNTED = 99
TITLES = {
    TitleKind.CHAMPION: N_("Champion"),
    TitleKind.CUP: N_("Cup winner"),
    TitleKind.DIVISION: N_("Division winner"),
    TitleKind.COMPETITION: N_("Winner of another competition"),
}


@dataclass(frozen=True, slots=True)
class ClubCounters:
    cash: int
    half_wp: int
    popularity: int
    nmr: int  # This and `talents_used` count the current season.
    talents_used: int


@dataclass(frozen=True, slots=True)
class WonTitle:
    id: int | None  # This is None for a title that is being added.
    season: int
    kind: TitleKind
    division: str
    club_id: int | None  # This is None for a club that this file does not know.
    club: str  # This is the club's name in that season.


@dataclass(frozen=True, slots=True)
class SeasonName:
    """The name of a division in one season, or the names of a club and its manager."""

    id: int  # This is the id of the division, or of the club's entry.
    name: str
    manager: str | None  # This is None for a division.
    rank: int | None = None  # This is a club's final rank, once the season has ended.


@query
def club_counters(db: Session, club_id: int) -> ClubCounters:
    cash, half_wp, popularity = (balance(db, club_id, account) for account in Account)
    return ClubCounters(cash, half_wp, popularity, nmr_counts(db)[club_id], talents_used(db)[club_id])


@action("Correct club")
def correct_counters(db: Session, club_id: int, wanted: ClubCounters, note: str) -> None:
    """Set a club's counters. Each difference becomes a line in the books, so that the ledger still adds up."""
    name, now = existing(db, t.Club, club_id).name, club_counters(db, club_id)
    for account in Account:
        if difference := getattr(wanted, account) - getattr(now, account):
            book(db, club_id, account, difference, note)
    for cause, fact, old, new in (
        (Cause.NMR_CORRECTED, N_("NMR this season"), now.nmr, wanted.nmr),
        (Cause.EARLIER_TALENTS, N_("Talents discovered"), now.talents_used, wanted.talents_used),
    ):
        if checked_number(new, _(fact), 0, MOST_COUNTED) != old:
            with Books(db) as books:
                books.club_event(club_id, cause, note=checked_note(note), count=new - old)
            phrase = N_("The GM corrected {club}. {fact_phrase}: {old} → {new}.")
            write_journal(db, phrase, note=note, club=name, fact_phrase=fact, old=old, new=new)


@query
def won_titles(db: Session) -> list[WonTitle]:
    """Return all titles, those of the latest season first."""
    h = t.Honour
    rows = db.exec(select(h).order_by(col(h.season).desc(), col(h.title), col(h.id)))
    return [
        WonTitle(row.id, row.season, TitleKind(row.title), row.division, row.club_id, row.club_name)
        for row in rows
    ]


def _name_in(db: Session, club_id: int, season: int) -> str:
    entries = select(t.Entry.name).join(t.Season).where(t.Season.number == season, t.Entry.club_id == club_id)
    return db.exec(entries).first() or existing(db, t.Club, club_id).name


@action("Correct title")
def set_title(db: Session, title: WonTitle, note: str) -> None:
    """Add or change a title of a past season. If it has a `club_id`, the club's name of that season is used."""
    if title.season >= season_row(db).number:
        raise Refusal(_("Season {n} is not over yet.", n=title.season))
    checked_number(title.season, _("The season"), 1, 9999)
    division = "" if title.kind == TitleKind.CUP else tidy(title.division)
    if title.kind == TitleKind.COMPETITION:
        checked_name(division, _("The competition's name"))
    elif division or title.kind == TitleKind.DIVISION:
        checked_name(division, _("The division's name"))
    place = (title.season, title.kind, fold(division))
    for other in won_titles(db):
        if other.id != title.id and (other.season, other.kind, fold(other.division)) == place:
            raise Refusal(_("{club} has this title already. Change that line instead.", club=other.club))
    name = _name_in(db, title.club_id, title.season) if title.club_id else title.club
    row = existing(db, t.Honour, title.id) if title.id else t.Honour(season=0, title="", club_name="")
    row.season, row.title, row.division = title.season, title.kind, division
    row.club_id, row.club_name = title.club_id, checked_name(name, _("The club's name"))
    db.add(row)
    _journal_title(db, N_("The GM entered a title for {club}: {title_phrase}, season {n}."), row, note)


@action("Remove title")
def remove_title(db: Session, title_id: int, note: str) -> None:
    row = existing(db, t.Honour, title_id)
    _journal_title(db, N_("The GM removed a title of {club}: {title_phrase}, season {n}."), row, note)
    db.delete(row)


def _journal_title(db: Session, phrase: str, row: t.Honour, note: str) -> None:
    write_journal(
        db,
        phrase,
        note=checked_note(note),
        club=row.club_name,
        title_phrase=TITLES[TitleKind(row.title)],
        n=row.season,
    )


@query
def season_names(db: Session, season: int | None = None) -> list[SeasonName]:
    """Return the names of a season: each division, followed by its clubs."""
    season_id = season_row(db, season).id
    entries = sorted(
        db.exec(select(t.Entry).where(t.Entry.season_id == season_id)),
        key=lambda e: (e.final_rank or 0, fold(e.name)),
    )
    divisions = select(t.Division).where(t.Division.season_id == season_id).order_by(col(t.Division.position))
    names = []
    for division in db.exec(divisions):
        names.append(SeasonName(division.id, division.name, None))
        names += [
            SeasonName(e.id, e.name, e.manager, e.final_rank) for e in entries if e.division_id == division.id
        ]
    return names


@action("Correct name")
def correct_name(db: Session, wanted: SeasonName, note: str) -> None:
    """Correct a name in one season and in that season's titles.

    Played matches keep the names they were played under.
    """
    is_division = wanted.manager is None
    row = existing(db, t.Division, wanted.id) if is_division else existing(db, t.Entry, wanted.id)
    season = db.get_one(t.Season, row.season_id).number
    name = checked_name(wanted.name, _("Name"))
    peers = {each.id: each for each in season_names(db, season) if (each.manager is None) == is_division}
    old = peers.pop(row.id)
    if any(fold(each.name) == fold(name) for each in peers.values()):
        raise Refusal(_('Season {n} has a "{name}" already.', n=season, name=name))
    manager = tidy(wanted.manager or "") and checked_name(wanted.manager or "", _("The manager's name"))
    for before, after in ((old.name, name), (old.manager or "", manager)):
        if before != after:
            phrase = N_("The GM corrected a name in season {n}: {old} → {new}.")
            write_journal(db, phrase, note=checked_note(note), n=season, old=before or "–", new=after or "–")
    titles = select(t.Honour).where(t.Honour.season == season)
    if isinstance(row, t.Division):
        for title in db.exec(titles.where(t.Honour.division == row.name)):
            title.division = name
        row.name = name
    elif row.season_id == season_row(db).id:
        contact = replace(club(db, row.club_id).manager, name=manager)
        edit_club(db, row.club_id, name=name, manager=contact, note=note)
    else:
        for title in db.exec(titles.where(t.Honour.club_id == row.club_id)):
            title.club_name = name
        row.name, row.manager = name, manager


@action("Correct final rank")
def correct_final_rank(db: Session, entry_id: int, rank: int, note: str) -> None:
    """Move a club to another final rank, and the clubs in between by one place.

    Results, titles and the next season's divisions stay as they are.
    """
    entry = existing(db, t.Entry, entry_id)
    season, old = db.get_one(t.Season, entry.season_id).number, entry.final_rank
    if old is None:
        raise Refusal(_("Season {n} is not over yet.", n=season))
    others = select(t.Entry).where(t.Entry.division_id == entry.division_id, t.Entry.id != entry_id)
    order = list(db.exec(others.order_by(col(t.Entry.final_rank))))
    if checked_number(rank, _("The rank"), 1, len(order) + 1) == old:
        return
    order.insert(rank - 1, entry)
    for place, each in enumerate(order, 1):
        each.final_rank = place
    phrase = N_("The GM corrected the final rank of {club} in season {n}: {old} → {new}.")
    write_journal(db, phrase, note=checked_note(note), club=entry.name, n=season, old=old, new=rank)
