"""Finds the private deals that both clubs have ordered (N1)."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from engine.players import Player
from model.orders.name_matching import SquadNames
from model.orders.order import Deal, Order


@dataclass(frozen=True, slots=True)
class AgreedDeal:
    sides: tuple[tuple[int, Deal], tuple[int, Deal]]  # Each club's id, and the deal as it ordered it.


def agreed_deals(orders: Mapping[int, Order], squads: Mapping[int, Sequence[Player]]) -> list[AgreedDeal]:
    """Two orders agree if each club gives exactly the players and the money that the other asks for."""
    names = cache(lambda club_id: SquadNames(squads.get(club_id, ())))

    def is_given(asked: Deal, offered: Deal) -> bool:
        players = [names(asked.club.id).match(name) for name in asked.takes]
        return sorted(player.id if player else 0 for player in players) == sorted(offered.gives)

    agreed = []
    for club_id, order in sorted(orders.items()):
        for deal in order.deals or ():
            answers = orders.get(deal.club.id, Order()).deals if deal.club.id > club_id else None
            for answer in answers or ():
                is_mirrored = (answer.club.id, answer.price) == (club_id, -deal.price)
                if is_mirrored and is_given(deal, answer) and is_given(answer, deal):
                    agreed.append(AgreedDeal(((club_id, deal), (deal.club.id, answer))))
                    break
    return agreed
