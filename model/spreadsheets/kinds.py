"""The kinds of table that are imported and exported."""

from enum import StrEnum

from resources.i18n import N_


class TableKind(StrEnum):
    LEAGUE = "league"
    CLUBS = "clubs"
    SQUADS = "squads"
    RESULTS = "results"
    CUP = "cup"
    CHAMPIONS = "champions"
    CROSS = "cross"
    ALL_TIME = "all-time"
    SCORERS = "scorers"
    COMPETITIONS = "competitions"


KIND_TITLES = {
    TableKind.LEAGUE: N_("Season and round"),
    TableKind.CLUBS: N_("Clubs"),
    TableKind.SQUADS: N_("Squads"),
    TableKind.RESULTS: N_("Results and fixtures"),
    TableKind.CUP: N_("Cup"),
    TableKind.COMPETITIONS: N_("Other competitions"),
    TableKind.CHAMPIONS: N_("Past champions"),
    TableKind.CROSS: N_("Cross table of results"),
    TableKind.ALL_TIME: N_("All-time table"),
    TableKind.SCORERS: N_("Scorers"),
}
