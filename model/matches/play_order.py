"""Decides which matches must wait for another.

A Hoeneß flag holds in every later match (P4), so a club's later matches wait for a match that may end in a
shootout. A match also waits for those that a condition in one of its line-ups names (C3).
"""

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
from model.store.league_file import once_per_read, query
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


def _awaited_for_flag(
    fixture: FixtureView, of_round: Sequence[FixtureView], rules: Rules
) -> FixtureView | None:
    """Return the match that needs a result before this one is played, if any. `of_round` is in playing order."""
    before = of_round[: of_round.index(fixture)]
    return next(
        (each for each in before if not each.result and _may_set_flag_for(each, fixture, rules)), None
    )


def _awaited_for_condition(
    db: Session, fixture: FixtureView, orders: Mapping[int, Order]
) -> FixtureView | None:
    for club in (fixture.home, fixture.away):
        if lineups := orders.get(club.id, Order()).conditions_of(fixture.slot).lineups:
            results = ClubResults(db, fixture.round_id, club.id, before=fixture.slot)
            if awaited := [first for each in lineups for first in results.awaited(each.condition)]:
                return awaited[0]
    return None


@once_per_read
def _conditional_orders(db: Session, round_id: int) -> dict[int, Order]:
    return orders_in_force(db, round_id) if current_rules(db).conditions else {}


@query
def ready_fixtures(db: Session, round_id: int) -> list[FixtureView]:
    """Return the round's matches without a result that need not wait for another."""
    unplayed = [each for each in round_fixtures(db, round_id) if not each.result]
    rules, orders = current_rules(db), _conditional_orders(db, round_id) if unplayed else {}
    return [
        each
        for each in unplayed
        if not (_awaited_for_flag(each, unplayed, rules) or _awaited_for_condition(db, each, orders))
    ]


@query
def reason_to_wait(db: Session, fixture_id: int) -> str | None:
    """Say why a match without a result cannot be played yet, or return None if it can."""
    fixture = fixture_view(db, fixture_id)
    if fixture.result:
        return None
    if first := _awaited_for_flag(fixture, round_fixtures(db, fixture.round_id), current_rules(db)):
        reason = N_(
            "{pairing} waits for {first} ({occasion}): a Hoeneß flag from a shootout would hold in it."
        )
    elif first := _awaited_for_condition(db, fixture, _conditional_orders(db, fixture.round_id)):
        reason = N_("{pairing} waits for {first} ({occasion}): a line-up depends on its result.")
    else:
        return None
    return _(reason, pairing=fixture.pairing, first=first.pairing, occasion=first.occasion)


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
