"""The address of each page, as a path from the website's folder.

An address is made of small letters, digits and dashes, and never of a name or id that can change.
No page lies more than one folder deep.
"""

import re
from collections import Counter
from collections.abc import Iterable, Mapping

from engine.match.setup import MatchKind
from model.competitions.fixtures import FixtureView
from model.league.calendar import RoundRef
from model.names import fold
from model.website.clubs import ClubIdentity
from model.website.fingerprints import digest
from model.website.players import PublicPlayer

_LONGEST_SLUG = 32
_SHORTEST_SLUG = 5  # Windows reserves some shorter names, such as `aux` and `com1`.


def _slug(name: str) -> str:
    return re.sub("[^a-z0-9]+", "-", fold(name))[:_LONGEST_SLUG].strip("-")


def season_address(season: int, page: str = "index") -> str:
    return f"season-{season}/{page}.html"


def round_address(round_: RoundRef) -> str:
    return season_address(round_.season, f"round-{round_.number}")


def division_address(season: int, position: int) -> str:
    return season_address(season, f"division-{position}")


def competition_address(season: int, key: str) -> str:
    return season_address(season, _slug(key))


class SiteAddresses:
    """The addresses that follow from the first names that clubs and players were given."""

    def __init__(self, clubs: Mapping[int, ClubIdentity], players: Iterable[PublicPlayer]) -> None:
        self._clubs = clubs
        self._slugs: dict[int, str] = {}
        for club_id, club in clubs.items():
            slug = _slug(club.key)
            is_free = len(slug) >= _SHORTEST_SLUG and slug not in self._slugs.values()
            self._slugs[club_id] = slug if is_free else f"{slug}-{digest(club.key)[:6]}".lstrip("-")
        # A digest keeps a name that the GM has had to change out of the address.
        self.players: dict[int, str] = {}
        namesakes: Counter[str] = Counter()
        for player in players:
            namesakes[name := player.first_name_given] += 1
            self.players[player.id] = f"players/{digest(name, namesakes[name])[:12]}.html"

    def club(self, club_id: int, ending: str = ".html") -> str:
        """An amateur side has the address of its club."""
        return f"clubs/{self._slugs[self._clubs[club_id].amateurs_of or club_id]}{ending}"

    def match(self, fixture: FixtureView) -> str:
        replay = "replay" if fixture.kind == MatchKind.CUP_REPLAY else ""
        occasion = _slug(f"{fixture.competition_key or fixture.kind} {replay} day {fixture.matchday}")
        sides = f"{self._slugs[fixture.home.id]}--{self._slugs[fixture.away.id]}"
        return season_address(
            fixture.season, f"{occasion}{f'-leg-{fixture.leg}' * bool(fixture.leg)}--{sides}"
        )
