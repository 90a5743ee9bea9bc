"""Slots: the names under which an order holds its line-ups, such as `matchday 3` or `cup`."""

import re

from engine.match.setup import MatchKind
from model.names import fold
from model.orders.language import orders_are_in_german

_GERMAN = {"matchday": "Spieltag", "cup": "Pokal", "relegation": "Relegation", "charity": "Benefiz"}
_NAMED = "cup:"  # The slot of a competition other than the league's cup is this, followed by its name.


def slot_of(kind: MatchKind, matchday: int, competition: str = "") -> str:
    """The name under which an order holds its line-up for a match, as in `matchday 3` or `cup`.

    Line-ups are stored by slot and not by fixture, so they still apply when a cup draw is repeated. A club has
    at most one match of a cup competition in a round, so the competition's name is enough.
    """
    if competition:
        return _NAMED + competition
    if kind == MatchKind.LEAGUE:
        return f"matchday {matchday}"
    if kind in (MatchKind.RELEGATION, MatchKind.RELEGATION_DECIDER):
        return f"relegation {matchday}"
    return "charity" if kind == MatchKind.CHARITY else "cup"


def competition_of_slot(slot: str) -> str:
    """The name of the competition, or "" for the league, its cup, relegation and charity matches."""
    return slot.removeprefix(_NAMED) if slot.startswith(_NAMED) else ""


def competition_pattern(name: str) -> str:
    """A regular expression that finds a competition's name in folded text, whatever its spaces and hyphens."""
    return "[ -]?".join(map(re.escape, re.sub("[ -]", "", fold(name))))


def slot_title(slot: str) -> str:
    """The heading that an order uses for a slot, in the current language."""
    if name := competition_of_slot(slot):
        return name
    kind, _space, number = slot.partition(" ")
    word = _GERMAN[kind] if orders_are_in_german() else kind.capitalize()
    return f"{word} {number}".strip()


def slot_order(slot: str) -> tuple[int, int, str]:
    name = competition_of_slot(slot)
    kind, _space, number = ("cup" if name else slot).partition(" ")
    return list(_GERMAN).index(kind), int(number or 0), name
