"""Lets the GM see, add and remove the conditions in the open round's orders."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from sqlmodel import Session

from engine.match.setup import Lineup
from model import tables as t
from model.clubs.clubs import club_names
from model.clubs.squads import squad
from model.competitions.fixtures import round_fixtures
from model.errors import Refusal
from model.league.calendar import open_round, require_open_round
from model.league.settings import current_rules
from model.market.lots import lots_on_offer
from model.matches.conditional_lineups import player_labels
from model.matches.corrected_results import recorded_verdicts
from model.matches.lineups import LineupPlan, round_plans
from model.names import fold
from model.orders.condition_check import condition_fault, conditions_off_fault
from model.orders.condition_reading import CONDITION_OPENING, ClauseContext, ConditionFault, read_condition
from model.orders.conditions import Condition, ConditionalLineup, SectionConditions, Substitute, items_of
from model.orders.kinds import ORDER_KINDS
from model.orders.name_matching import SquadNames
from model.orders.order import Order
from model.orders.parser.context import ClubMatch
from model.orders.sections import amend, differing_parts
from model.orders.slots import slot_title
from model.orders.store import drop_section, store_order, stored_order, stored_orders
from model.orders.verdicts import instruction_text, item_instruction, lineup_instruction, outcome_text
from model.store.league_file import action, query
from model.store.validation import existing
from resources.i18n import _


@dataclass(frozen=True, slots=True)
class ConditionalPart:
    """One instruction with a condition."""

    club_id: int
    club: str
    section: str
    part: str | ConditionalLineup | Substitute  # A text is the key of an item.
    text: str
    outcome: str  # For a played match this says how the condition came out. Otherwise it is empty.

    @property
    def is_item(self) -> bool:
        return isinstance(self.part, str)


@dataclass(frozen=True, slots=True)
class ConditionTarget:
    """Something in a club's order that can be given a condition."""

    section: str
    item: str  # This is empty for a line-up.
    text: str


@query
def conditional_parts(db: Session, club_id: int | None = None) -> list[ConditionalPart]:
    now, clubs = open_round(db), club_names(db)
    if now is None:
        return []
    judged = {(club, repr(each.order)): each.outcome for _match, club, each in recorded_verdicts(db, now.id)}
    found = []
    for club, order in stored_orders(db, now.id, club_id).items():
        labels = player_labels(db, order) if order.conditions else {}
        for section, part, instruction in _parts(order):
            outcome = judged.get((club, repr(instruction)))
            text = instruction_text(instruction, labels)
            found.append(
                ConditionalPart(
                    club, clubs[club], section, part, text, outcome_text(outcome) if outcome else ""
                )
            )
    return sorted(found, key=lambda each: fold(each.club))


def _parts(order: Order) -> Iterator[tuple[str, str | ConditionalLineup | Substitute, Order]]:
    for slot in order.slots():
        conditions = order.conditions_of(slot)
        yield from ((slot, each, lineup_instruction(slot, each)) for each in conditions.lineups)
        yield from ((slot, each, lineup_instruction(slot, each)) for each in conditions.substitutes)
    for kind in order.given_kinds():
        for key in order.conditions_of(kind.section).items:
            yield kind.section, key, item_instruction(order, kind, key)


@query
def condition_targets(db: Session, club_id: int) -> list[ConditionTarget]:
    """The club's matches that are not played yet, and the items of its order that closing carries out."""
    now = require_open_round(db)
    order = stored_order(db, now.id, club_id)
    labels = player_labels(db, order)
    targets = [
        ConditionTarget(match.slot, "", _("Another line-up for {match}", match=slot_title(match.slot)))
        for match in round_fixtures(db, now.id, club_id)
        if not match.result
    ]
    return targets + [
        ConditionTarget(kind.section, key, instruction_text(item_instruction(order, kind, key), labels))
        for kind, value in order.given_kinds().items()
        if kind.can_have_condition
        for key in items_of(value)
    ]


def _checked_condition(db: Session, club_id: int, target: ConditionTarget, clause: str) -> Condition:
    matches = [
        ClubMatch(
            each.slot,
            each.club(each.side_of(club_id).other).name,
            each.home.id == club_id and not each.neutral,
        )
        for each in round_fixtures(db, require_open_round(db).id, club_id)
    ]
    lots = {lot.number: lot.player.name for lot in lots_on_offer(db)}
    context = ClauseContext(SquadNames(squad(db, club_id)), matches, lots)
    if not clause.strip():
        raise Refusal(_("Enter a condition."))
    try:
        condition = read_condition(
            clause if CONDITION_OPENING.match(clause.strip()) else f"if {clause}", context
        )
    except ConditionFault as fault:
        raise Refusal(str(fault)) from None
    slots = [match.slot for match in matches]
    if reason := condition_fault(condition, target.section, target.item, slots=slots, lots=list(lots)):
        raise Refusal(reason)
    return condition


