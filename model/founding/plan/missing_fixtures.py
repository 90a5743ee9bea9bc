"""Draws the missing fixtures of a season that was begun elsewhere, and whose schedule is not known."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from engine.dice import Dice

Pairing = tuple[str, str]
_ATTEMPTS = 20


def rest_of_season(
    clubs: Sequence[str], played: Sequence[Sequence[Pairing]], dice: Dice
) -> list[list[Pairing]]:
    """Returns the matchdays after `played`: first the clubs that have not met, then the return matches."""
    met: set[frozenset[str]] = set()
    first_half: list[list[Pairing]] = []
    for day in played:
        first_half.append([pairing for pairing in day if frozenset(pairing) not in met])
        met.update(map(frozenset, day))
    unmet = [pairing for pairing in combinations(clubs, 2) if frozenset(pairing) not in met]
    ahead = _choose_home_sides(fewest_matchdays(unmet, clubs, dice), played)
    taken = {pairing for day in played for pairing in day}
    returns = [
        [(away, home) for home, away in day if (away, home) not in taken] for day in first_half + ahead
    ]
    return ahead + [day for day in returns if day]


def fewest_matchdays(pairings: list[Pairing], clubs: Sequence[str], dice: Dice) -> list[list[Pairing]]:
    """Spreads the pairings over as few matchdays as it can. Some seasons need an extra matchday."""
    least = max(Counter(club for pairing in pairings for club in pairing).values(), default=0)
    least = max(least, -(-len(pairings) // max(1, len(clubs) // 2)))
    attempts = []
    for attempt in range(_ATTEMPTS if len(clubs) <= 24 else 1):
        attempts.append(_matchdays(pairings, dice.shuffled(f"order/{attempt}", clubs)))
        if len(attempts[-1]) == least:
            break
    return min(attempts, key=len)


def _matchdays(pairings: list[Pairing], clubs: Sequence[str]) -> list[list[Pairing]]:
    pending = set(pairings) | {(b, a) for a, b in pairings}
    still_to_meet = {club: [other for other in clubs if (club, other) in pending] for club in clubs}
    days = []
    while any(still_to_meet.values()):
        partner: dict[str, str] = {}
        for club in sorted(clubs, key=lambda club: -len(still_to_meet[club])):
            if club not in partner:
                _find_partner(club, still_to_meet, partner, set())
        days.append([(club, other) for club, other in partner.items() if club < other])
        for club, other in partner.items():
            still_to_meet[club].remove(other)
    return days


def _find_partner(
    club: str, still_to_meet: dict[str, list[str]], partner: dict[str, str], seen: set[str]
) -> bool:
    """Finds an opponent for a club. If all are taken, tries to give one's partner another opponent."""
    seen.add(club)
    for other in sorted(
        still_to_meet[club], key=lambda other: (other in partner, -len(still_to_meet[other]))
    ):
        if other in seen:
            continue
        seen.add(other)
        if other not in partner or _find_partner(partner[other], still_to_meet, partner, seen):
            partner[club], partner[other] = other, club
            return True
    return False


def _choose_home_sides(days: list[list[Pairing]], played: Sequence[Sequence[Pairing]]) -> list[list[Pairing]]:
    """The club that has had fewer home matches is at home; failing that, the one that was last away."""
    surplus: Counter[str] = Counter()
    last: Counter[str] = Counter()

    def record(day: Sequence[Pairing]) -> None:
        for home, away in day:
            surplus.update({home: 1, away: -1})
            last[home], last[away] = 1, -1

    for earlier in played:
        record(earlier)
    chosen = []
    for day in days:
        chosen.append([(a, b) if (surplus[a], last[a]) <= (surplus[b], last[b]) else (b, a) for a, b in day])
        record(chosen[-1])
    return chosen
