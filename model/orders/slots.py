"""Slots: the names under which an order holds its line-ups, such as `matchday 3` or `cup`."""

from engine.match.setup import MatchKind
from resources.i18n import current_language

_GERMAN = {"matchday": "Spieltag", "cup": "Pokal", "relegation": "Relegation", "charity": "Benefiz"}


def slot_of(kind: MatchKind, matchday: int) -> str:
    """The name under which an order holds its line-up for a match, as in `matchday 3` or `cup`.

    Line-ups are stored by slot and not by fixture, so they still apply when a cup draw is repeated.
    """
    if kind == MatchKind.LEAGUE:
        return f"matchday {matchday}"
    if kind in (MatchKind.RELEGATION, MatchKind.RELEGATION_DECIDER):
        return f"relegation {matchday}"
    return "charity" if kind == MatchKind.CHARITY else "cup"


def slot_title(slot: str) -> str:
    """The heading that an order uses for a slot, in the current language."""
    kind, _space, number = slot.partition(" ")
    word = {"de": _GERMAN[kind]}.get(current_language(), kind.capitalize())
    return f"{word} {number}".strip()


def slot_order(slot: str) -> tuple[int, int]:
    kind, _space, number = slot.partition(" ")
    return list(_GERMAN).index(kind), int(number or 0)
