"""Decides which player gets the ball in a step (BK5 to BK7)."""

from collections.abc import Mapping, Sequence

from engine.bkick.geometry import BallContact
from engine.bkick.parameters import TOLERANCE
from engine.bkick.values import BkickEvent, EventKind, side_of
from engine.dice import Dice

_SIDES = 10**12


def contest_groups(
    contacts: Mapping[int, BallContact], players: Sequence[complex], radius: float
) -> list[list[int]]:
    """Groups the players on the ball's path whose radii overlap, in the order in which it meets them (BK6)."""
    waiting = sorted(contacts, key=lambda player: contacts[player].time)
    groups = []
    while waiting:
        group = [waiting.pop(0)]
        for member in group:
            near = [p for p in waiting if abs(players[p] - players[member]) <= 2 * radius + TOLERANCE]
            waiting = [p for p in waiting if p not in near]
            group.extend(near)
        groups.append(sorted(group))
    return groups


def take_turns(
    groups: Sequence[Sequence[int]], chances: Mapping[int, float], step: int, dice: Dice
) -> tuple[int | None, list[BkickEvent]]:
    """Each group has one try: one member is drawn, then rolls. Returns who reached the ball, if anyone."""
    events = []
    for group in groups:
        player = group[0]
        if len(group) > 1:
            player = dice.pick(f"{step}/contest/{player}", group)
            events.append(BkickEvent(EventKind.CONTEST, side_of(player), player, tuple(group)))
        if dice.roll(f"{step}/reach/{player}", _SIDES) <= chances[player] * _SIDES:
            return player, events
        events.append(BkickEvent(EventKind.MISS, side_of(player), player))
    return None, events
