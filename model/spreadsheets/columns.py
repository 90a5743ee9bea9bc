"""Defines the columns of each kind of table, and the headings by which a column is known."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from model.names import fold
from model.spreadsheets import cell_values, special_players
from model.spreadsheets.cell_values import ordinal, whole
from model.spreadsheets.heading_aliases import SPELLINGS
from model.spreadsheets.kinds import TableKind
from resources.i18n import N_, in_every_language


def heading_key(heading: str) -> str:
    """Gives one key to `Tore (Heim)`, `tore_heim` and `TORE HEIM`, and one to `Stärke` and `Staerke`."""
    letters = "".join(filter(str.isalnum, fold(heading[:60])))
    return letters.replace("ae", "a").replace("oe", "o").replace("ue", "u")


@dataclass(frozen=True, slots=True)
class ImportColumn:
    key: str  # the heading that an export writes
    title: str
    read: Callable[[str], Any]
    headings: frozenset[str]
    fallback_headings: frozenset[str]  # headings that count only if no column has a better one


def _column(key: str, title: str, read: Callable[[str], Any], fallback_headings: str = "") -> ImportColumn:
    def keys(words: str) -> frozenset[str]:
        return frozenset(map(heading_key, words.split()))

    titles = {heading_key(text) for text in in_every_language(title)} - keys(fallback_headings)
    return ImportColumn(
        key, title, read, keys(f"{key} {SPELLINGS.get(key, '')}") | titles, keys(fallback_headings)
    )


_count = whole(0, 9999)
_goals = whole(0, 99)
_DIVISION = _column("division", N_("Division"), cell_values.text, "liga league gruppe")
_MANAGER = _column("manager", N_("Manager"), cell_values.text, "trainer coach")
_EMAIL = _column("email", N_("Mail address"), cell_values.email)
_SEASON = _column("season", N_("Season"), ordinal(9999), "year jahr")
_CAREER_GOALS = _column("career_goals", N_("Career goals"), _count)
_MATCH = (
    _column("home", N_("Home club"), cell_values.text),
    _column("away", N_("Away club"), cell_values.text),
    _column("home_goals", N_("Home club's goals"), _goals),
    _column("away_goals", N_("Away club's goals"), _goals),
    _column("result", N_("Result in one cell (3:2)"), cell_values.score),
    _column("match", N_("Both clubs in one cell"), cell_values.pairing, "spiel"),
)

COLUMNS: dict[TableKind, tuple[ImportColumn, ...]] = {
    TableKind.SQUADS: (
        _column("club", N_("Club"), cell_values.text),
        _column("name", N_("Name"), cell_values.text),
        _column("rows", N_("Rows"), special_players.rows_facts, "row"),
        _column("age", N_("Age"), special_players.age_facts),
        _column("level", N_("Level"), special_players.level_facts),
        _column("data", N_("Data in one cell (VM II 8)"), special_players.data_facts),
        _column("first_name", N_("First name"), cell_values.text),
        _DIVISION,
        _MANAGER,
        _EMAIL,
        _column("discipline", N_("Discipline points"), whole(0, 999)),
        _column("banned", N_("Matches banned"), cell_values.matches),
        _column("injured", N_("Matches injured"), cell_values.matches),
        _column("hoeness", N_("Hoeneß flag"), cell_values.flag),
        _column("talent_matches", N_("Appearances as a new talent"), _count),
        _column("matches_v", N_("Appearances towards V"), _count),
        _column("matches_m", N_("Appearances towards M"), _count),
        _column("matches_s", N_("Appearances towards S"), _count),
        _column("trained", N_("Levels trained this season"), whole(0, 99)),
        _column("training_cost", N_("Own training cost"), special_players.training_cost),
        _column("ceiling", N_("Own training ceiling"), special_players.ceiling),
        _column("ageing_loss", N_("Own loss at ageing"), special_players.level),
        _column("appearance_loss", N_("Loss for each appearance"), special_players.level),
        _column("trait", N_("Further trait"), special_players.trait),
        _column("yellows_league", N_("Yellow cards counted in the league"), _count),
        _column("yellows_cup", N_("Yellow cards counted in the cup"), _count),
        _column("career_matches", N_("Career matches"), _count, "matches spiele einsätze appearances"),
        _CAREER_GOALS,
        _column("season_goals", N_("Goals this season"), _count),
        _column("goals", N_("Goals (season or career)"), _count, "tore"),
        _column("career_yellow", N_("Career yellow cards"), _count, "yellow gelb gelbekarten"),
        _column("career_red", N_("Career red cards"), _count, "red rot rotekarten"),
    ),
    TableKind.RESULTS: (
        _column("matchday", N_("Matchday"), ordinal(200), "round runde st md day tag week"),
        *_MATCH,
        _DIVISION,
    ),
    TableKind.CLUBS: (
        _column("club", N_("Club"), cell_values.text, "name"),
        _DIVISION,
        _column("tier", N_("Division's level"), ordinal(20), "level"),
        _MANAGER,
        _EMAIL,
        _column("cash", N_("Cash"), cell_values.money),
        _column("wp", N_("Training points (WP)"), cell_values.halves),
        _column("popularity", N_("Popularity"), whole(-99_999, 99_999)),
        _column("doctor", N_("Doctor"), cell_values.flag),
        _column("masseur", N_("Masseur"), cell_values.flag),
        _column("has_trainer", N_("Has a trainer"), cell_values.flag),
        _column("motivation_used", N_("Motivation used this season"), whole(0, 9999)),
        _column("talents", N_("Talents discovered this season"), whole(0, 99)),
        _column("deducted", N_("Points deducted"), whole(-999, 999)),
        _column("cup", N_("Plays in the cup"), cell_values.flag),
    ),
    TableKind.CUP: (
        _column("stage", N_("Cup stage"), cell_values.cup_stage, "round runde"),
        *_MATCH[:4],
        replace(_MATCH[4], read=cell_values.cup_score),
        _MATCH[5],
        _column("winner", N_("Winner"), cell_values.text),
    ),
    TableKind.COMPETITIONS: (
        _column("competition", N_("Competition"), cell_values.text),
        _column("format", N_("Competition's format"), str),
        _column("stage", N_("Cup stage"), ordinal(20)),
        _column("cup_group", N_("Group in the competition"), ordinal(32)),
        _column("leg", N_("Leg or group matchday"), ordinal(200)),
        _column("third_place", N_("Match for third place"), cell_values.flag),
        _column("in_round", N_("Played in round"), ordinal(200)),
        *_MATCH[:4],
        _column("winner", N_("Winner"), cell_values.text),
    ),
    TableKind.CHAMPIONS: (
        _SEASON,
        _column("competition", N_("Competition"), cell_values.text, "division staffel liga"),
        _column("champion", N_("Champion"), cell_values.title_holder, "club verein team"),
        _column("cup_winner", N_("Cup winner"), cell_values.title_holder, "pokal cup"),
        _column("super_cup", N_("Super Cup"), cell_values.title_holder),
        _column("league_cup", N_("League Cup"), cell_values.title_holder),
    ),
    TableKind.LEAGUE: (
        _column("league", N_("League's name"), cell_values.text, "name"),
        _SEASON,
        _column("round", N_("Open round"), ordinal(200)),
    ),
    TableKind.CROSS: (
        _column("home", N_("Home club"), cell_values.text),
        _column("guest", N_("Away club"), cell_values.score),
    ),
    TableKind.ALL_TIME: (
        _column("club", N_("Club"), cell_values.text, "name"),
        _column("tier", N_("Division's level"), ordinal(20)),
        _column("seasons", N_("Seasons"), _count),
        _column("played", N_("Matches played"), cell_values.total),
        _column("won", N_("Matches won"), cell_values.total),
        _column("drawn", N_("Matches drawn"), cell_values.total),
        _column("lost", N_("Matches lost"), cell_values.total),
        _column("goals_for", N_("Goals scored"), cell_values.total),
        _column("goals_against", N_("Goals conceded"), cell_values.total),
        _column("goal_record", N_("Goals in one cell (70:65)"), cell_values.goal_record),
        _column("points", N_("Points"), cell_values.points),
    ),
    TableKind.SCORERS: (
        _column("club", N_("Club"), cell_values.text),
        _column("name", N_("Name"), cell_values.text),
        _column("season_goals", N_("Goals this season"), _count, "goals tore treffer"),
        _CAREER_GOALS,
    ),
}
OTHER_TITLES = ("super_cup", "league_cup")
REPEATED = "guest"  # A cross table has this column once for each club.

# The columns that a table must have. Each requirement lists alternatives, of which one must be complete.
_RESULT = (("home_goals", "away_goals"), ("result",))
_SIDES = (("home", "away"), ("match",))
NEEDED: dict[TableKind, tuple[tuple[tuple[str, ...], ...], ...]] = {
    TableKind.SQUADS: ((("club",),), (("name",),), (("rows", "age", "level"), ("data",))),
    TableKind.RESULTS: ((("matchday",),), _SIDES, _RESULT),
    TableKind.CLUBS: ((("club",),),),
    TableKind.CUP: ((("stage",),), _SIDES, _RESULT),
    TableKind.COMPETITIONS: ((("competition",),), (("format",),)),
    TableKind.CHAMPIONS: ((("season",),), (("champion",), ("cup_winner",))),
    TableKind.CROSS: ((("home",),), (("guest",),)),
    TableKind.ALL_TIME: ((("club",),), (("points",), ("won", "drawn"))),
    TableKind.SCORERS: ((("name",),), (("season_goals",), ("career_goals",))),
    TableKind.LEAGUE: ((("season",),), (("round",),)),
}

KNOWN_HEADINGS = frozenset(
    heading
    for kind, columns in COLUMNS.items()
    if kind is not TableKind.ALL_TIME  # Its single letters would be found in any row of players.
    for column in columns
    for heading in column.headings | column.fallback_headings
)


def column_of(kind: TableKind, key: str) -> ImportColumn:
    return next(column for column in COLUMNS[kind] if column.key == key)
