"""The tables of the league file. Import them with `from model import tables as t`."""

import pkgutil
from importlib import import_module

from model.tables.books import Booking, ClubEvent, JournalEntry, PlayerEvent, Tick
from model.tables.core import (
    Club,
    Division,
    Entry,
    Honour,
    LeagueInfo,
    Manager,
    Option,
    Player,
    Round,
    RuleSet,
    Season,
)
from model.tables.matches import (
    Appearance,
    EnteredCard,
    Evaluation,
    Fixture,
    HandRoll,
    MatchRecord,
    OrderSection,
    Tie,
)

# The undo triggers and new files are made from the metadata, so every module with tables must be imported.
for _module in pkgutil.iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")

__all__ = [
    "Appearance", "Booking", "Club", "ClubEvent", "Division", "EnteredCard", "Entry", "Evaluation", "Fixture",
    "HandRoll", "Honour", "JournalEntry", "LeagueInfo", "Manager", "MatchRecord", "Option", "OrderSection",
    "Player", "PlayerEvent", "Round", "RuleSet", "Season", "Tick", "Tie",
]  # fmt: skip
