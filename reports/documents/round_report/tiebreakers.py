"""The notes under a table that say which tie-breakers decided a place."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from engine.competitions.table import Standing
from resources.i18n import N_, _

_TIEBREAKERS = {
    "goal_difference": N_("Goal difference decides places {places}"),
    "goals_for": N_("Goals scored decide places {places}"),
    "goal_ratio": N_("Goal ratio decides places {places}"),
    "head_to_head": N_("Head-to-head results decide places {places}"),
}


def tiebreakers(standings: Iterable[Standing]) -> Iterator[str]:
    """Names each tie-breaker that parted clubs on equal points, with the places that it decided."""
    decided: dict[str, list[str]] = {}
    for above, below in pairwise(standings):
        if below.behind_on in _TIEBREAKERS:
            decided.setdefault(below.behind_on, []).append(f"{above.rank}/{below.rank}")
    for tiebreaker, places in decided.items():
        yield _(_TIEBREAKERS[tiebreaker], places=", ".join(places))
