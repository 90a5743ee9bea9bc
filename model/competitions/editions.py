"""Reads the editions of the cup competitions. An edition is one competition in one season."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache, lru_cache

from pydantic import TypeAdapter
from sqlmodel import Session, col, select

from engine.competitions.format import CompetitionFormat
from model import tables as t
from model.tables.competitions import CupEdition
from model.tables.states import Competition
from resources.i18n import _

LEAGUE_CUP: str = Competition.CUP.value  # This is the key of the league's own cup.


@dataclass(frozen=True, slots=True)
class AmateurEntry:
    """A line of the amateurs' qualifying round."""

    club_id: int
    values: tuple[int, ...]
    points: float | None  # This is None for a club that entered no side, and was given one by lot.
    sides: int


@dataclass(frozen=True, slots=True)
class EditionView:
    key: str = LEAGUE_CUP
    format: CompetitionFormat = field(default_factory=CompetitionFormat)
    club_ids: tuple[int, ...] = ()
    first_round: int = 1
    drawn_in: int = 0
    amateurs: tuple[AmateurEntry, ...] = ()

    @property
    def name(self) -> str:
        return self.format.name or _("Cup")


@cache
def _adapter() -> TypeAdapter[CompetitionFormat]:
    return TypeAdapter(CompetitionFormat)


def format_json(format_: CompetitionFormat) -> str:
    return _adapter().dump_json(format_, exclude_defaults=True).decode()


@lru_cache(maxsize=64)
def format_from_json(stored: str) -> CompetitionFormat:
    return _adapter().validate_json(stored)


def edition_view(row: CupEdition) -> EditionView:
    amateurs = tuple(
        AmateurEntry(club, tuple(values), points, sides)
        for club, values, points, sides in json.loads(row.amateurs)
    )
    clubs = tuple(json.loads(row.club_ids))
    return EditionView(row.key, format_from_json(row.format), clubs, row.first_round, row.drawn_in, amateurs)


def edition_row(db: Session, season: t.Season, key: str) -> CupEdition | None:
    return db.exec(select(CupEdition).where(CupEdition.season_id == season.id, CupEdition.key == key)).first()


def season_editions(db: Session, season: t.Season) -> dict[str, EditionView]:
    """Return the editions by key, in playing order. The league's cup is the first, even if it has no match."""
    stored = map(edition_view, db.exec(select(CupEdition).where(CupEdition.season_id == season.id)))
    return {LEAGUE_CUP: EditionView()} | {
        each.key: each for each in sorted(stored, key=lambda e: e.format.name)
    }


def formats_of(db: Session, season_ids: Iterable[int]) -> dict[tuple[int, str], CompetitionFormat]:
    """Return the stored formats by season id and key."""
    rows = select(CupEdition.season_id, CupEdition.key, CupEdition.format).where(
        col(CupEdition.season_id).in_(season_ids)
    )
    return {(season, key): format_from_json(stored) for season, key, stored in db.exec(rows)}
