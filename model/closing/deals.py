"""Carries out the private deals that both clubs have ordered (N1). They come after the auction."""

from engine.club.auction import is_trading_round
from engine.club.money import can_pay
from engine.club.progress import room_for_talents
from model.closing.context import ClosingContext
from model.clubs.causes import Cause, Reason
from model.clubs.squads import as_player
from model.market.player_moves import move_to_club
from model.orders.deals import AgreedDeal, agreed_deals
from model.orders.kinds import DEAL
from model.orders.order import Deal


def settle_deals(closing: ClosingContext) -> None:
    orders = {club_id: order for club_id, order in closing.orders() if order.deals}
    ordered = [(club_id, deal) for club_id, order in orders.items() for deal in order.deals or ()]
    if not closing.sees_every_club:
        _check_own_side(closing, ordered)
        return
    squads = {club_id: list(map(as_player, closing.squads[club_id])) for club_id in orders}
    waiting = agreed_deals(orders, squads)
    confirmed = {side for each in waiting for side in each.sides}
    for club_id, deal in ordered:
        if (club_id, deal) not in confirmed:
            closing.refuse(club_id, DEAL, deal.club.name, Reason.NOT_CONFIRMED)
    # The money from one deal may pay for another, so those that fail are tried again.
    while ready := next((each for each in waiting if _is_possible(closing, each)), None):
        waiting.remove(ready)
        _carry_out(closing, ready)
    for each in waiting:
        for club_id, deal in each.sides:
            reason = _obstacle(closing, club_id, deal) or _lacks_room(closing, each, club_id)
            closing.refuse(club_id, DEAL, deal.club.name, reason or Reason.OTHER_SIDE_FAILED)


def _check_own_side(closing: ClosingContext, ordered: list[tuple[int, Deal]]) -> None:
    """Refuse only what fails even if every other club agrees. Nobody moves, since none of them may."""
    for club_id, deal in sorted(ordered, key=lambda each: -each[1].price):
        if reason := _obstacle(closing, club_id, deal):
            closing.refuse(club_id, DEAL, deal.club.name, reason)
        elif deal.price > 0:
            closing.receive(club_id, deal.price)


def _obstacle(closing: ClosingContext, club_id: int, deal: Deal) -> Reason | None:
    if any(id_ not in closing.players or closing.players[id_].club_id != club_id for id_ in deal.gives):
        return Reason.PLAYER_GONE
    if not is_trading_round(closing.round.number, closing.rules):
        return Reason.TRADING_OVER
    return None if can_pay(closing.cash[club_id], max(-deal.price, 0), closing.rules) else Reason.CANNOT_PAY


def _is_possible(closing: ClosingContext, agreed: AgreedDeal) -> bool:
    return not any(
        _obstacle(closing, *side) or _lacks_room(closing, agreed, side[0]) for side in agreed.sides
    )


def _lacks_room(closing: ClosingContext, agreed: AgreedDeal, club_id: int) -> Reason | None:
    """A club may be limited in the talents that it owns (O4)."""
    moving = {player_id: giver for giver, deal in agreed.sides for player_id in deal.gives}
    staying = [
        as_player(row) for row in closing.squads[club_id] if row.club_id == club_id and row.id not in moving
    ]
    joining = [closing.players.get(player_id) for player_id, giver in moving.items() if giver != club_id]
    talents = sum(row is not None and row.age == 0 for row in joining)
    return Reason.TOO_MANY_TALENTS if talents > room_for_talents(staying, closing.rules) else None


def _carry_out(closing: ClosingContext, agreed: AgreedDeal) -> None:
    """The whole price is booked on the first player of the club that gets the money."""
    for club_id, deal in agreed.sides:
        closing.receive(club_id, deal.price)
        for place, player_id in enumerate(deal.gives):
            player, squad = closing.players[player_id], closing.squads[deal.club.id]
            position = max((each.position for each in squad), default=0) + 1
            price = 0 if place else max(deal.price, 0)
            move_to_club(closing.books, player, deal.club.id, position, price, Cause.TRANSFER)
            squad.append(player)
