"""Tells a club why the charity match that it asked for was not played (N2)."""

from engine.match.setup import MatchKind
from model.closing.context import ClosingContext
from model.clubs.causes import Reason
from model.competitions.charity import mutual_requests
from model.orders.kinds import CHARITY


def refuse_unmet_charity_requests(closing: ClosingContext) -> None:
    orders = dict(closing.orders()) if closing.sees_every_club else {}
    played = [{f.home.id, f.away.id} for f in closing.fixtures if f.kind == MatchKind.CHARITY]
    mutual = [set(pair) for pair in mutual_requests(orders)]
    for club_id, order in orders.items():
        for other in order.charity_against or ():
            if (pair := {club_id, other.id}) not in played:
                reason = Reason.NO_MORE_CHARITY if pair in mutual else Reason.NOT_CONFIRMED
                closing.refuse(club_id, CHARITY, other.name, reason)
