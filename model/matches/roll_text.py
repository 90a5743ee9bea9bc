"""Describes a roll in words: what it decides, and what its number means."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from itertools import groupby, pairwise

from engine.match.record import NORMAL_TIME, KickOutcome, Outcome, Play
from engine.match.rolls import Phase, Purpose, Roll
from engine.match.setup import MatchSetup, Side
from model.matches.text import name_of, outcome_name, play_name, player_names, row_name
from resources.i18n import N_, _, plural

PHASES: dict[str, str] = {
    Phase.LINEUPS: N_("Line-ups"),
    Phase.FACTORS: N_("Cup factors"),
    Phase.CARDS: N_("Cards"),
    Phase.TIMING: N_("Penalties and minutes"),
    Phase.PLAY: N_("The 90 minutes"),
    Phase.EXTRA_CARDS: N_("Cards in extra time"),
    Phase.EXTRA_TIMING: N_("Penalties and minutes in extra time"),
    Phase.EXTRA_PLAY: N_("Extra time"),
    Phase.TAKERS: N_("Order of takers"),
    Phase.SHOOTOUT: N_("Shootout"),
    Phase.HOENESS: N_("Hoeneß rule"),
}
# {first} and {second} are the numbers that bring an outcome, such as 1–9; {die} is the die with its bonus.
_QUESTIONS: dict[str, str] = {
    Purpose.MOVE_LOT: N_("{club} need a player in {row}: a {die} draws among {among}"),
    Purpose.FACTOR: N_("Cup factor for {club}, {row_name}: {die} percent"),
    Purpose.CARD: N_("Card for {player} ({club}): red on {first}, yellow on {second} of a {die}"),
    Purpose.CAUTIONS: N_("Cautions for {club}, by a {die}: {bands}"),
    Purpose.CAUTIONED: N_("Caution no. {number} for {club}: a {die} draws among {among}"),
    Purpose.FIRST_CAUTION_MINUTE: N_("Minute of the first caution for {player} ({club}): {die}"),
    Purpose.CARD_MINUTE: N_("Minute of the card for {player} ({club}): {die}"),
    Purpose.STOPPAGE: N_("There is stoppage time on {first} of a {die}"),
    Purpose.STOPPAGE_LENGTH: N_("Minutes of stoppage time: {die}"),
    Purpose.MIDFIELD: N_("The midfields are level: a {die} gives a chance to {home} on 1, to {away} on 2"),
    Purpose.PENALTY: N_("Foul no. {number} by {other}: a penalty for {club} on {first} of a {die}"),
    Purpose.MINUTE: N_("Minute of chance no. {number} for {club}, {row_name}: {die}"),
    Purpose.KIND: N_("Chance for {club}: a corner on {first}, a free kick on {second} of a {die}"),
    Purpose.RANGE: N_("{attack}: a {die} gives short, medium or long range"),
    Purpose.METRE: N_("{attack}: the distance is {die} metres"),
    Purpose.SWEEPER: N_("{attack}: sweeper {player} clears on {first} of a {die}"),
    Purpose.MISS: N_("{attack}: the shot misses on {first} of a {die}"),
    Purpose.KEEPER: N_("{attack}: keeper {player} saves on {first} of a {die}"),
    Purpose.OFFSIDE: N_("{attack}: the ball is in, but it is offside on {first} of a {die}"),
    Purpose.SHOOTER: N_("{attack}: who shot? {player} rolls {die}"),
    Purpose.TAKER: N_("{attack}: who takes it? {player} rolls {die}"),
    Purpose.SHOOTER_LOT: N_("{attack}: who shot? A {die} draws among {among}"),
    Purpose.TAKER_LOT: N_("{attack}: who takes it? A {die} draws among {among}"),
    Purpose.DIRECT: N_("{attack}: {player} aims it straight at the goal on {first} of a {die}"),
    Purpose.FIRST_KICK: N_("Who kicks first? {home} on 1, {away} on 2 of a {die}"),
    Purpose.ORDER: N_("Order of takers for {club}: {player} rolls {die}"),
    Purpose.ORDER_LOT: N_("Taker no. {number} for {club}: a {die} draws among {among}"),
    Purpose.KICK: N_("{player} kicks for {club}: wide on {first}, at the keeper on {second} of a {die}"),
    Purpose.KICK_KEEPER: N_("Kick no. {number} for {club}: keeper {player} saves on {first} of a {die}"),
    Purpose.WINNER_LOT: N_("Lot decides the match: {home} on 1, {away} on 2 of a {die}"),
    Purpose.HOENESS: N_("Hoeneß rule: {player} never takes a penalty again on {first} of a {die}"),
}
_ATTACKS: dict[str, str] = {
    Play.OPEN_PLAY: N_("Attack by {club}"),
    Play.CORNER: N_("Corner for {club}"),
    Play.FREE_KICK: N_("Free kick for {club}"),
    Play.PENALTY: N_("Penalty for {club}"),
}
# Each pair is the meaning of a roll up to its threshold, and the meaning of a higher roll.
_EITHER_OR: dict[str, tuple[str, str]] = {
    Purpose.STOPPAGE: (N_("Stoppage time"), N_("No stoppage time")),
    Purpose.PENALTY: (N_("Penalty"), N_("No penalty")),
    Purpose.SWEEPER: (N_("Cleared"), N_("Gets through")),
    Purpose.MISS: (N_("Missed"), N_("On target")),
    Purpose.KEEPER: (N_("outcome|Saved"), N_("Past the keeper")),
    Purpose.OFFSIDE: (N_("Offside"), N_("Goal")),
    Purpose.DIRECT: (N_("corner|Direct"), N_("Another player took it")),
    Purpose.KICK_KEEPER: (N_("outcome|Saved"), N_("Goal")),
    Purpose.HOENESS: (N_("Never again"), N_("Gets over it")),
}
_RANGES = (N_("Short range"), N_("Medium range"), N_("Long range"))
_DEFENDING = (Purpose.SWEEPER, Purpose.KEEPER, Purpose.KICK_KEEPER, Purpose.KIND)
SHOOTOUT_PHASES = (Phase.TAKERS, Phase.SHOOTOUT, Phase.HOENESS)
HIDDEN = "…"


def clock_text(minute: int, phase: str) -> str:
    """Return a minute as it is written: minute 93 is `90+3` in stoppage time and `93` in extra time."""
    stoppage = minute > NORMAL_TIME and phase in (Phase.TIMING, Phase.PLAY)
    return f"{NORMAL_TIME}+{minute - NORMAL_TIME}" if stoppage else str(minute)


def _numbers(low: int, high: int) -> str:
    if low > high:
        return _("no number")
    return str(low) if low == high else f"{low}–{high}"


def _caution_bands(roll: Roll) -> Iterator[str]:
    for cautions, (below, limit) in enumerate(pairwise((0, *roll.band_limits))):
        if limit > below:
            yield _("{cautions} on {numbers}", cautions=cautions, numbers=_numbers(below + 1, limit))


class RollDescriber:
    """Describes the rolls of one match.

    With a `viewer`, no text reveals the other club's levels, row values or hardness. `with_articles` gives the
    clubs in a sentence their articles.
    """

    def __init__(
        self, setup: MatchSetup, viewer: Side | None = None, with_articles: Callable[[str], str] = str
    ) -> None:
        self._with_articles = with_articles
        self._setup = setup
        self._viewer = viewer
        self._names = player_names(setup)

    def section(self, roll: Roll) -> str:
        """Return the heading that a roll shares with the others of its phase or its chance."""
        if not roll.minute:
            return _(PHASES[roll.phase])
        source = f"{row_name(roll.row)} {roll.number}" if roll.row else play_name(roll.play)
        return f"{clock_text(roll.minute, roll.phase)}′ {self._setup.team(Side(roll.side)).name} · {source}"

    def moment(self, roll: Roll) -> str:
        """Return a short form of the heading, for a narrow column."""
        if roll.minute:
            return f"{clock_text(roll.minute, roll.phase)}′"
        if roll.phase in SHOOTOUT_PHASES:
            return _("Shootout")
        return (
            _("Extra time") if roll.phase in (Phase.EXTRA_CARDS, Phase.EXTRA_TIMING) else _("Before kick-off")
        )

    def question(self, roll: Roll) -> str:
        side = Side(roll.side or Side.HOME)
        club = self._setup.team(side).name
        hidden = self._is_secret(roll)
        bonus = f" + {roll.bonus}" if roll.bonus > 0 else f" − {-roll.bonus}" if roll.bonus else ""
        if hidden and roll.purpose == Purpose.SHOOTER:
            bonus = f" + {HIDDEN}"
        question = _(
            self._phrase(roll),
            club=club,
            other=self._setup.team(side.other).name,
            home=self._setup.home.name,
            away=self._setup.away.name,
            attack=_(_ATTACKS[roll.play], club=club) if roll.play else "",
            player=name_of(roll.player, self._names),
            among=HIDDEN if hidden else ", ".join(self._faces(roll)),
            bands=HIDDEN if hidden else ", ".join(_caution_bands(roll)),
            row=roll.row,
            row_name=row_name(roll.row) if roll.row else "",
            number=roll.number,
            die=f"W{roll.sides}{bonus}",
            first=HIDDEN if hidden else _numbers(1, roll.threshold),
            second=HIDDEN if hidden else _numbers(roll.threshold + 1, roll.second),
        )
        return self._with_articles(question)

    def answer(self, roll: Roll) -> str:
        if roll.purpose in _EITHER_OR:
            return _(_EITHER_OR[roll.purpose][not roll.hit])
        if roll.among:
            return name_of(roll.candidates[roll.value - 1], self._names)
        band = 0 if roll.hit else 1 if roll.value <= roll.second else 2
        match roll.purpose:
            case Purpose.CARD:
                return (outcome_name(Outcome.RED), outcome_name(Outcome.YELLOW), _("No card"))[band]
            case Purpose.KIND:
                return play_name((Play.CORNER, Play.FREE_KICK, Play.OPEN_PLAY)[band])
            case Purpose.KICK:
                return (outcome_name(KickOutcome.WIDE), outcome_name(KickOutcome.AT_KEEPER), _("On target"))[
                    band
                ]
            case Purpose.MIDFIELD | Purpose.FIRST_KICK | Purpose.WINNER_LOT:
                return self._setup.team(Side.HOME if roll.hit else Side.AWAY).name
            case Purpose.CAUTIONS:
                return plural("{n} caution", "{n} cautions", bisect_left(roll.band_limits, roll.value))
            case Purpose.MINUTE | Purpose.CARD_MINUTE | Purpose.FIRST_CAUTION_MINUTE:
                return _("Minute {minute}", minute=clock_text(roll.total, roll.phase))
            case Purpose.STOPPAGE_LENGTH:
                return plural("{n} minute", "{n} minutes", roll.value)
            case Purpose.FACTOR:
                return f"{roll.total} %"
            case Purpose.RANGE:
                return _(_RANGES[roll.value - 1])
            case Purpose.METRE:
                return f"{roll.total} m"
        return HIDDEN if self._is_secret(roll) else _("Total {total}", total=roll.total)

    def _faces(self, roll: Roll) -> Iterator[str]:
        """Name the players of a lot with their numbers. A player with more weight has several."""
        for player, faces in groupby(enumerate(roll.candidates, 1), key=lambda face: face[1]):
            numbers = [number for number, _player in faces]
            yield f"{_numbers(numbers[0], numbers[-1])} {name_of(player, self._names)}"

    def _phrase(self, roll: Roll) -> str:
        if roll.purpose == Purpose.MINUTE and roll.play == Play.PENALTY:
            return N_("Minute of the penalty for {club}: {die}")
        if roll.purpose == Purpose.SWEEPER and roll.player is None:
            return N_("{attack}: with its sweeper sent off, the defence clears on {first} of a {die}")
        if roll.purpose == Purpose.SWEEPER and roll.play == Play.FREE_KICK:
            return N_("{attack}: the wall of sweeper {player} blocks on {first} of a {die}")
        if roll.purpose == Purpose.KEEPER and roll.player is None:
            return N_("{attack}: with no keeper, the ball stays out on {first} of a {die}")
        if roll.purpose == Purpose.KICK_KEEPER and roll.player is None:
            return N_("Kick no. {number} for {club}: with no keeper, it stays out on {first} of a {die}")
        return _QUESTIONS[roll.purpose]

    def _is_secret(self, roll: Roll) -> bool:
        if self._viewer is None:
            return False
        if roll.purpose in _DEFENDING:
            return roll.side == self._viewer
        shows_level = roll.purpose == Purpose.SHOOTER and roll.play == Play.OPEN_PLAY
        if shows_level or roll.purpose in (
            Purpose.CARD,
            Purpose.CAUTIONS,
            Purpose.CAUTIONED,
            Purpose.HOENESS,
        ):
            return roll.side != self._viewer
        return roll.purpose == Purpose.STOPPAGE
