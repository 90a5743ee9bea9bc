"""Decides which matches must wait for another.

A Hoeneß flag holds in every later match (P4), so a club's later matches wait for a match that may end in a
shootout.
"""

from collections.abc import Sequence

from sqlmodel import Session

from engine.match.play import has_shootout
from engine.match.setup import MatchKind
from engine.rules import Rules
from model.competitions.fixtures import FixtureView, fixture_view, round_fixtures
from model.league.settings import current_rules
from model.store.league_file import query
from model.tables.states import ResultSource
from resources.i18n import _


def _may_set_flag_for(earlier: FixtureView, after: FixtureView, rules: Rules) -> bool:
    if not rules.hoeness_rule or {earlier.home.id, earlier.away.id}.isdisjoint(
        (after.home.id, after.away.id)
    ):
        return False
    # Two level relegation legs lead to a decider, which is played before a charity match.
    return has_shootout(earlier.kind, rules) or (earlier.kind, after.kind) == (
        MatchKind.RELEGATION,
        MatchKind.CHARITY,
    )


def awaited_fixture(
    fixture: FixtureView, of_round: Sequence[FixtureView], rules: Rules
) -> FixtureView | None:
    """Return the match that needs a result before this one is played, if any. `of_round` is in playing order."""
    before = of_round[: of_round.index(fixture)]
    return next(
        (each for each in before if not each.result and _may_set_flag_for(each, fixture, rules)), None
    )


@query
def reason_to_wait(db: Session, fixture_id: int) -> str | None:
    """Say why a match without a result cannot be played yet, or return None if it can."""
    fixture = fixture_view(db, fixture_id)
    first = awaited_fixture(fixture, round_fixtures(db, fixture.round_id), current_rules(db))
    if first is None or fixture.result:
        return None
    return _(
        "{pairing} waits for {first} ({occasion}): a Hoeneß flag from a shootout would hold in it.",
        pairing=fixture.pairing,
        first=first.pairing,
        occasion=first.occasion,
    )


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
