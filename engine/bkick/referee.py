"""One step of a match, as a pure function of the state, fourteen actions and the dice."""

from collections.abc import Sequence

from engine.bkick.geometry import (
    ball_path,
    first_contact,
    goal_kick_spot,
    in_own_area,
    no_longer_than,
    on_pitch,
    onto_pitch,
)
from engine.bkick.parameters import TOLERANCE, Parameters
from engine.bkick.reaching import contest_groups, take_turns
from engine.bkick.values import (
    HOME,
    KEEPER,
    TEAM_SIZE,
    Action,
    BkickEvent,
    EventKind,
    Frame,
    GameState,
    Restart,
    forward,
    side_of,
)
from engine.dice import Dice

# Where a side waits for the first kick-off, in half lengths and half widths.
_WAITING = ((-0.94, 0), (-0.65, -0.35), (-0.65, 0.35), (-0.42, -0.65), (-0.45, 0), (-0.42, 0.65), (-0.25, 0))


def opening_state(rules: Parameters) -> GameState:
    home = [complex(x * rules.length / 2, y * rules.width / 2) for x, y in _WAITING]
    return GameState(
        0, 0j, 0j, (*home, *(-place for place in home)), restart=Restart(EventKind.KICK_OFF, HOME)
    )


def play_step(
    state: GameState, actions: Sequence[Action], rules: Parameters, dice: Dice
) -> tuple[GameState, Frame]:
    """First the players move, or are placed for a restart. Then the ball moves (BK4)."""
    events: list[BkickEvent] = []
    if state.restart:
        events.append(BkickEvent(state.restart.kind, state.restart.side))
        players = _place(state.ball, state.restart, actions, rules, events)
    else:
        players = _move(state.players, actions, rules, events)
    for player, (_move_ordered, kick) in enumerate(actions):
        if kick is not None and not no_longer_than(kick, rules.v_max):
            events.append(_breach("BK11", player))
    return _play_ball(state, players, actions, rules, dice, events)


def _breach(rule: str, player: int) -> BkickEvent:
    return BkickEvent(EventKind.BREACH, side_of(player), player, code=rule)


def _move(
    before: Sequence[complex], actions: Sequence[Action], rules: Parameters, events: list[BkickEvent]
) -> tuple[complex, ...]:
    """Moves the players. One whose move is too long or leaves the pitch stays where he is (BK2, BK10)."""
    players = list(before)
    for player, action in enumerate(actions):
        target = before[player] + action.move
        if no_longer_than(action.move, rules.s_max) and on_pitch(target, rules):
            players[player] = onto_pitch(target, rules)
        else:
            events.append(_breach("BK10", player))
    return tuple(players)


def _place(
    ball: complex, restart: Restart, actions: Sequence[Action], rules: Parameters, events: list[BkickEvent]
) -> tuple[complex, ...]:
    """Places the players for a restart, and corrects illegal places (BK8, BK9, BK12, BK13).

    The halfway line belongs to both halves.
    """
    players = []
    for player, (place, _kick) in enumerate(actions):
        side = side_of(player)
        wrong_half = restart.kind is EventKind.KICK_OFF and place.real * forward(side) > TOLERANCE
        if wrong_half or not on_pitch(place, rules):
            broken = "BK12"
        elif side != restart.side and abs(place - ball) < rules.r_safe - TOLERANCE:
            broken = "BK13"
        else:
            players.append(onto_pitch(place, rules))
            continue
        events.append(_breach(broken, player))
        players.append(complex(-forward(side) * rules.length / 4))
    return tuple(players)


def _may_catch(player: int, place: complex, state: GameState, rules: Parameters) -> bool:
    """A keeper may catch in his own penalty area, unless his own side kicked last (BK7)."""
    side = side_of(player)
    own_ball = state.last_kicker is not None and side_of(state.last_kicker) == side
    return player % TEAM_SIZE == KEEPER and not own_ball and in_own_area(place, side, rules)


def _restart_chances(
    ball: complex, restart: Restart, players: Sequence[complex], actions: Sequence[Action], rules: Parameters
) -> dict[int, float]:
    """The players who try for the ball at a restart, each with his chance (BK8, BK9)."""
    keeper = restart.side * TEAM_SIZE
    near = [p for p in range(keeper, keeper + TEAM_SIZE) if no_longer_than(players[p] - ball, rules.k)]
    if restart.kind is EventKind.KICK_OFF:
        chances = dict.fromkeys(sorted(near, key=lambda p: abs(players[p] - ball))[:1], 1.0)
    else:
        chances = {p: 1.0 if p == keeper else rules.reach_chance(0) for p in near}
    return {p: chance for p, chance in chances.items() if actions[p].kick is not None}


def _open_play_chances(
    state: GameState, players: Sequence[complex], actions: Sequence[Action], rules: Parameters
) -> dict[int, float]:
    """The players who try for the ball if it comes their way, each with his chance (BK5, BK7)."""
    speed = abs(state.velocity)
    within = speed + rules.k + 2 * TOLERANCE
    chances = {}
    for player, place in enumerate(players):
        if abs(place - state.ball) > within or player == state.barred:
            continue
        if _may_catch(player, place, state, rules):
            chances[player] = rules.catch_chance(speed)
        elif actions[player].kick is not None:
            chances[player] = rules.reach_chance(speed)
    return chances


def _play_ball(
    state: GameState,
    players: tuple[complex, ...],
    actions: Sequence[Action],
    rules: Parameters,
    dice: Dice,
    events: list[BkickEvent],
) -> tuple[GameState, Frame]:
    step = state.step + 1
    path = ball_path(state.ball, state.velocity, rules)
    if state.restart:
        chances = _restart_chances(state.ball, state.restart, players, actions, rules)
    else:
        chances = _open_play_chances(state, players, actions, rules)
    contacts = {p: contact for p in chances if (contact := first_contact(path, players[p], rules.k))}
    player, tries = take_turns(contest_groups(contacts, players, rules.k), chances, step, dice)
    events += tries

    if player is None:
        ball, legs = path.end, path.legs
        after = GameState(step, ball, legs[-1].velocity, players, state.score, state.last_kicker)
        if (side := path.goal_for) is not None:
            events.append(BkickEvent(EventKind.GOAL, side, state.last_kicker))
            score = (state.score[0] + 1 - side, state.score[1] + side)
            after = GameState(step, 0j, 0j, players, score, restart=Restart(EventKind.KICK_OFF, 1 - side))
    else:
        side = side_of(player)
        ball = onto_pitch(contacts[player].point, rules)
        legs = [leg for leg in path.legs if leg.begins <= contacts[player].time]
        if not state.restart and _may_catch(player, players[player], state, rules):
            events.append(BkickEvent(EventKind.CATCH, side, player))
            spot = goal_kick_spot(side, rules)
            after = GameState(
                step, spot, 0j, players, state.score, player, restart=Restart(EventKind.GOAL_KICK, side)
            )
        else:
            kick = actions[player].kick or 0j
            legal = no_longer_than(kick, rules.v_max)
            events.append(BkickEvent(EventKind.KICK, side, player, code="" if legal else "BK11"))
            after = GameState(step, ball, kick if legal else 0j, players, state.score, player, barred=player)
    return after, Frame(ball, after.velocity, players, tuple(leg.start for leg in legs[1:]), tuple(events))
