"""Reads and sets the clubs' crests and the league's logo."""

import re
from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from sqlmodel import Session, select

from model import tables as t
from model.clubs.crest_design import EMBLEMS, PATTERNS, SHAPES, Crest, generated_crest
from model.clubs.pictures import store_picture, stored_picture
from model.errors import Refusal
from model.league.settings import get_option, set_option
from model.store.league_file import action, query
from model.store.raw_sql import fetch
from model.store.read_cache import once_per_read
from model.store.validation import existing
from model.tables.crests import ChosenCrest
from resources.i18n import _


@query
def club_crests(db: Session) -> dict[int, Crest]:
    """The crest of every club by its id, former clubs included. An amateur side has that of its club."""
    chosen = {
        row.club_id: Crest(
            row.main, row.second, row.shape, row.pattern, row.emblem, stored_picture(db, row.picture)
        )
        for row in db.exec(select(ChosenCrest))
    }
    rows = db.exec(select(t.Club.id, t.Club.key, t.Club.amateurs_of)).all()
    crests = {club: chosen.get(club) or generated_crest(key) for club, key, _parent in rows}
    return {club: crests[parent or club] for club, _key, parent in rows}


@query
@once_per_read
def crests_by_name(db: Session) -> Mapping[str, Crest]:
    """The crests by every name that a club has or had. A name that two clubs have had goes to its present owner."""
    crests = club_crests(db)
    earlier = fetch(db, "SELECT name, club_id FROM entry GROUP BY name, club_id ORDER BY max(season_id)")
    present = fetch(db, "SELECT name, id FROM club ORDER BY active")
    return {name: crests[club] for name, club in (*earlier, *present)}


@query
def founding_crest(db: Session, club_id: int) -> Crest:
    """The crest that a club has until the GM chooses another."""
    return generated_crest(existing(db, t.Club, club_id).key)


@action("Change crest")
def set_crest(db: Session, club_id: int, crest: Crest) -> None:
    """A picture in the crest must come from `read_picture`."""
    existing(db, t.Club, club_id)
    for colour in (crest.main, crest.second):
        if not re.fullmatch("#[0-9a-fA-F]{6}", colour):
            raise Refusal(_('"{text}" is not a colour. Write it as in #c8202f.', text=colour))
    if crest.shape not in SHAPES or crest.pattern not in PATTERNS or crest.emblem not in EMBLEMS:
        raise ValueError("The crest has an unknown shape, pattern or emblem.")
    known = db.exec(select(ChosenCrest.id).where(ChosenCrest.club_id == club_id)).first()
    values: dict[str, Any] = asdict(crest) | {
        "id": known,
        "club_id": club_id,
        "picture": store_picture(db, crest.picture),
    }
    db.merge(ChosenCrest(**values))


@query
def league_logo(db: Session) -> bytes:
    """The PNG file in the masthead. It is empty if the league has none."""
    return stored_picture(db, get_option(db, "logo", ""))


@action("Change logo")
def set_logo(db: Session, picture: bytes) -> None:
    set_option(db, "logo", store_picture(db, picture))
