"""Words for a match: rows, kinds, results, repairs and events."""

from collections.abc import Mapping

from engine.match.record import Event, Fault, Hoeness, Kick, KickOutcome, Match, Outcome, Play, Repair, Step
from engine.match.setup import Kind, MatchSetup, Side
from engine.players import Row
from resources.i18n import _, later

Names = Mapping[int, str]

_ROWS: dict[str, str] = {
    Row.T: later("Keeper"),
    Row.A: later("Sweeper"),
    Row.V: later("Defence"),
    Row.M: later("Midfield"),
    Row.S: later("Attack"),
}
_KINDS: dict[str, str] = {
    Kind.LEAGUE: later("League match"),
    Kind.CUP: later("Cup match"),
    Kind.CUP_REPLAY: later("Cup replay"),
    Kind.RELEGATION: later("Relegation match"),
    Kind.RELEGATION_DECIDER: later("Relegation decider"),
    Kind.CHARITY: later("Charity match"),
}
_STEPS: dict[str, str] = {
    Step.LEVELS: later("Sum of levels"),
    Step.RATIO: later("Rows in ratio"),
    Step.BONUSES: later("With bonuses"),
    Step.RATIO_AGAIN: later("In ratio again"),
    Step.FACTOR: later("Cup factor"),
    Step.CARDS: later("After cards"),
    Step.EXTRA_CARDS: later("Extra time"),
    Step.TIRED: later("Tired"),
}
_PLAYS: dict[str, str] = {
    Play.OPEN_PLAY: later("Open play"),
    Play.CORNER: later("Corner"),
    Play.FREE_KICK: later("Free kick"),
    Play.PENALTY: later("Penalty"),
    Play.CARD: later("Card"),
}
_OUTCOMES: dict[str, str] = {
    Outcome.GOAL: later("Goal"),
    Outcome.CLEARED: later("Cleared"),
    Outcome.SAVED: later("outcome|Saved"),
    Outcome.MISSED: later("Missed"),
    Outcome.OFFSIDE: later("Offside"),
    Outcome.YELLOW: later("Yellow card"),
    Outcome.RED: later("Red card"),
    Outcome.SECOND_YELLOW: later("Second yellow"),
    KickOutcome.WIDE: later("Wide"),
    KickOutcome.AT_KEEPER: later("At the keeper"),
}
_REPAIRS: dict[str, str] = {
    Fault.UNKNOWN: later("{player}, named in {row}, is not in the squad and is struck out."),
    Fault.BANNED: later("{player} is banned and is struck from {row}."),
    Fault.INJURED: later("{player} is injured and is struck from {row}."),
    Fault.NAMED_TWICE: later("{player} is named a second time and is struck from {row}."),
    Fault.FORBIDDEN_ROW: later("{player} may not play in {row} and is struck out."),
    Fault.ROW_TAKEN: later("{player} is struck out: {row} has room for one player only."),
    Fault.TOO_MANY: later("{player} is struck from {row}: the team is already full."),
    Fault.KEEPER_ADDED: later("The goal was empty: {player} keeps it."),
    Fault.EMPTY_GOAL: later("No keeper is available: the goal stays empty."),
    Fault.FILLED_UP: later("The team was short: {player} comes into {row}."),
    Fault.SENT_BACK: later("Too many play out of position: {player} goes from {row} back to {to_row}."),
    Fault.MOVED_BY_LOT: later("{to_row} had too few players: {player} is drawn by lot from {row}."),
    Fault.ROW_SHORT: later("{row} stays short of players, since nobody can move there."),
    Fault.HARDNESS_DROPPED: later("Hardness of {amount} in {row} is dropped: nobody plays there."),
    Fault.HOME_DROPPED: later("Home advantage of {amount} in {row} is dropped: it is for V, M and S only."),
    Fault.BONUS_DROPPED: later("A bonus of {amount} in {row} is dropped: nobody plays there."),
    Fault.HARDNESS_CUT: later("More hardness than allowed: {row} loses {amount}."),
    Fault.HOME_CUT: later("More home advantage than allowed: {row} loses {amount}."),
    Fault.HOME_LAPSED: later("Unspent home advantage of {amount} lapses."),
    Fault.HOME_SPREAD: later("Unspent home advantage of {amount} is spread evenly."),
    Fault.CAPTAIN_REPLACED: later("The named captain is not playing: {player} takes over."),
    Fault.SPECIALIST_REPLACED: later(
        "Specialist no. {amount} is not playing, or named twice: {player} steps in."
    ),
    Fault.CAPTAIN_CHOSEN: later("No captain was named: {player} leads the side."),
    Fault.SPECIALIST_CHOSEN: later("No specialist no. {amount} was named: {player} steps in."),
}
_CHANCES: dict[tuple[str, str], str] = {
    (Play.OPEN_PLAY, Outcome.GOAL): later("{player} scores"),
    (Play.OPEN_PLAY, Outcome.CLEARED): later("An attack is cleared"),
    (Play.OPEN_PLAY, Outcome.SAVED): later("{player} shoots, saved"),
    (Play.OPEN_PLAY, Outcome.MISSED): later("{player} shoots wide"),
    (Play.OPEN_PLAY, Outcome.OFFSIDE): later("{player} finds the net, but is offside"),
    (Play.CORNER, Outcome.GOAL): later("{player} scores from a corner by {taker}"),
    (Play.CORNER, Outcome.CLEARED): later("A corner is cleared"),
    (Play.CORNER, Outcome.SAVED): later("{player} tries from a corner, saved"),
    (Play.CORNER, Outcome.MISSED): later("{player} puts a corner over the bar"),
    (Play.FREE_KICK, Outcome.GOAL): later("{player} scores with a free kick from {metres} m"),
    (Play.FREE_KICK, Outcome.CLEARED): later("Free kick by {player} from {metres} m, into the wall"),
    (Play.FREE_KICK, Outcome.SAVED): later("Free kick by {player} from {metres} m, saved"),
    (Play.FREE_KICK, Outcome.MISSED): later("Free kick by {player} from {metres} m, wide"),
    (Play.PENALTY, Outcome.GOAL): later("{player} scores a penalty"),
    (Play.PENALTY, Outcome.SAVED): later("Penalty by {player}, saved"),
    (Play.PENALTY, Outcome.MISSED): later("Penalty by {player}, wide"),
    (Play.CARD, Outcome.YELLOW): later("Yellow card for {player}"),
    (Play.CARD, Outcome.RED): later("Red card for {player}"),
    (Play.CARD, Outcome.SECOND_YELLOW): later("Second yellow for {player}, first booked in minute {booked}"),
}
_KICKS = {
    KickOutcome.GOAL: later("{player} scores"),
    KickOutcome.WIDE: later("{player} shoots wide"),
    KickOutcome.AT_KEEPER: later("{player} shoots straight at the keeper"),
    KickOutcome.SAVED: later("{player} shoots, saved"),
}


