"""Standing orders: line-ups and training that hold in every round for which nothing else comes (T2)."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from sqlalchemy import func
from sqlmodel import Session, col, select

from engine.club.stand_in import reuse_lineup
from engine.match.lineup import home_allowance
from engine.match.setup import Lineup, MatchKind
from engine.rules import Rules
from model import tables as t
from model.clubs.causes import Cause
from model.competitions.fixtures import FixtureView, involving, round_fixtures
from model.errors import Refusal
from model.league.calendar import require_open_round
from model.league.settings import current_rules
from model.orders.conditions import Condition, SectionConditions, item_key
from model.orders.kinds import TRAIN
from model.orders.order import Order
from model.orders.slots import slot_order
from model.orders.store import STANDING, section_value, store_standing, stored_order, stored_orders
from model.store.league_file import action, query
from model.store.read_cache import once_per_read
from model.store.validation import existing
from resources.i18n import _, plural


@dataclass(frozen=True, slots=True)
class StandingOrder:
    """A club's standing order in one round."""

    order: Order  # It is fitted to this round's matches.
    idle_rounds: int  # The club had a match and sent nothing in so many rounds in a row, this one included.
    allowed_rounds: int

    @property
    def is_nmr(self) -> bool:
        return self.idle_rounds > self.allowed_rounds

    @property
    def text(self) -> str:
        if not self.idle_rounds:
            return _("A standing order holds whenever no line-up or no training comes for a round.")
        if self.is_nmr:
            return _("The standing order is played, but without a new order this round counts as NMR.")
        return plural(
            "The standing order is played. It avoids an NMR for {n} round, counting this one.",
            "The standing order is played. It avoids an NMR for {n} rounds, counting this one.",
            self.allowed_rounds - self.idle_rounds + 1,
        )


@query
@once_per_read
def standing_orders(db: Session, round_id: int) -> dict[int, StandingOrder]:
    """The standing orders that hold in a round, by club id. One ends when its club gets another manager."""
    row = t.OrderSection
    marked = select(row.club_id, row.round_id, row.data).where(
        row.section == STANDING, row.round_id <= round_id
    )
    latest = {club_id: (since, data) for club_id, since, data in db.exec(marked.order_by(col(row.round_id)))}
    found = {}
    for club_id, (since, data) in latest.items():
        order: Order = section_value(STANDING, data)
        if order.standing and not _has_new_manager(db, club_id, since, round_id):
            rules = current_rules(db)
            then, now = (round_fixtures(db, each, club_id) for each in (since, round_id))
            found[club_id] = StandingOrder(
                _fitted(order, club_id, then, now, rules),
                _idle_rounds(db, club_id, since, round_id),
                rules.standing_order_rounds,
            )
    return found


def _has_new_manager(db: Session, club_id: int, since: int, round_id: int) -> bool:
    e = t.ClubEvent
    changes = select(e.id).where(e.club_id == club_id, e.cause == Cause.MANAGER)
    return db.exec(changes.where(e.round_id > since, e.round_id <= round_id)).first() is not None


def _idle_rounds(db: Session, club_id: int, since: int, round_id: int) -> int:
    row, f = t.OrderSection, t.Fixture
    sent = select(func.max(row.round_id)).where(row.club_id == club_id, row.round_id <= round_id)
    played = select(f.round_id).where(involving(club_id), f.round_id <= round_id).distinct()
    return len(db.exec(played.where(f.round_id > (db.exec(sent).one() or since))).all())


