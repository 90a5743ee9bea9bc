"""Invents names for players and clubs."""

import json
import tomllib
from collections.abc import Container, Iterable
from functools import cache
from itertools import count
from typing import Any

from engine.dice import Dice
from engine.rules import Rules
from model.names import fold
from resources import resource_path
from resources.i18n import bundled_or_english

_FROM_ABROAD_PERCENT = 14
_TELLING_LETTERS = 5


@cache
def _compounds() -> Any:
    return json.loads(resource_path("names", "compounds.json").read_text(encoding="utf-8"))


@cache
def _ordinary() -> Any:
    return tomllib.loads(resource_path("names", "players.toml").read_text(encoding="utf-8"))


def club_name_stock(language: str) -> list[str]:
    return (
        resource_path("names", f"clubs.{bundled_or_english(language)}.txt")
        .read_text(encoding="utf-8")
        .splitlines()
    )


def surname_start(name: str) -> str:
    """Two players of one squad whose surnames start alike are easily confused."""
    return fold(name.rpartition(" ")[2])[:_TELLING_LETTERS]


class NameInventor:
    """Invents ordinary names in a language, unless the rules ask for the made-up surnames of the first release."""

    def __init__(self, rules: Rules, language: str) -> None:
        self._is_ordinary, self._language = rules.ordinary_names, bundled_or_english(language)

    def names(
        self, dice: Dice, wanted: int, squad: Iterable[str] = (), in_league: Container[str] = ()
    ) -> list[str]:
        """Names for one squad, in which an order can then name each player by his surname alone."""
        taken = {self._likeness(name) for name in squad}
        names: list[str] = []
        for attempt in count():
            if len(names) >= wanted:
                break
            name = self._name(dice, f"name/{attempt}")
            # If there are not enough different surnames, they have to repeat.
            if (self._likeness(name) not in taken and name not in in_league) or attempt > 20 * wanted:
                taken.add(self._likeness(name))
                names.append(name)
        return names

    def _likeness(self, name: str) -> str:
        return surname_start(name) if self._is_ordinary else name.rpartition(" ")[2]

    def _name(self, dice: Dice, key: str) -> str:
        if not self._is_ordinary:
            parts = (
                dice.pick(f"{key}/{part}", _compounds()[part]) for part in ("given", "beginnings", "endings")
            )
            return "{} {}{}".format(*parts)
        stock = _ordinary()["home"][self._language]
        if dice.percent(f"{key}/abroad", _FROM_ABROAD_PERCENT):
            stock = dice.pick(f"{key}/country", list(_ordinary()["abroad"].values()))
        return " ".join(dice.pick(f"{key}/{part}", stock[part]) for part in ("given", "surnames"))
