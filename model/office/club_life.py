"""The open round's orders of club life, how each stands, and the GM's veto on them (N1 to N3)."""

from dataclasses import dataclass
from enum import StrEnum

from sqlmodel import Session

from engine.match.setup import MatchKind
from model import tables as t
from model.clubs.clubs import club_names
from model.clubs.squads import squads
from model.competitions.charity import arrange_requested_charity, mutual_requests
from model.competitions.fixtures import round_fixtures
from model.errors import Refusal
from model.league.calendar import open_round, require_open_round
from model.league.journal import write_journal
from model.league.settings import current_rules
from model.matches.conditional_lineups import player_labels
from model.orders.deals import agreed_deals
from model.orders.kinds import CHARITY, DEAL
from model.orders.order import Order
from model.orders.store import stored_orders
from model.orders.verdicts import instruction_text
from model.orders.vetoes import Veto, club_life_parts, partner_of, round_vetoes, store_veto, veto_on
from model.store.league_file import action, query
from model.store.read_cache import once_per_read
from model.store.validation import existing
from resources.i18n import N_, _


class RequestState(StrEnum):
    ORDERED = "ordered"  # It needs no other club.
    WAITING = "waiting"
    CONFIRMED = "confirmed"
    NO_ROOM = "no-room"  # Both have asked for a charity match, but one of them may play no more.
    VETOED = "vetoed"


_REMARKS = {
    RequestState.WAITING: N_("{club} has not confirmed this so far."),
    RequestState.CONFIRMED: N_("{club} has confirmed this."),
    RequestState.NO_ROOM: N_("{club} has confirmed this, but one of you may play no more charity matches."),
}


@dataclass(frozen=True, slots=True)
class ClubRequest:
    veto: Veto  # This names the club and the item, whether or not it is vetoed.
    club: str
    text: str
    partner_id: int | None
    partner: str
    state: RequestState

    @property
    def remark(self) -> str:
        """What the club's receipt says of the other club's answer, or "" if there is nothing to say."""
        phrase = _REMARKS.get(self.state)
        return f"{self.text}. {_(phrase, club=self.partner)}" if phrase else ""


@query
def club_requests(db: Session, club_id: int | None = None) -> list[ClubRequest]:
    now, rules = open_round(db), current_rules(db)
    orders = stored_orders(db, now.id, club_id) if now else {}
    parts = [
        (id_, kind, part)
        for id_, order in orders.items()
        for kind, part in club_life_parts(order)
        if kind.is_on(rules)
    ]
    if now is None or not parts:
        return []
    names, vetoes = club_names(db), round_vetoes(db, now.id)
    requests = []
    for id_, kind, part in parts:
        veto, partner = veto_on(id_, kind, part), partner_of(part)
        state = RequestState.VETOED if veto in vetoes else RequestState.ORDERED
        if partner and veto not in vetoes:
            answer = (id_, part[0] if kind == DEAL else partner.id)
            state = _answers(db, now.id).get(answer, RequestState.WAITING)
        conditions = orders[id_].conditions_of(kind.section).only_for(part)
        instruction = Order(conditions={kind.section: conditions} if conditions else {}).with_kinds(
            {kind: part}
        )
        text = instruction_text(instruction, player_labels(db, instruction))
        other = partner.id if partner else None
        requests.append(ClubRequest(veto, names[id_], text, other, names[other] if other else "", state))
    return sorted(requests, key=_place_in_list)


def _place_in_list(request: ClubRequest) -> tuple[bool, list[str], str]:
    """What two clubs agree on comes first, with both sides together."""
    if request.partner_id is None:
        return True, [request.club], ""
    return False, sorted((request.club, request.partner)), request.veto.section


@once_per_read
def _answers(db: Session, round_id: int) -> dict[tuple[int, object], RequestState]:
    """How what both clubs want stands, by a club's id with its deal or with its opponent's id."""
    orders = stored_orders(db, round_id)
    dealing = [club_id for club_id, order in orders.items() if order.deals]
    agreed = agreed_deals(orders, squads(db, dealing)) if dealing else []
    answers: dict[tuple[int, object], RequestState] = {
        side: RequestState.CONFIRMED for each in agreed for side in each.sides
    }
    arranged = [(f.home.id, f.away.id) for f in round_fixtures(db, round_id) if f.kind == MatchKind.CHARITY]
    for pairs, state in ((mutual_requests(orders), RequestState.NO_ROOM), (arranged, RequestState.CONFIRMED)):
        for one, other in pairs:
            answers[one, other] = answers[other, one] = state
    return answers


@action("Veto order")
def veto_order(db: Session, veto: Veto, note: str = "") -> None:
    now, club = require_open_round(db), existing(db, t.Club, veto.club_id)
    for fixture in round_fixtures(db, now.id, club.id) if veto.section == CHARITY.section else ():
        opponent = fixture.club(fixture.side_of(club.id).other)
        if fixture.kind == MatchKind.CHARITY and str(opponent.id) == veto.key and fixture.result:
            raise Refusal(_("Only a charity match that has not been played can be removed."))
    store_veto(db, now.id, veto, stands=True)
    write_journal(db, N_("The GM vetoed a part of the order of {club}."), note=note, club=club.name)
    arrange_requested_charity(db)


@action("Lift veto")
def lift_veto(db: Session, veto: Veto) -> None:
    store_veto(db, require_open_round(db).id, veto, stands=False)
    write_journal(db, N_("The GM lifted a veto for {club}."), club=existing(db, t.Club, veto.club_id).name)
    arrange_requested_charity(db)
