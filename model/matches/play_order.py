"""Decides which matches must wait for another.

A Hoeneß flag holds in every later match (P4), so a club's later matches wait for a match that may end in a
shootout. A match also waits for those that a condition in one of its line-ups names (C3).
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from sqlmodel import Session

from engine.match.play import has_shootout
from engine.match.setup import MatchKind
from engine.rules import Rules
from model.competitions.fixtures import FixtureView, fixture_view, round_fixtures
from model.league.settings import current_rules
from model.matches.round_facts import ClubResults
from model.matches.standing_orders import orders_in_force
from model.orders.order import Order
from model.store.league_file import query
from model.store.read_cache import once_per_read, only_reading
from model.tables.states import ResultSource
from resources.i18n import N_, _


def _may_set_flag_for(earlier: FixtureView, after: FixtureView, rules: Rules) -> bool:
    if not rules.hoeness_rule or {earlier.home.id, earlier.away.id}.isdisjoint(
        (after.home.id, after.away.id)
    ):
        return False
    # Two level relegation legs lead to a decider, which is played before a charity match.
    return has_shootout(earlier.kind, rules, earlier.ending) or (earlier.kind, after.kind) == (
        MatchKind.RELEGATION,
        MatchKind.CHARITY,
    )


def _awaited_for_flags(of_round: Sequence[FixtureView], rules: Rules) -> dict[int, FixtureView]:
    """Return, by fixture id, the first match that needs a result before this one. `of_round` is in playing order."""
    unplayed = [each for each in of_round if not each.result]
    places: dict[int, list[int]] = defaultdict(
        list
    )  # The places in `unplayed` of each club's matches so far.
    awaited = {}
    for place, fixture in enumerate(unplayed):
        home, away = places[fixture.home.id], places[fixture.away.id]
        earlier = (unplayed[each] for each in sorted(home + away))
        if first := next((each for each in earlier if _may_set_flag_for(each, fixture, rules)), None):
            awaited[fixture.id] = first
        home.append(place)
        away.append(place)
    return awaited


def _awaited_for_condition(
    db: Session, fixture: FixtureView, orders: Mapping[int, Order]
) -> FixtureView | None:
    for club in (fixture.home, fixture.away):
        if lineups := orders.get(club.id, Order()).conditions_of(fixture.slot).lineups:
            results = ClubResults(db, fixture.round_id, club.id, before=fixture.slot)
            if awaited := [first for each in lineups for first in results.awaited(each.condition)]:
                return awaited[0]
    return None


def reasons_to_wait(db: Session, fixtures: Sequence[FixtureView]) -> dict[int, str]:
    """Say, by fixture id, why each of these matches cannot be played yet. They must be of one round.

    A match that has a result or need not wait is left out.
    """
    unplayed = [each for each in fixtures if not each.result]
    if not unplayed:
        return {}
    round_id, rules = unplayed[0].round_id, current_rules(db)
    for_flags = _awaited_for_flags(round_fixtures(db, round_id), rules)
    orders, reasons = _conditional_orders(db, round_id), {}
    for fixture in unplayed:
        if first := for_flags.get(fixture.id):
            reason = N_(
                "{pairing} waits for {first} ({occasion}): a Hoeneß flag from a shootout would hold in it."
            )
        elif first := _awaited_for_condition(db, fixture, orders):
            reason = N_("{pairing} waits for {first} ({occasion}): a line-up depends on its result.")
        else:
            continue
        reasons[fixture.id] = _(reason, pairing=fixture.pairing, first=first.pairing, occasion=first.occasion)
    return reasons


@once_per_read
def _conditional_orders(db: Session, round_id: int) -> dict[int, Order]:
    return orders_in_force(db, round_id) if current_rules(db).conditions else {}


@query
def ready_fixtures(db: Session, round_id: int) -> list[FixtureView]:
    """Return the round's matches without a result that need not wait for another."""
    with only_reading(db):
        fixtures = round_fixtures(db, round_id)
        waiting = reasons_to_wait(db, fixtures)
    return [each for each in fixtures if not each.result and each.id not in waiting]


@query
def reason_to_wait(db: Session, fixture_id: int) -> str | None:
    """Say why a match without a result cannot be played yet, or return None if it can."""
    return reasons_to_wait(db, [fixture_view(db, fixture_id)]).get(fixture_id)


def played_since(db: Session, fixture: FixtureView) -> list[FixtureView]:
    """Return the round's played matches that had to wait for this one."""
    of_round, rules = round_fixtures(db, fixture.round_id), current_rules(db)
    after = of_round[[each.id for each in of_round].index(fixture.id) + 1 :]
    return [
        each
        for each in after
        if each.result
        and each.result.source == ResultSource.PLAYED
        and _may_set_flag_for(fixture, each, rules)
    ]
