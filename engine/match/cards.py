"""Yellow and red cards (K, X1, B2, O2)."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Mapping
from itertools import accumulate
from math import gcd

from engine.arithmetic import rounded
from engine.match.record import EXTRA_TIME, NORMAL_TIME, Event, Fielded, Outcome, Play
from engine.match.rolls import Phase, Purpose, RollSubject
from engine.match.setup import MatchKind
from engine.match.state import MatchState, TeamState
from engine.players import Row
from engine.rules.match import MatchRules

CARD_DIE = 10_000


def card_weight(row: Row, hardness: Mapping[Row, int], rules: MatchRules) -> int:
    """Return a player's share of the risk of a card in this row, in percent (K1)."""
    if hardness.get(row):
        return rules.card_weight_hard
    return rules.card_weight_keeper if row == Row.T else rules.card_weight_other


def caution_percents(
    hardness: int, kind: MatchKind, rules: MatchRules, extra_time: bool = False
) -> tuple[int, ...]:
    """Return the percentages of 0, 1, 2… cautions from the matrix (O2).

    What multiplies the risk of a card in a charity match or in extra time multiplies the hardness here.
    """
    if kind == MatchKind.CHARITY:
        hardness *= rules.charity_card_factor
    if extra_time:
        hardness = rounded(hardness * rules.extra_time_card_percent, 100)
    return rules.card_matrix[min(hardness, len(rules.card_matrix) - 1)]


def card_thresholds(
    row: Row, hardness: Mapping[Row, int], kind: MatchKind, rules: MatchRules, extra_time: bool = False
) -> tuple[int, int]:
    """Return the highest roll that gives a player in this row a red card, and the highest for any card (K1, K2)."""
    weight = card_weight(row, hardness, rules)
    risk = sum(hardness.values()) * weight * (rules.extra_time_card_percent if extra_time else 100)
    if kind == MatchKind.CHARITY:
        risk *= rules.charity_card_factor
    red = rounded(rules.red_rate * risk, 100 * 100)
    red_or_yellow = rounded((rules.red_rate + rules.yellow_rate) * risk, 100 * 100)
    return min(red, CARD_DIE), min(red_or_yellow, CARD_DIE)


def show_cards(state: MatchState, team: TeamState) -> None:
    """Give one side its cards for the current period, either by rolling or from the GM's entries."""
    start, duration = (NORMAL_TIME, EXTRA_TIME) if state.extra_time else (0, NORMAL_TIME)
    if state.rules.cards == "automatic" and state.rules.cards_from_matrix:
        _roll_cautions(state, team, start, duration)
    elif state.rules.cards == "automatic":
        _roll_cards(state, team, start, duration)
    elif state.rules.cards == "entered":
        players = {fielded.player: fielded for fielded in team.players}
        for card in sorted(team.setup.cards, key=lambda card: (card.minute, card.red)):
            fielded = players.get(card.player)
            if fielded and fielded not in team.sent_off and start < card.minute <= start + duration:
                _give_card(state, team, fielded, card.red, card.minute)


def _roll_cards(state: MatchState, team: TeamState, start: int, duration: int) -> None:
    phase = Phase.EXTRA_CARDS if state.extra_time else Phase.CARDS
    for row in Row if team.hardness else ():
        red, yellow = card_thresholds(row, team.kick_off.hardness, state.kind, state.rules, state.extra_time)
        subject = RollSubject(state.key_prefix + team.side, phase, team.side, row)
        for fielded in team.kick_off.in_row(row) if yellow else ():
            if fielded in team.sent_off:
                continue
            roll = state.roller.roll(
                subject, Purpose.CARD, CARD_DIE, fielded.player, threshold=red, second=yellow
            )
            if roll <= yellow:
                minute = state.roller.roll(
                    subject, Purpose.CARD_MINUTE, duration, fielded.player, bonus=start
                )
                _give_card(state, team, fielded, roll <= red, minute)


def _roll_cautions(state: MatchState, team: TeamState, start: int, duration: int) -> None:
    """Roll the number of cautions, then their players, then the minutes (O2)."""
    phase = Phase.EXTRA_CARDS if state.extra_time else Phase.CARDS
    subject, roller = RollSubject(state.key_prefix + team.side, phase, team.side), state.roller
    limits = list(accumulate(caution_percents(team.hardness, state.kind, state.rules, state.extra_time)))
    cautions = bisect_left(
        limits, roller.roll(subject, Purpose.CAUTIONS, 100, bands=",".join(map(str, limits)))
    )
    for fielded, count in _draw_cautioned(state, team, subject, cautions).items():
        minute = roller.roll(subject, Purpose.CARD_MINUTE, duration, fielded.player, bonus=start)
        if count == 2:  # That was the minute of his sending-off, so his first caution comes no later.
            first = roller.roll(
                subject, Purpose.FIRST_CAUTION_MINUTE, minute - start, fielded.player, bonus=start
            )
            _give_card(state, team, fielded, False, first)
        _give_card(state, team, fielded, False, minute)


def _draw_cautioned(
    state: MatchState, team: TeamState, subject: RollSubject, cautions: int
) -> Counter[Fielded]:
    booked = {e.player for e in state.events if e.side == team.side and e.outcome == Outcome.YELLOW}
    weights = {
        fielded: card_weight(fielded.row, team.kick_off.hardness, state.rules)
        for fielded in team.kick_off.players
        if fielded not in team.sent_off
    }
    by_id = {fielded.player: fielded for fielded in weights}
    drawn: Counter[Fielded] = Counter()
    for number in range(1, cautions + 1):
        if not (unit := gcd(*weights.values())):
            break
        faces = [fielded.player for fielded, weight in weights.items() for _face in range(weight // unit)]
        caution = subject._replace(path=f"{subject.path}/{number}", number=number)
        fielded = by_id[state.roller.lot(caution, Purpose.CAUTIONED, faces)]
        drawn[fielded] += 1
        if drawn[fielded] + (fielded.player in booked) == 2:
            del weights[fielded]
    return drawn


def _give_card(state: MatchState, team: TeamState, fielded: Fielded, red: bool, minute: int) -> None:
    outcome, booked = Outcome.RED if red else Outcome.YELLOW, None
    for earlier in () if red else state.events:
        if (earlier.side, earlier.player, earlier.outcome) == (team.side, fielded.player, Outcome.YELLOW):
            state.events.remove(earlier)  # the record shows two yellow cards as one red card (X1)
            outcome, booked = Outcome.SECOND_YELLOW, earlier.minute
            break
    if outcome != Outcome.YELLOW:
        team.sent_off[fielded] = minute
    state.add_event(
        Event(minute, 0, team.side, Play.CARD, outcome, fielded.player, fielded.row, booked=booked)
    )
