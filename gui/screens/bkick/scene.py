"""A replay at any moment between two steps."""

from itertools import pairwise
from typing import NamedTuple

from engine.bkick.values import EventKind, Frame, Replay, forward

# How far behind the goal line a goal is shown, in pitch lengths.
_INTO_THE_NET = 0.017


class PitchScene(NamedTuple):
    step: int
    ball: complex
    players: tuple[complex, ...]
    # The boards that the ball has touched since `step`.
    rebounds: tuple[complex, ...] = ()
    # Whether the players and the ball are on the way to their places for a restart.
    gliding: bool = False


def is_restart(frame: Frame) -> bool:
    return any(event.kind in (EventKind.KICK_OFF, EventKind.GOAL_KICK) for event in frame.events)


def _shown_ball(replay: Replay, step: int) -> complex:
    """A replay has the ball of a goal on the goal line, but the viewer shows it in the net."""
    frame = replay.frames[step]
    for event in frame.events:
        if event.kind is EventKind.GOAL:
            return frame.ball + forward(event.side) * _INTO_THE_NET * replay.parameters.length
    return frame.ball


def scene_at(replay: Replay, position: float) -> PitchScene:
    step, share = int(position), position % 1
    before, ball = replay.frames[step], _shown_ball(replay, step)
    if not share:
        return PitchScene(step, ball, before.players)
    after = replay.frames[step + 1]
    gliding = is_restart(after)
    if gliding:
        # The players start and arrive slowly.
        share = share * share * (3 - 2 * share)
    players = tuple([a + (b - a) * share for a, b in zip(before.players, after.players, strict=True)])
    legs = list(pairwise((ball, *after.rebounds, after.ball, _shown_ball(replay, step + 1))))
    way = share * sum(abs(end - start) for start, end in legs)
    for passed, (start, end) in enumerate(legs):
        length = abs(end - start)
        if way < length:
            return PitchScene(
                step, start + (end - start) * way / length, players, after.rebounds[:passed], gliding
            )
        way -= length
    return PitchScene(step, legs[-1][1], players, after.rebounds, gliding)


def recent_steps(replay: Replay, step: int, count: int) -> range:
    """Up to `count` steps until this one, but none from before the last restart."""
    first = step
    while first > max(step - count, 0) and not is_restart(replay.frames[first]):
        first -= 1
    return range(first, step + 1)


def nearest_area(player: complex, others: tuple[complex, ...], corner: complex) -> list[complex]:
    """The part of the pitch that is nearer to a player than to any other: his Voronoi cell."""
    cell = [corner, -corner.conjugate(), -corner, corner.conjugate()]
    for other in others:
        if other == player:
            continue
        middle, towards = (player + other) / 2, (other - player).conjugate()
        beyond = [((point - middle) * towards).real for point in cell]
        if max(beyond, default=0) <= 0:
            continue
        cut = []
        for index, point in enumerate(cell):
            previous, was, now = cell[index - 1], beyond[index - 1], beyond[index]
            if (was > 0) != (now > 0):
                cut.append(previous + (point - previous) * was / (was - now))
            if now <= 0:
                cut.append(point)
        cell = cut
    return cell
