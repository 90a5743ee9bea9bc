"""Plays a whole match: at every step it asks both teams for their actions and applies the rules."""

from collections.abc import Iterator, Sequence

from engine.bkick.parameters import Parameters
from engine.bkick.referee import opening_state, play_step
from engine.bkick.values import (
    AWAY,
    HOME,
    TEAM_SIZE,
    Action,
    BkickEvent,
    BkickTeam,
    EventKind,
    Frame,
    GameState,
    TeamFailure,
    View,
)
from engine.dice import Dice


def view_of(state: GameState, side: int) -> View:
    """Away sees the pitch turned by half a circle, so that every team can be written for one direction."""
    step, ball, velocity, players, score, last_kicker, barred, restart = state
    if side == AWAY:
        ball, velocity, score = -ball, -velocity, (score[1], score[0])
        players = tuple([-place for place in players[TEAM_SIZE:] + players[:TEAM_SIZE]])
        last_kicker, barred = (
            None if player is None else (player + TEAM_SIZE) % (2 * TEAM_SIZE)
            for player in (last_kicker, barred)
        )
    kind, own_restart = (restart.kind, restart.side == side) if restart else (None, False)
    own, opponents = players[:TEAM_SIZE], players[TEAM_SIZE:]
    return View(step + 1, ball, velocity, own, opponents, score, last_kicker, barred, kind, own_restart)


def stand_still(view: View) -> list[Action]:
    return [Action(place if view.restart else 0j) for place in view.own]


def _turned(actions: Sequence[Action]) -> list[Action]:
    return [Action(-move, None if kick is None else -kick) for move, kick in actions]


def play_frames(home: BkickTeam, away: BkickTeam, rules: Parameters, dice: Dice) -> Iterator[Frame]:
    """Yields the pitch before the match, and then after each of its steps (BK1)."""
    teams = {HOME: home, AWAY: away}
    state = opening_state(rules)
    yield Frame(state.ball, state.velocity, state.players)
    while state.step < rules.steps:
        actions: list[Action] = []
        failures = []
        for side in (HOME, AWAY):
            view = view_of(state, side)
            try:
                answer = teams[side].answer(view) if side in teams else stand_still(view)
            except TeamFailure as failure:
                failures.append(
                    BkickEvent(EventKind.FAILURE, side, code=failure.fault, detail=failure.detail)
                )
                del teams[side]
                answer = stand_still(view)
            actions += answer if side == HOME else _turned(answer)
        state, frame = play_step(state, actions, rules, dice)
        yield frame._replace(events=(*failures, *frame.events)) if failures else frame