def _conditions(db: Session, club_id: int, section: str) -> SectionConditions:
    return stored_order(db, require_open_round(db).id, existing(db, t.Club, club_id).id).conditions_of(
        section
    )


def _store(db: Session, club_id: int, section: str, conditions: SectionConditions) -> None:
    if store_order(db, require_open_round(db).id, club_id, Order(conditions={section: conditions})):
        raise Refusal(
            _("{match} has a result. Reopen the match to change a condition.", match=slot_title(section))
        )


def _require_switched_on(db: Session) -> None:
    if not current_rules(db).conditions:
        raise Refusal(conditions_off_fault())


def _plan(db: Session, club_id: int, slot: str) -> LineupPlan:
    plan = next((each for each in round_plans(db, club_id) if each.fixture.slot == slot), None)
    if plan is None:
        raise Refusal(_("This entry no longer exists."))
    return plan


@action("Change condition")
def add_condition(db: Session, club_id: int, target: ConditionTarget, clause: str) -> None:
    """Give an item a condition instead of any that it has, or add a conditional copy of a match's line-up.

    `clause` is written as in an order. Its opening `if` may be left out.
    """
    _require_switched_on(db)
    before = _conditions(db, club_id, target.section)
    if target not in condition_targets(db, club_id):
        raise Refusal(_("This entry no longer exists."))
    condition = _checked_condition(db, club_id, target, clause)
    if target.section in ORDER_KINDS:
        _store(db, club_id, target.section, replace(before, items={**before.items, target.item: condition}))
    else:
        copy = ConditionalLineup(condition, replace(_plan(db, club_id, target.section).lineup, bonuses=()))
        _store(db, club_id, target.section, replace(before, lineups=(*before.lineups, copy)))


@action("Change condition")
def add_substitute(db: Session, club_id: int, slot: str, substitute: Substitute) -> None:
    _require_switched_on(db)
    before, own = _conditions(db, club_id, slot), {player.id for player in _plan(db, club_id, slot).squad}
    if len({substitute.player, substitute.replaces} & own) < 2:
        raise Refusal(_("Choose two different players of the club."))
    others = (each for each in before.substitutes if each.replaces != substitute.replaces)
    _store(db, club_id, slot, replace(before, substitutes=(*others, substitute)))


@action("Change line-up")
def set_conditional_lineup(db: Session, club_id: int, slot: str, place: int, lineup: Lineup) -> None:
    """Store an edited conditional line-up. A conditional line stays one until another line is changed too."""
    before, plain = _conditions(db, club_id, slot), _plan(db, club_id, slot).lineup
    if place >= len(before.lineups):
        raise Refusal(_("This entry no longer exists."))
    if lineup.bonuses != plain.bonuses:
        raise Refusal(_("Bonuses hold whichever line-up plays. Change them in the plain line-up."))
    old = before.lineups[place]
    hardness, home = ({row: n for row, n in points.items() if n} for points in (lineup.hardness, lineup.home))
    lineup = replace(lineup, hardness=hardness, home=home, bonuses=())
    if old.parts and set(differing_parts(plain, lineup)) <= set(old.parts):
        new = replace(old, lineup=amend(Lineup(), lineup, old.parts))
    else:
        new = ConditionalLineup(old.condition, lineup)
    lineups = (*before.lineups[:place], new, *before.lineups[place + 1 :])
    _store(db, club_id, slot, replace(before, lineups=lineups))


@action("Change condition")
def remove_condition(db: Session, chosen: ConditionalPart, *, keep_item: bool = False) -> None:
    """Withdraw an instruction together with its condition. With `keep_item` it stays, and always counts."""
    before = _conditions(db, chosen.club_id, chosen.section)
    left = SectionConditions(
        {key: each for key, each in before.items.items() if key != chosen.part},
        tuple(each for each in before.lineups if each != chosen.part),
        tuple(each for each in before.substitutes if each != chosen.part),
    )
    if left == before:
        raise Refusal(_("This entry no longer exists."))
    _store(db, chosen.club_id, chosen.section, left)
    if chosen.is_item and not keep_item:
        round_id, kind = require_open_round(db).id, ORDER_KINDS[chosen.section]
        value = getattr(stored_order(db, round_id, chosen.club_id), kind.section)
        if others := [part for key, part in items_of(value).items() if key != chosen.part]:
            store_order(db, round_id, chosen.club_id, Order().with_kinds({kind: sum(others, ())}))
        else:
            drop_section(db, round_id, chosen.club_id, kind.section)
