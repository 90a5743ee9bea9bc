"""Finds current and former players by a part of their name."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from sqlmodel import Session

from engine.players import AGES, FROZEN_AGE
from model.clubs.career_totals import SUM_COLUMNS, Scope, careers_sql
from model.names import fold
from model.store.league_file import query
from model.store.raw_sql import fetch
from model.tables.states import PlayerStatus

# These replacements make Müller equal to Mueller, Håland to Haaland, and Đorđe to Djordje.
_SPELT_OUT = {"ae": "a", "oe": "o", "ue": "u", "aa": "a", "dj": "d"}
_PUNCTUATION = str.maketrans({"-": " ", ".": " ", ",": " ", "'": None, "`": None})
_IN_IDS = "IN (SELECT value FROM json_each(:ids))"


class PlayerLine(NamedTuple):
    id: int
    name: str
    rows: str
    age: int
    level: int
    banned: int
    injured: int
    hoeness: bool
    status: PlayerStatus
    club_id: int | None  # This is his current club, or else his last one.
    club: str
    first_season: int | None  # These two are the first and the last season in which he played.
    last_season: int | None
    matches: int
    goals: int
    frozen: bool = False

    @property
    def age_text(self) -> str:
        return FROZEN_AGE if self.frozen else AGES[self.age]

    @property
    def data(self) -> str:
        return f"{self.rows} {self.age_text} {self.level}"


def _without_digraphs(text: str) -> str:
    for long, short in _SPELT_OUT.items():
        text = text.replace(long, short)
    return text


class NameIndex:
    """An index of players' names, which is built once and searched at every key stroke."""

    def __init__(self, players: Sequence[tuple[int, str]]) -> None:
        # For speed, thousands of names are prepared as one text, and only the words with accents go through
        # `fold`.
        words = " \n ".join(name for _id, name in players).lower().split(" ")
        plain = " ".join(word if word.isascii() else fold(word) for word in words).translate(_PUNCTUATION)
        plain = f" {plain} "
        ids = [player_id for player_id, _name in players]
        self._entries = list(zip(ids, plain.split("\n"), _without_digraphs(plain).split("\n"), strict=False))

    def find(self, typed: str) -> list[int]:
        """Return the ids of the names that contain every typed word.

        Matches of whole words come first, then matches at the start of a word, then the rest.
        """
        words = [(word, _without_digraphs(word)) for word in fold(typed).translate(_PUNCTUATION).split()]
        found = self._entries
        for word, short in words:
            found = [entry for entry in found if word in entry[1] or short in entry[2]]
        for word, short in words:
            whole, beginning, as_typed = f" {short} ", f" {short}", f" {word}"
            found = sorted(
                found, key=lambda e: (whole not in e[2], as_typed not in e[1], beginning not in e[2])
            )
        return [entry[0] for entry in found]


@query
def name_index(db: Session) -> NameIndex:
    """Build the index. Among equally good matches, active players come first, and newer players before older ones."""
    sql = f"""SELECT id, name FROM player WHERE status != '{PlayerStatus.UNBORN}'
        ORDER BY status != '{PlayerStatus.ACTIVE}', id DESC"""
    return NameIndex(fetch(db, sql))


@query
def player_ids(db: Session, *, former: bool = False) -> list[int]:
    """Return the ids of the current players sorted by name, or those of the former players, the newest first."""
    if former:
        sql = f"""SELECT id FROM player WHERE status IN ('{PlayerStatus.RETIRED}', '{PlayerStatus.SOLD}')
            ORDER BY id DESC"""
        return [row[0] for row in fetch(db, sql)]
    rows = fetch(
        db, f"SELECT id, name FROM player WHERE status IN ('{PlayerStatus.ACTIVE}', '{PlayerStatus.LISTED}')"
    )
    return [row[0] for row in sorted(rows, key=lambda row: fold(row[1]))]


@query
def player_lines(db: Session, ids: Sequence[int]) -> list[PlayerLine]:
    """Return a line for each id, in the order given.

    Matches and goals include those from before the league came into this file.
    """
    rows = fetch(
        db,
        f"""SELECT p.id, p.name, p.rows, p.age, p.level, p.banned, p.injured, p.hoeness, p.status,
               c.id, coalesce(c.name, ''), first_season, last_season,
               coalesce(matches, 0) + earlier_matches, coalesce(goals, 0) + earlier_goals, p.frozen
        FROM player p
        LEFT JOIN (
            SELECT player_id, min(first_season) AS first_season, max(last_season) AS last_season, {SUM_COLUMNS}
            FROM ({careers_sql(Scope.ALL, f"player_id {_IN_IDS}")}) GROUP BY player_id
        ) ON player_id = p.id
        LEFT JOIN club c ON c.id = coalesce(p.club_id, (
            SELECT club_id FROM player_event WHERE player_id = p.id AND club_id > 0 ORDER BY id DESC LIMIT 1
        ))
        WHERE p.id {_IN_IDS}""",
        ids=json.dumps(list(ids)),
    )
    by_id = {row[0]: PlayerLine(*row)._replace(status=PlayerStatus(row.status)) for row in rows}
    return [by_id[player_id] for player_id in ids if player_id in by_id]
