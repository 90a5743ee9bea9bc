"""The tables of the league file. Import them with `from model import tables as t`."""

import pkgutil
from functools import cache
from importlib import import_module

from sqlalchemy import MetaData
from sqlmodel import SQLModel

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

__all__ = [
    "Appearance", "Booking", "Club", "ClubEvent", "Division", "EnteredCard", "Entry", "Evaluation", "Fixture",
    "HandRoll", "Honour", "JournalEntry", "LeagueInfo", "Manager", "MatchRecord", "Option", "OrderSection",
    "Player", "PlayerEvent", "Round", "RuleSet", "Season", "Tick", "Tie", "whole_schema",
]  # fmt: skip


@cache
def whole_schema() -> MetaData:
    """Every table. Use this instead of `SQLModel.metadata`, which holds only those that have been imported.

    Defining a table takes several milliseconds, so a command defines just those that it imports.
    """
    for module in pkgutil.iter_modules(__path__):
        import_module(f"{__name__}.{module.name}")
    return SQLModel.metadata
