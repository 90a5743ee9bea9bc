"""The kinds of table, their columns, and the headings by which a column is known."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from model.checks import HIGHEST_LEVEL
from model.exchange import values
from model.exchange.headings import SPELLINGS
from model.exchange.values import ordinal, whole
from model.names import fold
from resources.i18n import catalogue, later


class Kind(StrEnum):
    LEAGUE = "league"
    CLUBS = "clubs"
    SQUADS = "squads"
    RESULTS = "results"
    CUP = "cup"
    CHAMPIONS = "champions"


KIND_TITLES = {
    Kind.LEAGUE: later("Season and round"),
    Kind.CLUBS: later("Clubs"),
    Kind.SQUADS: later("Squads"),
    Kind.RESULTS: later("Results and fixtures"),
    Kind.CUP: later("Cup"),
    Kind.CHAMPIONS: later("Past champions"),
}


def heading_key(heading: str) -> str:
    """`Tore (Heim)`, `tore_heim` and `TORE HEIM` are one heading, as are `Stärke` and `Staerke`."""
    letters = "".join(filter(str.isalnum, fold(heading[:60])))
    return letters.replace("ae", "a").replace("oe", "o").replace("ue", "u")


@dataclass(frozen=True, slots=True)
class Column:
    key: str  # the heading that an export writes
    title: str
    read: Callable[[str], Any]
    headings: frozenset[str]
    loose: frozenset[str]  # headings that count only if no column has a better one


def _column(key: str, title: str, read: Callable[[str], Any], loose: str = "") -> Column:
    def keys(words: str) -> frozenset[str]:
        return frozenset(map(heading_key, words.split()))

    titles = {heading_key(title), heading_key(catalogue("de").get(title, title))} - keys(loose)
    return Column(key, title, read, keys(f"{key} {SPELLINGS.get(key, '')}") | titles, keys(loose))


_count = whole(0, 9999)
_goals = whole(0, 99)
_DIVISION = _column("division", later("Division"), values.text, "liga league gruppe")
_MANAGER = _column("manager", later("Manager"), values.text, "trainer coach")
_EMAIL = _column("email", later("Mail address"), values.email)
_SEASON = _column("season", later("Season"), ordinal(9999), "year jahr")
_MATCH = (
    _column("home", later("Home club"), values.text),
    _column("away", later("Away club"), values.text),
    _column("home_goals", later("Home club's goals"), _goals),
    _column("away_goals", later("Away club's goals"), _goals),
    _column("result", later("Result in one cell (3:2)"), values.score),
    _column("match", later("Both clubs in one cell"), values.pairing, "spiel"),
)

COLUMNS: dict[Kind, tuple[Column, ...]] = {
    Kind.SQUADS: (
        _column("club", later("Club"), values.text),
        _column("name", later("Name"), values.text),
        _column("rows", later("Rows"), values.rows, "row"),
        _column("age", later("Age"), values.age),
        _column("level", later("Level"), whole(0, HIGHEST_LEVEL)),
        _column("data", later("Data in one cell (VM II 8)"), values.player_data),
        _column("first_name", later("First name"), values.text),
        _DIVISION,
        _MANAGER,
        _EMAIL,
        _column("discipline", later("Discipline points"), whole(0, 999)),
        _column("banned", later("Matches banned"), values.matches),
        _column("injured", later("Matches injured"), values.matches),
        _column("hoeness", later("Hoeneß flag"), values.flag),
        _column("talent_matches", later("Appearances as a new talent"), _count),
        _column("matches_v", later("Appearances towards V"), _count),
        _column("matches_m", later("Appearances towards M"), _count),
        _column("matches_s", later("Appearances towards S"), _count),
        _column("trained", later("Levels trained this season"), whole(0, 99)),
        _column("career_matches", later("Career matches"), _count, "matches spiele einsätze appearances"),
        _column("career_goals", later("Career goals"), _count, "goals tore"),
        _column("career_yellow", later("Career yellow cards"), _count, "yellow gelb gelbekarten"),
        _column("career_red", later("Career red cards"), _count, "red rot rotekarten"),
    ),
    Kind.RESULTS: (
        _column("matchday", later("Matchday"), ordinal(200), "round runde st md day tag week"),
        *_MATCH,
        _DIVISION,
    ),
    Kind.CLUBS: (
        _column("club", later("Club"), values.text, "name"),
        _DIVISION,
        _column("tier", later("Division's level"), ordinal(20), "level"),
        _MANAGER,
        _EMAIL,
        _column("cash", later("Cash"), values.money),
        _column("wp", later("Training points (WP)"), values.halves),
        _column("popularity", later("Popularity"), whole(-99_999, 99_999)),
        _column("doctor", later("Doctor"), values.flag),
        _column("masseur", later("Masseur"), values.flag),
        _column("talents", later("Talents discovered this season"), whole(0, 99)),
        _column("deducted", later("Points deducted"), whole(-999, 999)),
        _column("cup", later("Plays in the cup"), values.flag),
    ),
    Kind.CUP: (
        _column("stage", later("Cup stage"), ordinal(12), "round runde"),
        *_MATCH,
        _column("winner", later("Winner"), values.text),
    ),
    Kind.CHAMPIONS: (
        _SEASON,
        _column("competition", later("Competition"), values.text, "division staffel liga"),
        _column("champion", later("Champion"), values.text, "club verein team"),
    ),
    Kind.LEAGUE: (
        _column("league", later("League's name"), values.text, "name"),
        _SEASON,
        _column("round", later("Open round"), ordinal(200)),
    ),
}

# What a table cannot do without: each entry lists the sets of columns that will do.
_RESULT = (("home_goals", "away_goals"), ("result",))
_SIDES = (("home", "away"), ("match",))
NEEDED: dict[Kind, tuple[tuple[tuple[str, ...], ...], ...]] = {
    Kind.SQUADS: ((("club",),), (("name",),), (("rows", "age", "level"), ("data",))),
    Kind.RESULTS: ((("matchday",),), _SIDES, _RESULT),
    Kind.CLUBS: ((("club",),),),
    Kind.CUP: ((("stage",),), _SIDES, _RESULT),
    Kind.CHAMPIONS: ((("season",),), (("champion",),)),
    Kind.LEAGUE: ((("season",),), (("round",),)),
}

KNOWN_HEADINGS = frozenset(
    heading
    for columns in COLUMNS.values()
    for column in columns
    for heading in column.headings | column.loose
)


def column_of(kind: Kind, key: str) -> Column:
    return next(column for column in COLUMNS[kind] if column.key == key)
