"""Finds the line-up that each club will play with: its own, one from another of its matches, or the stand-in's (E5)."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from sqlmodel import Session, col, select

from engine.club.discipline import after_serving
from engine.club.stand_in import is_sure_to_field_a_team, reuse_lineup, stand_in_lineup
from engine.match.lineup import check_lineup, home_allowance
from engine.match.record import Repair
from engine.match.setup import Lineup, Side, Team
from engine.players import Player
from engine.rules import Rules
from model import tables as t
from model.clubs.clubs import amateur_parents, club_keys
from model.clubs.squads import squads
from model.clubs.staff import motivation_left
from model.competitions.amateurs import amateur_squad
from model.competitions.fixtures import (
    ClubRef,
    FixtureView,
    fixture_view,
    involving,
    match_key,
    round_fixtures,
)
from model.errors import Refusal
from model.league.calendar import open_round
from model.league.settings import current_rules, league_dice
from model.matches.bans_served import served_before
from model.matches.codec import unpack_record
from model.matches.conditional_lineups import LineupChoice, choose_lineup
from model.matches.early_sales import without_early_sales
from model.matches.late_transfers import matches_before_moves
from model.matches.motivation import motivation_allowance
from model.matches.standing_orders import with_standing_orders
from model.orders.conditions import SectionConditions
from model.orders.order import Order
from model.orders.slots import slot_order
from model.orders.store import drop_section, store_order, stored_orders
from model.store.league_file import action, query
from model.store.validation import checked_number
from model.tables.states import LineupSource
from resources.i18n import _


@dataclass(frozen=True, slots=True)
class LineupPlan:
    """The squad and line-up with which one side would play a fixture now. For a played match, use its record."""

    fixture: FixtureView
    side: Side
    squad: tuple[Player, ...]  # Bans and injuries are reduced by the matches that come earlier in the round.
    lineup: Lineup
    source: LineupSource
    allowance: int  # This is the home advantage that the side may spend.
    conditions: SectionConditions
    choice: LineupChoice  # This is what plays once the conditions are judged. `lineup` is the plain line-up.
    motivation: int = 0  # The side may use this many of its trainer's points.

    @property
    def club(self) -> ClubRef:
        return self.fixture.club(self.side)

    @property
    def team(self) -> Team:
        return Team(self.club.name, self.squad, self.choice.lineup, motivation_allowed=self.motivation)

    def faults(self, rules: Rules) -> list[Repair]:
        return [
            repair for repair in check_lineup(self.team, self.allowance, rules).repairs if not repair.is_note
        ]


def plans_for(db: Session, fixtures: Sequence[FixtureView], club_id: int | None = None) -> list[LineupPlan]:
    """Return the home and the away plan for each of these fixtures, which must be of one round.

    With `club_id`, return only that club's plans.
    """
    return _with_motivation(db, _plain_plans(db, fixtures, club_id))


def plans_to_check(db: Session, fixtures: Sequence[FixtureView]) -> list[LineupPlan]:
    """Like `plans_for`, but without the sides for which the stand-in is sure to field a team, which take longest."""
    return _with_motivation(db, _plain_plans(db, fixtures, None, only_doubtful_stand_ins=True))


def _plain_plans(
    db: Session,
    fixtures: Sequence[FixtureView],
    club_id: int | None,
    *,
    only_doubtful_stand_ins: bool = False,
) -> list[LineupPlan]:
    sides = [
        (fixture, side) for fixture in fixtures for side in Side if club_id in (None, fixture.club(side).id)
    ]
    if not sides:
        return []
    rules, keys = current_rules(db), club_keys(db)
    own = stored_orders(db, fixtures[0].round_id, club_id)
    orders = with_standing_orders(db, fixtures[0].round_id, own, club_id)
    players = squads(db, {fixture.club(side).id for fixture, side in sides}, round_id=fixtures[0].round_id)
    served = served_before(db, fixtures[0].round_id, players)
    before_moves = matches_before_moves(db, fixtures[0].round_id)
    plans, amateurs = [], amateur_parents(db)
    for fixture, side in sides:
        club, key = fixture.club(side).id, match_key(fixture, keys)
        then = squads(db, [club], round_id=fixture.round_id, match=key) if key in before_moves else players
        allowance = home_allowance(fixture.kind, fixture.neutral, side, rules)
        order = orders.get(club, Order())
        staying = without_early_sales(db, then[club], order, rules)
        squad = tuple(after_serving(player, served[fixture.id, club]) for player in staying)
        ordered, conditions = order.lineups, order.conditions_of(fixture.slot)
        if club in amateurs:
            squad, lineup = amateur_squad(db, club, side, fixture.round_id)
            source = LineupSource.ORDERED
        elif fixture.slot in ordered:
            is_own = fixture.slot in own.get(club, Order()).lineups
            lineup, source = ordered[fixture.slot], LineupSource.ORDERED if is_own else LineupSource.STANDING
        elif ordered:
            lender = max(ordered, key=slot_order)
            lineup, source = reuse_lineup(ordered[lender], fixture.kind, allowance), LineupSource.LENT
            substitutes = conditions.substitutes or order.conditions_of(lender).substitutes
            conditions = replace(conditions, substitutes=substitutes)
        elif only_doubtful_stand_ins and not rules.stand_in_repeats_lineup and is_sure_to_field_a_team(squad):
            continue
        else:
            last = last_lineup(db, club, fixture.round_id) if rules.stand_in_repeats_lineup else None
            dice = league_dice(db, "stand-in", key, side)
            lineup, source = stand_in_lineup(squad, allowance, rules, dice, last), LineupSource.STAND_IN
        conditions = conditions if rules.conditions else SectionConditions()
        choice = choose_lineup(db, fixture, club, squad, lineup, conditions)
        plans.append(LineupPlan(fixture, side, squad, lineup, source, allowance, conditions, choice))
    return plans


def _with_motivation(db: Session, plans: Sequence[LineupPlan]) -> list[LineupPlan]:
    """Only a side that has a trainer with points left is looked at."""
    left, known = motivation_left(db), {(plan.fixture.id, plan.club.id): plan for plan in plans}

    def lineup_for(club_id: int, fixture: FixtureView) -> Lineup:
        return (known.get((fixture.id, club_id)) or _plain_plans(db, [fixture], club_id)[0]).choice.lineup

    fixtures = (
        round_fixtures(db, plans[0].fixture.round_id) if any(left[plan.club.id] for plan in plans) else []
    )
    return [
        replace(
            plan,
            motivation=motivation_allowance(
                db,
                plan.fixture,
                plan.club.id,
                left[plan.club.id],
                fixtures,
                partial(lineup_for, plan.club.id),
            ),
        )
        if left[plan.club.id]
        else plan
        for plan in plans
    ]


@query
def round_plans(db: Session, club_id: int | None = None) -> list[LineupPlan]:
    """Return the plans for the open round's matches, in playing order. Amateur sides are left out."""
    now, amateurs = open_round(db), amateur_parents(db)
    plans = plans_for(db, round_fixtures(db, now.id, club_id), club_id) if now else []
    return [plan for plan in plans if plan.club.id not in amateurs]


