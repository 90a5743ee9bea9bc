"""K, X1 and B2: yellow and red cards."""

from collections.abc import Mapping

from engine.arithmetic import rounded
from engine.match.record import EXTRA_TIME, NORMAL_TIME, Event, Fielded, Outcome, Play
from engine.match.rolls import Phase, Purpose, RollSubject
from engine.match.setup import MatchKind
from engine.match.state import Eleven, Game
from engine.players import Row
from engine.rules.match import MatchRules

CARD_DIE = 10_000


def card_thresholds(
    row: Row, hardness: Mapping[Row, int], kind: MatchKind, rules: MatchRules, extra_time: bool = False
) -> tuple[int, int]:
    """K1 and K2 for a player in this row: red up to the first number, yellow up to the second."""
    if hardness.get(row):
        weight = rules.card_weight_hard
    else:
        weight = rules.card_weight_keeper if row == Row.T else rules.card_weight_other
    risk = sum(hardness.values()) * weight * (rules.extra_time_card_percent if extra_time else 100)
    if kind == MatchKind.CHARITY:
        risk *= rules.charity_card_factor
    red = rounded(rules.red_rate * risk, 100 * 100)
    red_or_yellow = rounded((rules.red_rate + rules.yellow_rate) * risk, 100 * 100)
    return min(red, CARD_DIE), min(red_or_yellow, CARD_DIE)


def show_cards(game: Game, eleven: Eleven) -> None:
    start, duration = (NORMAL_TIME, EXTRA_TIME) if game.extra_time else (0, NORMAL_TIME)
    if game.rules.cards == "automatic":
        _roll_cards(game, eleven, start, duration)
    elif game.rules.cards == "entered":
        players = {fielded.player: fielded for fielded in eleven.players}
        for card in sorted(eleven.team.cards, key=lambda card: (card.minute, card.red)):
            fielded = players.get(card.player)
            if fielded and fielded not in eleven.sent_off and start < card.minute <= start + duration:
                _book(game, eleven, fielded, card.red, card.minute)


def _roll_cards(game: Game, eleven: Eleven, start: int, duration: int) -> None:
    phase = Phase.EXTRA_CARDS if game.extra_time else Phase.CARDS
    for row in Row if eleven.hardness else ():
        red, yellow = card_thresholds(row, eleven.kick_off.hardness, game.kind, game.rules, game.extra_time)
        scene = RollSubject(game.prefix + eleven.side, phase, eleven.side, row)
        for fielded in eleven.kick_off.in_row(row) if yellow else ():
            if fielded in eleven.sent_off:
                continue
            roll = game.roller.roll(
                scene, Purpose.CARD, CARD_DIE, fielded.player, threshold=red, second=yellow
            )
            if roll <= yellow:
                minute = game.roller.roll(scene, Purpose.CARD_MINUTE, duration, fielded.player, bonus=start)
                _book(game, eleven, fielded, roll <= red, minute)


def _book(game: Game, eleven: Eleven, fielded: Fielded, red: bool, minute: int) -> None:
    outcome, booked = Outcome.RED if red else Outcome.YELLOW, None
    for earlier in () if red else game.events:
        if (earlier.side, earlier.player, earlier.outcome) == (eleven.side, fielded.player, Outcome.YELLOW):
            game.events.remove(earlier)  # X1: one red and no yellow
            outcome, booked = Outcome.SECOND_YELLOW, earlier.minute
            break
    if outcome != Outcome.YELLOW:
        eleven.sent_off[fielded] = minute
    game.note(Event(minute, 0, eleven.side, Play.CARD, outcome, fielded.player, fielded.row, booked=booked))