def _fitted(
    order: Order, club_id: int, then: Sequence[FixtureView], now: Sequence[FixtureView], rules: Rules
) -> Order:
    """Move an order from the matches of its own round to those of another."""
    old, new = ([f for f in fixtures if f.kind == MatchKind.LEAGUE] for fixtures in (then, now))
    moved = {fixture.slot: fixture.slot for fixture in now if fixture.kind != MatchKind.LEAGUE}
    moved |= {before.slot: after.slot for before, after in zip(old, new, strict=False)}
    sources = {after: before for before, after in moved.items()}
    # A home line-up goes to the home match, unless a condition relies on the order of the matches.
    if not any(fact.slot for each in order.conditions.values() for fact in each.facts()):
        for fixture in new:
            alike = [f.slot for f in old if f.side_of(club_id) == fixture.side_of(club_id)]
            if alike and sources.get(fixture.slot) not in alike:
                sources[fixture.slot] = alike[0]
    lineups, conditions = {}, {}
    for fixture in now if order.lineups else ():
        source = sources.get(fixture.slot, "")
        given = order.conditions_of(source)
        if source not in order.lineups:
            source = max(order.lineups, key=slot_order)
            given = SectionConditions(substitutes=order.conditions_of(source).substitutes)
        allowance = home_allowance(fixture.kind, fixture.neutral, fixture.side_of(club_id), rules)
        lineups[fixture.slot] = lineup_for_match(order.lineups[source], fixture.kind, allowance)
        variants = tuple(
            replace(each, condition=condition, lineup=lineup_for_match(each.lineup, fixture.kind, allowance))
            for each in given.lineups
            if (condition := _moved(each.condition, moved))
        )
        conditions[fixture.slot] = replace(given, lineups=variants)
    items = {key: _moved(each, moved) for key, each in order.conditions_of(TRAIN.section).items.items()}
    conditions[TRAIN.section] = SectionConditions({key: each for key, each in items.items() if each})
    train = tuple(id_ for id_ in order.train or () if items.get(item_key(id_), True))
    return Order(lineups, train or None, conditions={name: each for name, each in conditions.items() if each})


def lineup_for_match(lineup: Lineup, kind: MatchKind, allowance: int) -> Lineup:
    """Adapt another match's line-up. Its home advantage is kept if it adds up to this match's allowance."""
    reused = reuse_lineup(lineup, kind, allowance)
    return replace(reused, home=lineup.home) if sum(lineup.home.values()) == allowance else reused


def _moved(condition: Condition, moved: Mapping[str, str]) -> Condition | None:
    """The condition for another round, or None if that round lacks a match that it names."""
    if any(fact.slot and fact.slot not in moved for fact in condition.facts):
        return None
    return replace(condition, facts=tuple(replace(f, slot=moved.get(f.slot, "")) for f in condition.facts))


def with_standing(own: Order, standing: Order) -> Order:
    """An order with the standing line-ups if it has no line-up, and the standing training if it has none."""
    sections = [] if own.lineups else list(standing.lineups)
    sections += [TRAIN.section] if own.train is None else []
    conditions = {name: each for name, each in standing.conditions.items() if name in sections}
    return replace(
        own,
        lineups=own.lineups or standing.lineups,
        train=standing.train if own.train is None else own.train,
        conditions={**conditions, **own.conditions},
    )


def with_standing_orders(
    db: Session, round_id: int, own: Mapping[int, Order], club_id: int | None = None
) -> dict[int, Order]:
    orders = dict(own)
    for club, standing in standing_orders(db, round_id).items():
        if club_id in (None, club):
            orders[club] = with_standing(orders.get(club, Order()), standing.order)
    return orders


@query
def orders_in_force(db: Session, round_id: int, club_id: int | None = None) -> dict[int, Order]:
    """The orders of a round by club id, completed from the standing orders."""
    return with_standing_orders(db, round_id, stored_orders(db, round_id, club_id), club_id)


@action("Change standing order")
def set_standing_order(db: Session, club_id: int, is_standing: bool) -> None:
    """Make the open round's line-ups and training the club's standing order, or withdraw the standing order."""
    now = require_open_round(db)
    order = stored_order(db, now.id, existing(db, t.Club, club_id).id)
    if is_standing and not (order.lineups or order.train):
        raise Refusal(_("The club has ordered no line-up and no training for this round."))
    store_standing(db, now.id, club_id, replace(order, standing=is_standing))
