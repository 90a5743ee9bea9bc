"""The facts about the league that the parser needs."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from engine.match.setup import Lineup
from engine.players import Player
from model.orders.kinds import OrderKind


@dataclass(frozen=True, slots=True)
class ClubMatch:
    """A match as one club sees it."""

    slot: str
    opponent: str
    at_home: bool  # This is false on neutral ground too.
    home_points: int = 0  # The points of home advantage that the club may spend.


@dataclass(frozen=True, slots=True)
class ClubFacts:
    id: int
    name: str
    squad: Sequence[Player] = ()
    matches: Mapping[int, tuple[ClubMatch, ...]] = field(default_factory=dict)  # The keys are round numbers.
    manager: str = ""
    addresses: tuple[str, ...] = ()  # The mail addresses are in lower case.
    nicknames: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class ParserContext:
    round: int  # This is the number of the open round.
    clubs: tuple[ClubFacts, ...]
    lots: tuple[int, ...] = ()  # These lots take bids in the open round.
    doping: bool = True
    season: int = 1
    team_size: int = field(kw_only=True)
    conditions: bool = True
    kinds_on: frozenset[OrderKind] = frozenset()  # The kinds of order that the league's rules allow.
    lot_names: Mapping[int, str] = field(default_factory=dict)  # The player of each lot on offer.
    # This gives a club's line-ups of the last round by slot. It is called only for an order that needs them.
    last_lineups: Callable[[int], Mapping[str, Lineup]] = lambda club_id: {}
    # The slots of all matches by round number, if they are known without the clubs.
    slots: Mapping[int, frozenset[str]] | None = None
    league: str = ""  # The name of the league, which may stand in a subject.

    def slots_in(self, number: int) -> set[str]:
        """The slots of all the league's matches in a round."""
        if self.slots is not None:
            return set(self.slots.get(number, ()))
        return {match.slot for club in self.clubs for match in club.matches.get(number, ())}

    def club(self, club_id: int | None) -> ClubFacts | None:
        return next((club for club in self.clubs if club.id == club_id), None)
