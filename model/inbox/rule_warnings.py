"""Warns of what the rules will change or refuse in an order that was understood."""

from sqlmodel import Session

from engine.club.discipline import after_serving
from engine.match.lineup import check_lineup, home_allowance
from engine.match.setup import Team
from model.clubs.squads import squad
from model.competitions.fixtures import round_fixtures
from model.inbox.closing_warnings import foreseen_refusals
from model.league.settings import current_rules
from model.matches.bans_served import served_before
from model.matches.text import repair_text
from model.orders.order import Order
from model.orders.slots import slot_title


def rule_warnings(db: Session, round_id: int, club_id: int, order: Order) -> list[str]:
    rules, players = current_rules(db), squad(db, club_id)
    names = {player.id: player.name for player in players}
    served, found = served_before(db, round_id, [club_id]), []
    for fixture in round_fixtures(db, round_id, club_id):
        if fixture.slot in order.lineups and not fixture.result:
            allowance = home_allowance(fixture.kind, fixture.neutral, fixture.side_of(club_id), rules)
            by_then = tuple(after_serving(player, served[fixture.id, club_id]) for player in players)
            record = check_lineup(Team("", by_then, order.lineups[fixture.slot]), allowance, rules)
            repairs = (repair_text(repair, names) for repair in record.repairs if not repair.is_note)
            found += [f"{slot_title(fixture.slot)}: {text}" for text in repairs]
    return found + foreseen_refusals(db, club_id, order)
