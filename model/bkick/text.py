"""B-KICK's events and teams in words, and the events that the viewer lists."""

from typing import NamedTuple

from engine.bkick.values import TEAM_SIZE, BkickEvent, EventKind, FailureCause, Replay, side_of
from resources.i18n import N_, _, current_language

TEAM_DESCRIPTIONS = {
    "tiki-taka": N_("Keeps the ball with short passes and waits for the gap."),
    "billiards": N_("Sits deep, then plays long and off the boards."),
    "pressing": N_("Hunts the ball in pairs, dribbles and shoots early."),
    "chasers": N_("Everyone runs at the ball. The team to beat first."),
    "example": N_("The short Python program to start your own team from."),
}
_BREACHES = {
    "BK10": N_("{player} orders an invalid move and stays put (BK10)"),
    "BK11": N_("{player} orders an invalid kick (BK11)"),
    "BK12": N_("{player} stands in the wrong half or off the pitch (BK12)"),
    "BK13": N_("{player} stands too near the ball (BK13)"),
}
_FAULTS: dict[str, str] = {
    FailureCause.CRASHED: N_("{team} stands still from here on: its program has ended."),
    FailureCause.TIMED_OUT: N_("{team} stands still from here on: its program did not answer in time."),
    FailureCause.NONSENSE: N_("{team} stands still from here on: its answer was not seven actions in JSON."),
}
_LISTED = (EventKind.GOAL, EventKind.CATCH, EventKind.CONTEST, EventKind.BREACH, EventKind.FAILURE)


class ListedEvent(NamedTuple):
    """An event, or the same breach in each of the steps from `step` to `until`."""

    step: int
    until: int
    event: BkickEvent
    score: tuple[int, int]


def listed_events(replay: Replay) -> list[ListedEvent]:
    moments: list[ListedEvent] = []
    latest: dict[BkickEvent, int] = {}
    score = (0, 0)
    for step, frame in enumerate(replay.frames):
        for event in frame.events:
            if event.kind is EventKind.GOAL:
                score = (score[0] + 1 - event.side, score[1] + event.side)
            if (
                event.kind is EventKind.BREACH
                and event in latest
                and moments[latest[event]].until == step - 1
            ):
                moments[latest[event]] = moments[latest[event]]._replace(until=step)
            elif event.kind in _LISTED:
                latest[event] = len(moments)
                moments.append(ListedEvent(step, step, event, score))
    return moments


def player_name(replay: Replay, player: int) -> str:
    """The player's own name if he has one, and otherwise his side's name with his number."""
    side, index = replay.sides[side_of(player)], player % TEAM_SIZE
    return side.players[index] if index < len(side.players) else f"{side.name} {index + 1}"


def _listed(names: list[str]) -> str:
    from babel.lists import format_list

    return format_list(names, locale=current_language())


def event_text(replay: Replay, moment: ListedEvent) -> str:
    event = moment.event
    team = replay.sides[event.side].name
    player = team if event.player is None else player_name(replay, event.player)
    match event.kind:
        case EventKind.GOAL:
            score = "{}:{}".format(*moment.score)
            if event.player is not None and side_of(event.player) != event.side:
                return _("{score}, an own goal by {player}", score=score, player=player)
            return _("{score}, a goal by {player}", score=score, player=player)
        case EventKind.CATCH:
            return _("{player} catches the ball", player=player)
        case EventKind.CONTEST:
            others = [player_name(replay, other) for other in event.among if other != event.player]
            if any(
                e.kind is EventKind.MISS and e.player == event.player
                for e in replay.frames[moment.step].events
            ):
                return _("{players} contest the ball in vain", players=_listed([player, *others]))
            return _("{player} wins the ball against {others}", player=player, others=_listed(others))
        case EventKind.FAILURE:
            why = _(_FAULTS.get(event.code, _FAULTS[FailureCause.CRASHED]), team=team)
            return f"{why} ({event.detail})" if event.detail else why
    text = _(_BREACHES[event.code], player=player) if event.code in _BREACHES else f"{player}: {event.code}"
    return (
        text
        if moment.until == moment.step
        else _("{breach}, up to step {step}", breach=text, step=moment.until)
    )
