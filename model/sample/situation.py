"""What a manager of the sample league knows when he writes his order, and how he judges his squad."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from engine.club.ageing import aged
from engine.club.progress import is_field_player
from engine.match.rows import BACK_ROWS
from engine.players import Player, Row
from engine.rules import Rules
from model.competitions.fixtures import FixtureView
from model.market.lots import LotView
from model.sample.styles import ManagerStyle

KEEPER_LEVEL = 8  # Keepers and sweepers are trained up to this level.
WEAKEST_KEEPER = 4  # A keeper or sweeper who would begin next season below this level needs a successor.
SUCCESSOR_PRICE = 1100  # A manager saves so much for each successor.


@dataclass(frozen=True)
class ManagerSituation:
    club_id: int
    has_manager: bool
    style: ManagerStyle
    squad: Sequence[Player]
    fixtures: Sequence[FixtureView]
    cash: int
    half_wp: int
    trained: Mapping[int, int]  # These are the levels that each player has gained this season.
    talents_left: int
    lots: Sequence[LotView]
    rounds_left: int  # The league season has this many rounds after this one,
    auctions_left: int  # and this many of them have an auction.
    rules: Rules

    def best(self, row: Row) -> Player | None:
        """The first keeper or sweeper."""
        return max((p for p in self.squad if p.rows == row and not p.frozen), key=_level, default=None)

    def next_level(self, player: Player) -> int:
        """The level at which a player will begin next season. A keeper or sweeper is trained before then."""
        if not is_field_player(player) and not player.is_new_talent and not player.frozen:
            limit = self.rules.training_per_season - self.trained.get(player.id, 0)
            gain = min(
                KEEPER_LEVEL - player.level, self.rounds_left + 1, limit if player.age else KEEPER_LEVEL
            )
            player = replace(player, level=player.level + max(gain, 0))
        return aged(player, self.rules).level

    @cached_property
    def needs_successor(self) -> list[Row]:
        return [
            row
            for row in BACK_ROWS
            if all(self.next_level(player) < WEAKEST_KEEPER for player in self.squad if player.rows == row)
        ]

    @cached_property
    def weakest_regular(self) -> tuple[int, int]:
        """The level that a field player needs for a place in the team, now and next season."""
        field, places = list(filter(is_field_player, self.squad)), max(self.rules.team_size - 2, 1)
        now, later = (
            [*sorted(map(level, field), reverse=True), *[0] * places][places - 1]
            for level in (_level, self.next_level)
        )
        return now, later

    @property
    def spare_cash(self) -> int:
        """What he can spend on field players. Income that comes before the last auction helps to pay for successors."""
        saved = SUCCESSOR_PRICE * len(self.needs_successor) - self.rules.income * self.auctions_left
        return self.cash - max(saved, 0)


def _level(player: Player) -> int:
    return player.level
