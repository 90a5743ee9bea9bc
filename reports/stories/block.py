"""The lines under a match's score: scorers with minutes, and cards. `***` separates home from away."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping

from engine.match.record import Event, KickOutcome, Match, Outcome, Play
from engine.match.setup import Side
from model.names import fold
from resources.i18n import _

SIDE_SEPARATOR = " *** "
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


def block_lines(match: Match, names: Mapping[int, str]) -> tuple[tuple[str, str], ...]:
    kinds = (
        (_("block|Goals"), (Outcome.GOAL,)),
        (_("block|Yellow"), (Outcome.YELLOW,)),
        (_("block|Red"), (Outcome.RED, Outcome.SECOND_YELLOW)),
        (_("block|Wide"), (Outcome.MISSED,)),
        (_("block|Offside"), (Outcome.OFFSIDE,)),
    )
    lines = []
    for label, outcomes in kinds:
        if events := [event for event in match.events if event.outcome in outcomes]:
            lines.append((label, _join_sides(_players_with_minutes(events, side, names) for side in Side)))
    if match.shootout and (kicks := match.shootout.kicks):
        failed = {KickOutcome.GOAL: "", KickOutcome.WIDE: f" ({_('kick|wide')})"}
        saved = f" ({_('kick|saved')})"
        taken = [(kick.side, names[kick.player] + failed.get(kick.outcome, saved)) for kick in kicks]
        lines.append(
            (_("block|Shootout"), _join_sides([text for by, text in taken if by == side] for side in Side))
        )
    return tuple(lines)


def _join_sides(sides: Iterable[list[str]]) -> str:
    return SIDE_SEPARATOR.join(", ".join(entries) or "–" for entries in sides)


def _players_with_minutes(events: list[Event], side: Side, names: Mapping[int, str]) -> list[str]:
    minutes = defaultdict(list)
    for event in events:
        if event.side == side and event.player is not None:
            minutes[event.player].append(_minute(event))
    return [f"{names[player]} ({', '.join(times)})" for player, times in minutes.items()]


def _minute(event: Event) -> str:
    if event.play == Play.PENALTY:
        return _("{minute}' pen", minute=event.clock)
    if event.outcome == Outcome.SECOND_YELLOW:
        return _("{minute}' second yellow", minute=event.clock)
    return _("{minute}'", minute=event.clock)
