"""The lines under a match's score: scorers with minutes, and cards."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

from engine.match.record import Event, KickOutcome, Match, Outcome, Play
from engine.match.setup import Side
from model.names import fold
from reports.document import SideLine, joined_sides
from resources.i18n import _

HALF_TIME = 45


def short_names(names: Mapping[int, str]) -> dict[int, str]:
    """Shorten each name to the surname, unless two players in the match share that surname."""
    surnames = {player: _surname(name) for player, name in names.items()}
    surname_counts = Counter(map(fold, surnames.values()))
    return {
        player: short if surname_counts[fold(short)] == 1 else names[player]
        for player, short in surnames.items()
    }


def _surname(name: str) -> str:
    """Shorten only a name of two plain words, so not `van der Meer`, `Neto Jr.` or `Kim Min-su`."""
    words = name.split()
    parts = [part for word in words for part in word.split("-")]
    plain = len(words) == 2 and all(len(part) > 2 and part.isalpha() and part[0].isupper() for part in parts)
    return words[1] if plain else name


def half_time(match: Match) -> str:
    goals = Counter(e.side for e in match.events if e.outcome == Outcome.GOAL and e.minute <= HALF_TIME)
    return f"{goals[Side.HOME]}:{goals[Side.AWAY]}"


def side_lines(match: Match, names: Mapping[int, str]) -> Iterator[SideLine]:
    def of(*outcomes: Outcome) -> list[Event]:
        return [event for event in match.events if event.outcome in outcomes]

    for label, events in (
        (_("block|Goals"), of(Outcome.GOAL)),
        (_("block|Yellow"), of(Outcome.YELLOW)),
        (_("block|Red"), of(Outcome.RED, Outcome.SECOND_YELLOW)),
        (_("block|Saved"), [event for event in of(Outcome.SAVED) if event.play == Play.PENALTY]),
        (_("block|Wide"), of(Outcome.MISSED)),
        (_("block|Offside"), of(Outcome.OFFSIDE)),
    ):
        home, away = (_players_with_minutes(events, side, names) for side in Side)
        if home or away:
            yield label, home, away
    if match.shootout and (kicks := match.shootout.kicks):
        failed = {KickOutcome.GOAL: "", KickOutcome.WIDE: f" ({_('kick|wide')})"}
        saved = f" ({_('kick|saved')})"
        taken = [(kick.side, names[kick.player] + failed.get(kick.outcome, saved)) for kick in kicks]
        home, away = (tuple(text for by, text in taken if by == side) for side in Side)
        yield _("block|Shootout"), home, away


def block_lines(match: Match, names: Mapping[int, str]) -> tuple[tuple[str, str], ...]:
    return joined_sides(side_lines(match, names))


def _players_with_minutes(events: list[Event], side: Side, names: Mapping[int, str]) -> tuple[str, ...]:
    minutes = defaultdict(list)
    for event in events:
        if event.side == side and event.player is not None:
            minutes[event.player].append(_minute(event))
    return tuple(f"{names[player]} ({', '.join(times)})" for player, times in minutes.items())


def _minute(event: Event) -> str:
    if event.play == Play.PENALTY:
        return _("{minute}' pen", minute=event.clock)
    if event.outcome == Outcome.SECOND_YELLOW:
        return _("{minute}' second yellow", minute=event.clock)
    return _("{minute}'", minute=event.clock)
