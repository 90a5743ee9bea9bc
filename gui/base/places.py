"""The list of the places that the window can show, and the entries of the sidebar.

A screen's module is imported only when the screen is built.
"""

from dataclasses import dataclass
from importlib import import_module

from gui.base.screen import Screen
from resources.i18n import N_


@dataclass(frozen=True, slots=True)
class Place:
    screen: str  # The screen's module and class, as a dotted name.
    section: str = ""  # The sidebar entry that is highlighted here. An empty one leaves the sidebar as it is.
    needs_league: bool = True

    def load(self) -> type[Screen]:
        module, name = self.screen.rsplit(".", 1)
        screen: type[Screen] = getattr(import_module(module), name)
        return screen


@dataclass(frozen=True, slots=True)
class SidebarEntry:
    """An entry of the sidebar and of the Go menu."""

    place: str
    title: str
    icon: str
    keys: str


PLACES = {
    "start": Place("gui.window.start_screen.StartScreen", "start", needs_league=False),
    "round": Place("gui.screens.round.screen.RoundScreen", "round"),
    "inbox": Place("gui.screens.inbox.screen.InboxScreen", "inbox"),
    "lineups": Place("gui.screens.lineups.screen.LineupsScreen", "lineups"),
    "match": Place("gui.screens.match.page.MatchPage"),
    "desk": Place("gui.screens.desk.screen.DeskScreen", "round"),
    "closing": Place("gui.screens.closing.screen.ClosingScreen", "round"),
    "season-end": Place("gui.screens.season_end.screen.SeasonEndScreen", "round"),
    "journal": Place("gui.screens.round.journal.JournalScreen", "round"),
    "tables": Place("gui.screens.tables.screen.TablesScreen", "tables"),
    "cup": Place("gui.screens.cup.screen.CupScreen", "cup"),
    "clubs": Place("gui.screens.clubs.screen.ClubsScreen", "clubs"),
    "club": Place("gui.screens.clubs.screen.ClubsScreen", "clubs"),
    "players": Place("gui.screens.players.screen.PlayersScreen", "players"),
    "player": Place("gui.screens.players.page.PlayerPage", "players"),
    "office": Place("gui.screens.office.screen.OfficeScreen", "office"),
    "records": Place("gui.screens.records.screen.RecordsScreen", "records"),
    "reports": Place("gui.screens.reports.screen.ReportsScreen", "reports"),
    "mail": Place("gui.screens.mail.screen.MailScreen", "reports"),
    "what-if": Place("gui.screens.what_if.screen.WhatIfScreen", "what-if", needs_league=False),
    "bkick": Place("gui.screens.bkick.screen.BkickScreen", "bkick", needs_league=False),
    "rules": Place("gui.screens.rules.screen.RulesScreen", "rules"),
}

# The sidebar has three groups: the work of a round, looking things up, and the rest.
SECTIONS = (
    (
        SidebarEntry("start", N_("screen|Start"), "open", ""),
        SidebarEntry("round", N_("Round"), "round", "Ctrl+1"),
        SidebarEntry("inbox", N_("Orders"), "inbox", "Ctrl+I"),
        SidebarEntry("lineups", N_("Line-ups"), "pitch", "Ctrl+L"),
        SidebarEntry("office", N_("Office"), "office", "Ctrl+2"),
        SidebarEntry("reports", N_("Reports"), "report", "Ctrl+3"),
    ),
    (
        SidebarEntry("tables", N_("Tables"), "table", "Ctrl+4"),
        SidebarEntry("cup", N_("Cup"), "cup", "Ctrl+5"),
        SidebarEntry("clubs", N_("Clubs"), "club", "Ctrl+6"),
        SidebarEntry("players", N_("Players"), "player", "Ctrl+7"),
        SidebarEntry("records", N_("Records"), "star", "Ctrl+8"),
    ),
    (
        SidebarEntry("what-if", N_("What if"), "chart", "Ctrl+9"),
        SidebarEntry("bkick", N_("B-KICK"), "ball", "Ctrl+B"),
        SidebarEntry("rules", N_("Rules"), "rules", "Ctrl+0"),
    ),
)
