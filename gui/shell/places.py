"""Every place in the window. A screen's module is imported on the first visit."""

from dataclasses import dataclass
from importlib import import_module

from gui.shell.screen import Screen
from resources.i18n import later


@dataclass(frozen=True, slots=True)
class Place:
    screen: str  # module and class
    section: str = ""  # the sidebar entry that it lights up; none leaves the sidebar as it is
    needs_league: bool = True

    def load(self) -> type[Screen]:
        module, name = self.screen.rsplit(".", 1)
        screen: type[Screen] = getattr(import_module(module), name)
        return screen


@dataclass(frozen=True, slots=True)
class Section:
    """An entry of the sidebar and of the Go menu."""

    place: str
    title: str
    icon: str
    keys: str


PLACES = {
    "start": Place("gui.start.screen.StartScreen", "start", needs_league=False),
    "round": Place("gui.round.screen.RoundScreen", "round"),
    "inbox": Place("gui.inbox.screen.InboxScreen", "inbox"),
    "lineups": Place("gui.lineups.screen.LineupsScreen", "lineups"),
    "match": Place("gui.match.page.MatchPage"),
    "desk": Place("gui.desk.screen.DeskScreen", "round"),
    "closing": Place("gui.life.closing.ClosingScreen", "round"),
    "season-end": Place("gui.life.season_end.SeasonEndScreen", "round"),
    "journal": Place("gui.round.journal.JournalScreen", "round"),
    "tables": Place("gui.tables.screen.TablesScreen", "tables"),
    "cup": Place("gui.cup.screen.CupScreen", "cup"),
    "clubs": Place("gui.clubs.screen.ClubsScreen", "clubs"),
    "club": Place("gui.clubs.screen.ClubsScreen", "clubs"),
    "players": Place("gui.players.screen.PlayersScreen", "players"),
    "player": Place("gui.players.page.PlayerPage", "players"),
    "office": Place("gui.life.office.OfficeScreen", "office"),
    "records": Place("gui.history.screen.RecordsScreen", "records"),
    "reports": Place("gui.reports.screen.ReportsScreen", "reports"),
    "mail": Place("gui.mail.screen.MailScreen", "reports"),
    "what-if": Place("gui.odds.what_if.WhatIfScreen", "what-if", needs_league=False),
    "bkick": Place("gui.bkick.screen.BkickScreen", "bkick", needs_league=False),
    "rules": Place("gui.rules.screen.RulesScreen", "rules"),
}

# In groups: the work of a round, looking things up, the rest.
SECTIONS = (
    (
        Section("start", later("screen|Start"), "open", ""),
        Section("round", later("Round"), "round", "Ctrl+1"),
        Section("inbox", later("Orders"), "inbox", "Ctrl+I"),
        Section("lineups", later("Line-ups"), "pitch", "Ctrl+L"),
        Section("office", later("Office"), "office", "Ctrl+2"),
        Section("reports", later("Reports"), "report", "Ctrl+3"),
    ),
    (
        Section("tables", later("Tables"), "table", "Ctrl+4"),
        Section("cup", later("Cup"), "cup", "Ctrl+5"),
        Section("clubs", later("Clubs"), "club", "Ctrl+6"),
        Section("players", later("Players"), "player", "Ctrl+7"),
        Section("records", later("Records"), "star", "Ctrl+8"),
    ),
    (
        Section("what-if", later("What if"), "chart", "Ctrl+9"),
        Section("bkick", later("B-KICK"), "ball", "Ctrl+B"),
        Section("rules", later("Rules"), "rules", "Ctrl+0"),
    ),
)
