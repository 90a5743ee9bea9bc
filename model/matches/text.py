"""Describes the parts of a match in words: rows, kinds, results, repairs and events."""

from collections.abc import Mapping

from engine.match.record import (
    Event,
    Hoeness,
    Kick,
    KickOutcome,
    Match,
    Outcome,
    Play,
    Repair,
    RepairCode,
    RowValueStep,
)
from engine.match.setup import MatchKind, MatchSetup, Side
from engine.players import Row
from resources.i18n import N_, _

Names = Mapping[int, str]

_ROWS: dict[str, str] = {
    Row.T: N_("Keeper"),
    Row.A: N_("Sweeper"),
    Row.V: N_("Defence"),
    Row.M: N_("Midfield"),
    Row.S: N_("Attack"),
}
_KINDS: dict[str, str] = {
    MatchKind.LEAGUE: N_("League match"),
    MatchKind.CUP: N_("Cup match"),
    MatchKind.CUP_REPLAY: N_("Cup replay"),
    MatchKind.RELEGATION: N_("Relegation match"),
    MatchKind.RELEGATION_DECIDER: N_("Relegation decider"),
    MatchKind.CHARITY: N_("Charity match"),
}
_STEPS: dict[str, str] = {
    RowValueStep.LEVELS: N_("Sum of levels"),
    RowValueStep.RATIO: N_("Rows in ratio"),
    RowValueStep.BONUSES: N_("With bonuses"),
    RowValueStep.RATIO_AGAIN: N_("In ratio again"),
    RowValueStep.FACTOR: N_("Cup factor"),
    RowValueStep.CARDS: N_("After cards"),
    RowValueStep.EXTRA_CARDS: N_("Extra time"),
    RowValueStep.TIRED: N_("Tired"),
}
_PLAYS: dict[str, str] = {
    Play.OPEN_PLAY: N_("Open play"),
    Play.CORNER: N_("Corner"),
    Play.FREE_KICK: N_("Free kick"),
    Play.PENALTY: N_("Penalty"),
    Play.CARD: N_("Card"),
}
_OUTCOMES: dict[str, str] = {
    Outcome.GOAL: N_("Goal"),
    Outcome.CLEARED: N_("Cleared"),
    Outcome.SAVED: N_("outcome|Saved"),
    Outcome.MISSED: N_("Missed"),
    Outcome.OFFSIDE: N_("Offside"),
    Outcome.YELLOW: N_("Yellow card"),
    Outcome.RED: N_("Red card"),
    Outcome.SECOND_YELLOW: N_("Second yellow"),
    KickOutcome.WIDE: N_("Wide"),
    KickOutcome.AT_KEEPER: N_("At the keeper"),
}
_REPAIRS: dict[str, str] = {
    RepairCode.UNKNOWN: N_("{player}, named in {row}, is not in the squad and is struck out."),
    RepairCode.BANNED: N_("{player} is banned and is struck from {row}."),
    RepairCode.INJURED: N_("{player} is injured and is struck from {row}."),
    RepairCode.FROZEN: N_("{player} is a frozen talent and is struck from {row}."),
    RepairCode.TOO_MANY_TALENTS: N_(
        "{player} is struck from {row}: the team has as many talents as it may field."
    ),
    RepairCode.NAMED_TWICE: N_("{player} is named a second time and is struck from {row}."),
    RepairCode.FORBIDDEN_ROW: N_("{player} may not play in {row} and is struck out."),
    RepairCode.ROW_TAKEN: N_("{player} is struck out: {row} has room for one player only."),
    RepairCode.TOO_MANY: N_("{player} is struck from {row}: the team is already full."),
    RepairCode.KEEPER_ADDED: N_("The goal was empty: {player} keeps it."),
    RepairCode.EMPTY_GOAL: N_("No keeper is available: the goal stays empty."),
    RepairCode.FILLED_UP: N_("The team was short: {player} comes into {row}."),
    RepairCode.SENT_BACK: N_("Too many play out of position: {player} goes from {row} back to {to_row}."),
    RepairCode.MOVED_BY_LOT: N_("{to_row} had too few players: {player} is drawn by lot from {row}."),
    RepairCode.ROW_SHORT: N_("{row} stays short of players, since nobody can move there."),
    RepairCode.HARDNESS_DROPPED: N_("Hardness of {amount} in {row} is dropped: nobody plays there."),
    RepairCode.HOME_DROPPED: N_("Home advantage of {amount} in {row} is dropped: it is for V, M and S only."),
    RepairCode.BONUS_DROPPED: N_("A bonus of {amount} in {row} is dropped: nobody plays there."),
    RepairCode.HARDNESS_CUT: N_("More hardness than allowed: {row} loses {amount}."),
    RepairCode.MOTIVATION_DROPPED: N_(
        "Motivation of {amount} in {row} is dropped: it is for V, M and S only."
    ),
    RepairCode.MOTIVATION_CUT: N_(
        "{row} loses {amount} of motivation: the club has no trainer, or he may not give that much."
    ),
    RepairCode.HOME_CUT: N_("More home advantage than allowed: {row} loses {amount}."),
    RepairCode.HOME_LAPSED: N_("Unspent home advantage of {amount} lapses."),
    RepairCode.HOME_SPREAD: N_("Unspent home advantage of {amount} is spread evenly."),
    RepairCode.CAPTAIN_REPLACED: N_("The named captain is not playing: {player} takes over."),
    RepairCode.SPECIALIST_REPLACED: N_(
        "Specialist no. {amount} is not playing, or named twice: {player} steps in."
    ),
    RepairCode.CAPTAIN_CHOSEN: N_("No captain was named: {player} leads the side."),
    RepairCode.SPECIALIST_CHOSEN: N_("No specialist no. {amount} was named: {player} steps in."),
}
_CHANCES: dict[tuple[str, str], str] = {
    (Play.OPEN_PLAY, Outcome.GOAL): N_("{player} scores"),
    (Play.OPEN_PLAY, Outcome.CLEARED): N_("An attack is cleared"),
    (Play.OPEN_PLAY, Outcome.SAVED): N_("{player} shoots, saved"),
    (Play.OPEN_PLAY, Outcome.MISSED): N_("{player} shoots wide"),
    (Play.OPEN_PLAY, Outcome.OFFSIDE): N_("{player} finds the net, but is offside"),
    (Play.CORNER, Outcome.GOAL): N_("{player} scores from a corner by {taker}"),
    (Play.CORNER, Outcome.CLEARED): N_("A corner is cleared"),
    (Play.CORNER, Outcome.SAVED): N_("{player} tries from a corner, saved"),
    (Play.CORNER, Outcome.MISSED): N_("{player} puts a corner over the bar"),
    (Play.FREE_KICK, Outcome.GOAL): N_("{player} scores with a free kick from {metres} m"),
    (Play.FREE_KICK, Outcome.CLEARED): N_("Free kick by {player} from {metres} m, into the wall"),
    (Play.FREE_KICK, Outcome.SAVED): N_("Free kick by {player} from {metres} m, saved"),
    (Play.FREE_KICK, Outcome.MISSED): N_("Free kick by {player} from {metres} m, wide"),
    (Play.PENALTY, Outcome.GOAL): N_("{player} scores a penalty"),
    (Play.PENALTY, Outcome.SAVED): N_("Penalty by {player}, saved"),
    (Play.PENALTY, Outcome.MISSED): N_("Penalty by {player}, wide"),
    (Play.CARD, Outcome.YELLOW): N_("Yellow card for {player}"),
    (Play.CARD, Outcome.RED): N_("Red card for {player}"),
    (Play.CARD, Outcome.SECOND_YELLOW): N_("Second yellow for {player}, first booked in minute {booked}"),
}
_KICKS = {
    KickOutcome.GOAL: N_("{player} scores"),
    KickOutcome.WIDE: N_("{player} shoots wide"),
    KickOutcome.AT_KEEPER: N_("{player} shoots straight at the keeper"),
    KickOutcome.SAVED: N_("{player} shoots, saved"),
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
    """Return the translated name of the outcome of an event, or of a kick in a shootout."""
    return _(_OUTCOMES[outcome])


def outcome_phrase(outcome: str) -> str:
    """Return the outcome's English name, which the journal stores and translates when it is read."""
    return _OUTCOMES[outcome]


def player_names(setup: MatchSetup) -> dict[int, str]:
    return {player.id: player.name for side in Side for player in setup.team(side).squad}


def name_of(player: int | None, names: Names) -> str:
    return names[player] if player is not None and player in names else _("An unknown player")


def score_text(
    home: int, away: int, extra_time: bool = False, shootout: tuple[int, int] | None = None
) -> str:
    """Return a score as text, such as `2:2 aet, 4:3 pens`. A shootout that ended level was decided by lot."""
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
    """Describe a fault in a line-up and its repair in one sentence."""
    phrase = _REPAIRS[repair.code]
    if repair.code == RepairCode.MOVED_BY_LOT and repair.player is None:
        phrase = N_("{to_row} has too few players: one will be drawn by lot from {row}.")
    player = name_of(repair.player, names)
    return _(phrase, player=player, row=repair.row, to_row=repair.to_row, amount=repair.amount)


def event_text(event: Event, names: Names) -> str:
    """Describe an event, without its minute, its club or a full stop."""
    phrase = _CHANCES[event.play, event.outcome]
    if (event.play, event.outcome) == (Play.CORNER, Outcome.GOAL) and event.taker == event.player:
        phrase = N_("{player} scores directly from a corner")
    player, taker = name_of(event.player, names), name_of(event.taker, names)
    return _(phrase, player=player, taker=taker, metres=event.metres, booked=event.booked)


def kick_text(kick: Kick, names: Names) -> str:
    return _(_KICKS[kick.outcome], player=name_of(kick.player, names))


def hoeness_text(hoeness: Hoeness, names: Names, *, numbers: bool = True) -> str:
    """Describe the roll for the Hoeneß rule.

    Its numbers reveal the player's level, so a public report leaves them out.
    """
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
