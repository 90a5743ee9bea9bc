"""The draws and dates of cup competitions (S4, K1)."""

from collections.abc import Callable, Hashable, Mapping, Sequence, Set
from typing import TypeVar

T = TypeVar("T")


def pairings(drawn: Sequence[T], places: int = 1) -> list[tuple[T, T | None]]:
    """Pair the clubs in the order in which they were drawn. The first club of a pair plays at home.

    The last clubs get a bye, shown as the opponent None. There are just enough byes that no later stage needs
    one.
    """
    playing = 2 * (len(drawn) - going_through(len(drawn), places))
    matches: list[tuple[T, T | None]] = [(drawn[i], drawn[i + 1]) for i in range(0, playing, 2)]
    return matches + [(club, None) for club in drawn[playing:]]


def going_through(clubs: int, places: int = 1) -> int:
    """Return how many clubs survive a knock-out stage, if `places` are to be left in the end."""
    return places << (stages_for(-(-clubs // places)) - 1)


def seeded_pairings(drawn: Sequence[T], rank: Mapping[T, int], places: int = 1) -> list[tuple[T, T | None]]:
    """Give the byes to the best clubs, and pair the better half of the rest with the weaker, which is at home."""
    ranked = sorted(drawn, key=rank.__getitem__)
    matches = len(drawn) - going_through(len(drawn), places)
    byes, seeds = ranked[: -2 * matches], ranked[-2 * matches : -matches]
    # Clubs of equal rank keep their order, so the seeds are reversed to pair them at random too.
    hosts, guests = sorted(ranked[-matches:], key=drawn.index), sorted(seeds, key=drawn.index, reverse=True)
    return [*zip(hosts, guests, strict=True), *((club, None) for club in byes)]


def kept_apart(
    pairs: Sequence[tuple[T, T | None]], labels: Callable[[T], Set[Hashable]]
) -> list[tuple[T, T | None]]:
    """Swap away sides until clubs that share a label, such as a group, no longer meet, as far as swapping helps."""

    def shared(home: T, away: T) -> int:
        return len(labels(home) & labels(away))

    homes = [home for home, away in pairs if away is not None]
    aways = [away for _home, away in pairs if away is not None]
    improved = True
    while improved:
        improved = False
        for i in range(len(homes)):
            for j in range(len(homes)) if shared(homes[i], aways[i]) else ():
                now = shared(homes[i], aways[i]) + shared(homes[j], aways[j])
                if shared(homes[i], aways[j]) + shared(homes[j], aways[i]) < now:
                    aways[i], aways[j], improved = aways[j], aways[i], True
    return [*zip(homes, aways, strict=True), *(pair for pair in pairs if pair[1] is None)]


def dealt_into_groups(
    drawn: Sequence[T], groups: int, labels: Callable[[T], Set[Hashable]], rank: Mapping[T, int] | None = None
) -> list[list[T]]:
    """Deal the clubs into groups whose sizes differ by one at most, and spread those that share a label.

    With `rank`, the best clubs form the first pot, the next ones the second, and a group gets one of each pot.
    """
    if rank is None:
        order = sorted(drawn, key=lambda club: sorted(map(str, labels(club))))
    else:
        pot = {club: place // groups for place, club in enumerate(sorted(drawn, key=rank.__getitem__))}
        order = sorted(drawn, key=pot.__getitem__)
    dealt: list[list[T]] = [[] for _group in range(groups)]
    for club in order:
        own = labels(club)
        min(dealt, key=lambda group: (len(group), sum(len(own & labels(each)) for each in group))).append(
            club
        )
    return dealt


def stages_for(clubs: int) -> int:
    """Return the number of stages in a cup with this many clubs, including the final."""
    return (clubs - 1).bit_length()


def next_stage_round(stage_round: int, decided_in: int, last_league_round: int, gap: int) -> int:
    """Return the round of the next stage, which is normally `gap` rounds after this one.

    It is never before the round after this stage was decided. Once the league's matchdays are over, stages
    follow each other without a gap.
    """
    return max(decided_in + 1, min(stage_round + gap, last_league_round + 1))
