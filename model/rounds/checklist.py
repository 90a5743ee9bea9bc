"""Says how far the GM's work on the round has come, and what he should do next."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from sqlmodel import Session, select

from engine.match.lineup import check_lineup, has_field_player
from engine.rules import Rules
from model import tables as t
from model.competitions.fixtures import ClubRef, FixtureView, round_fixtures
from model.inbox.overview import OrderStatus, order_overview
from model.league.calendar import RoundRef, last_closed_round, open_round, round_ref
from model.league.settings import current_rules, get_option
from model.matches.lineups import LineupPlan, plans_to_check
from model.store.league_file import action, query
from model.tables.states import LineupSource


class RoundStep(StrEnum):
    ORDERS = "orders"
    LINEUPS = "lineups"
    EVALUATE = "evaluate"
    REVIEW = "review"
    REPORT = "report"
    SEND = "send"
    WEBSITE = "website"
    END_SEASON = "end-season"


# These steps are about the last closed round, and not about the open one.
PUBLISHING_STEPS = (RoundStep.REPORT, RoundStep.SEND, RoundStep.WEBSITE)


@dataclass(frozen=True, slots=True)
class SideState:
    club: ClubRef
    source: LineupSource
    faults: int
    forfeits: bool  # The side has no field player.


@dataclass(frozen=True, slots=True)
class Checklist:
    round: RoundRef | None  # This is the open round, or None if all the season's rounds are closed.
    reported: RoundRef | None  # This is the last closed round, whose report is to be sent.
    ticks: frozenset[str]  # These steps are done for the round `reported`.
    fixtures: tuple[FixtureView, ...] = ()
    # This holds the sides of the unplayed matches, by fixture id and club id.
    sides: Mapping[tuple[int, int], SideState] = field(default_factory=dict)
    orders_in: int = 0
    missing: tuple[str, ...] = ()  # These clubs have not sent their order yet.
    open_messages: int = 0  # These messages have faults or wait for the GM's decision.
    waiting: tuple[str, ...] = ()  # A message of these clubs waits for the GM or for the manager.

    has_website: bool = False

    @property
    def unplayed(self) -> list[FixtureView]:
        return [fixture for fixture in self.fixtures if not fixture.result]

    @property
    def faulty(self) -> list[tuple[int, int]]:
        """The fixture id and club id of each manager's line-up that the match will have to repair."""
        return [
            key for key, side in self.sides.items() if side.faults and side.source != LineupSource.STAND_IN
        ]

    @property
    def forfeiting(self) -> list[str]:
        return list(dict.fromkeys(side.club.name for side in self.sides.values() if side.forfeits))

    @property
    def stand_ins(self) -> int:
        return len(
            {club for (_fixture, club), side in self.sides.items() if side.source == LineupSource.STAND_IN}
        )

    @property
    def on_standing_order(self) -> int:
        return len(
            {club for (_fixture, club), side in self.sides.items() if side.source == LineupSource.STANDING}
        )

    @property
    def begun(self) -> bool:
        return len(self.unplayed) < len(self.fixtures)

    def is_done(self, step: RoundStep) -> bool:
        if step == RoundStep.WEBSITE:
            return step in self.ticks
        if step in (RoundStep.REPORT, RoundStep.SEND):
            return step in self.ticks or RoundStep.SEND in self.ticks
        if self.round is None:
            return step != RoundStep.END_SEASON
        orders = not self.missing and not self.open_messages
        done = {RoundStep.ORDERS: orders, RoundStep.LINEUPS: not self.faulty and not self.stand_ins}
        return step != RoundStep.REVIEW and (not self.unplayed or done.get(step, False))

    @property
    def next_step(self) -> RoundStep:
        # The season is ended before its last report, so that the report can show the aged squads and the new
        # order forms.
        if self.round is None:
            return RoundStep.END_SEASON
        # The last round's report comes first, unless a match has been played or more than half of the orders are
        # in.
        if self.reported and not self.begun and self.orders_in <= len(self.missing):
            for step in PUBLISHING_STEPS if self.has_website else PUBLISHING_STEPS[:-1]:
                if not self.is_done(step):
                    return step
        steps = (
            (RoundStep.EVALUATE,) if self.begun else (RoundStep.ORDERS, RoundStep.LINEUPS, RoundStep.EVALUATE)
        )
        return next((step for step in steps if not self.is_done(step)), RoundStep.REVIEW)


def _state(plan: LineupPlan, rules: Rules) -> SideState:
    record = check_lineup(plan.team, plan.allowance, rules)
    faults = sum(not repair.is_note for repair in record.repairs)
    return SideState(plan.club, plan.source, faults, not has_field_player(record))


@query
def checklist(db: Session) -> Checklist:
    now, last = open_round(db), last_closed_round(db)
    last = None if last is None or last.imported else last
    ticked = (
        select(t.Tick.step).where(t.Tick.season == last.season, t.Tick.round == last.number) if last else None
    )
    ticks = frozenset(db.exec(ticked) if ticked is not None else ())
    has_website = bool(get_option(db, "website", {}))
    if now is None:
        return Checklist(None, last, ticks, has_website=has_website)
    fixtures, rules, orders = round_fixtures(db, now.id), current_rules(db), order_overview(db)
    unplayed = [fixture for fixture in fixtures if not fixture.result]
    sides = {
        (fixture.id, club.id): SideState(club, LineupSource.STAND_IN, 0, False)
        for fixture in unplayed
        for club in (fixture.home, fixture.away)
    }
    sides |= {(plan.fixture.id, plan.club.id): _state(plan, rules) for plan in plans_to_check(db, unplayed)}
    missing = tuple(club.name for club in orders.with_status(OrderStatus.MISSING))
    sent = len(orders.clubs) - len(orders.with_status(OrderStatus.FREE)) - len(missing)
    waiting = tuple(club.name for club in orders.waiting_clubs)
    return Checklist(
        now,
        last,
        ticks,
        tuple(fixtures),
        sides,
        sent,
        missing,
        len(orders.open_messages),
        waiting,
        has_website,
    )


@action("Tick off")
def tick(db: Session, round_id: int, step: RoundStep) -> None:
    done = round_ref(db, round_id)
    if not db.exec(select(t.Tick).filter_by(season=done.season, round=done.number, step=step)).first():
        db.add(t.Tick(season=done.season, round=done.number, step=step))
