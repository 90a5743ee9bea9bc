"""What the reader needs to know of the league."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from engine.players import Player


@dataclass(frozen=True, slots=True)
class Engagement:
    """A match as one club sees it."""

    slot: str
    opponent: str
    at_home: bool  # false on neutral ground too


@dataclass(frozen=True, slots=True)
class ClubFacts:
    id: int
    name: str
    squad: tuple[Player, ...] = ()
    matches: Mapping[int, tuple[Engagement, ...]] = field(default_factory=dict)  # by round
    manager: str = ""
    addresses: tuple[str, ...] = ()  # in lower case
    nicknames: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class ParserContext:
    round: int  # the open one
    clubs: tuple[ClubFacts, ...]
    lots: tuple[int, ...] = ()  # the numbers that take bids in this round
    doping: bool = True
    season: int = 1
    team_size: int = field(kw_only=True)

    def club(self, club_id: int | None) -> ClubFacts | None:
        return next((club for club in self.clubs if club.id == club_id), None)