def row_name(row: str) -> str:
    return _(_ROWS[row])


def kind_name(kind: str) -> str:
    return _(_KINDS[kind])


def step_name(step: str) -> str:
    return _(_STEPS[step])


def play_name(play: str) -> str:
    return _(_PLAYS[play])


def outcome_name(outcome: str) -> str:
    """Of an event or of a kick in a shootout."""
    return _(_OUTCOMES[outcome])


def outcome_phrase(outcome: str) -> str:
    """Its name untranslated, for the journal."""
    return _OUTCOMES[outcome]


def player_names(setup: MatchSetup) -> dict[int, str]:
    return {player.id: player.name for side in Side for player in setup.team(side).squad}


def name_of(player: int | None, names: Names) -> str:
    return names[player] if player is not None and player in names else _("An unknown player")


def score_text(
    home: int, away: int, extra_time: bool = False, shootout: tuple[int, int] | None = None
) -> str:
    """`2:2 aet, 4:3 pens`. A shootout that ended level was decided by lot."""
    text = _("{score} aet", score=f"{home}:{away}") if extra_time else f"{home}:{away}"
    if shootout is None:
        return text
    if shootout != (0, 0):
        text += ", " + _("{score} pens", score=f"{shootout[0]}:{shootout[1]}")
    return text + ", " + _("result|by lot") if shootout[0] == shootout[1] else text


def result_text(match: Match) -> str:
    kicks = (match.shootout.goals(Side.HOME), match.shootout.goals(Side.AWAY)) if match.shootout else None
    return score_text(match.home.goals, match.away.goals, match.extra_time, kicks)


def repair_text(repair: Repair, names: Names) -> str:
    """The fault and what was done about it, as one sentence."""
    phrase = _REPAIRS[repair.code]
    if repair.code == Fault.MOVED_BY_LOT and repair.player is None:
        phrase = later("{to_row} has too few players: one will be drawn by lot from {row}.")
    player = name_of(repair.player, names)
    return _(phrase, player=player, row=repair.row, to_row=repair.to_row, amount=repair.amount)


def event_text(event: Event, names: Names) -> str:
    """Without minute, club or full stop."""
    phrase = _CHANCES[event.play, event.outcome]
    if (event.play, event.outcome) == (Play.CORNER, Outcome.GOAL) and event.taker == event.player:
        phrase = later("{player} scores directly from a corner")
    player, taker = name_of(event.player, names), name_of(event.taker, names)
    return _(phrase, player=player, taker=taker, metres=event.metres, booked=event.booked)


def kick_text(kick: Kick, names: Names) -> str:
    return _(_KICKS[kick.outcome], player=name_of(kick.player, names))


def hoeness_text(hoeness: Hoeness, names: Names, *, numbers: bool = True) -> str:
    """The numbers give the player's level away, so a public report leaves them out."""
    player = name_of(hoeness.player, names)
    if hoeness.flagged:
        text = _("Hoeneß rule: {player} will never take a penalty again.", player=player)
    else:
        text = _("Hoeneß rule: {player} gets over his failure.", player=player)
    if not numbers:
        return text
    return (
        text
        + " "
        + _("The W100 showed {roll} against {percent}.", roll=hoeness.roll, percent=hoeness.percent)
    )