@query
def last_lineup(db: Session, club_id: int, before_round_id: int | None = None) -> Lineup | None:
    """Return the club's latest line-up as it was played, with its repairs but without bonuses and doping."""
    played = select(t.Fixture.home_id, t.MatchRecord.id).join(t.MatchRecord).where(involving(club_id))
    if before_round_id is not None:
        played = played.where(t.Fixture.round_id < before_round_id)
    found = db.exec(
        played.order_by(col(t.Fixture.round_id).desc(), col(t.Fixture.id).desc()).limit(1)
    ).first()
    if found is None:
        return None
    match = unpack_record(db.get_one(t.MatchRecord, found[1]).record)[1]
    team = match.home if found[0] == club_id else match.away
    players = tuple((fielded.row, fielded.player) for fielded in team.players)
    return Lineup(players, team.hardness, team.home, captain=team.captain, specialists=team.specialists)


def _changeable_fixture(db: Session, fixture_id: int, club_id: int) -> FixtureView:
    fixture = fixture_view(db, fixture_id)
    if club_id not in (fixture.home.id, fixture.away.id):
        raise Refusal(_("This club does not play in {pairing}.", pairing=fixture.pairing))
    if club_id in amateur_parents(db):
        raise Refusal(_("An amateur side has no line-up. Its club orders five row values for it."))
    if fixture.result:
        raise Refusal(
            _("{pairing} has a result. Reopen the match to change a line-up.", pairing=fixture.pairing)
        )
    return fixture


@action("Change line-up")
def set_lineup(db: Session, fixture_id: int, club_id: int, lineup: Lineup) -> None:
    """Store a line-up with any faults that it has. They are repaired when the match is played (L5)."""
    fixture = _changeable_fixture(db, fixture_id, club_id)
    for points in (*lineup.hardness.values(), *lineup.home.values(), *lineup.motivation.values()):
        checked_number(points, _("Points"), 0, 999)
    hardness, home, motivation = (
        {row: n for row, n in points.items() if n}
        for points in (lineup.hardness, lineup.home, lineup.motivation)
    )
    store_order(
        db,
        fixture.round_id,
        club_id,
        Order({fixture.slot: replace(lineup, hardness=hardness, home=home, motivation=motivation)}),
    )


@action("Clear line-up")
def clear_lineup(db: Session, fixture_id: int, club_id: int) -> None:
    """Remove a line-up. The club then plays with one from another of its matches, or with the stand-in's."""
    fixture = _changeable_fixture(db, fixture_id, club_id)
    drop_section(db, fixture.round_id, club_id, fixture.slot)
