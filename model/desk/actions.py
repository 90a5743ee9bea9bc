"""The GM's actions at the dice desk. Each is stored at once, so a half-played match can be finished days later."""

from collections.abc import Collection
from dataclasses import replace

from sqlmodel import Session, select

from engine.match.rolls import Roll
from model import tables as t
from model.desk.position import DeskMove, DeskPosition
from model.desk.queries import position_of
from model.errors import Refusal
from model.matches.evaluate import evaluate_match, prepare_match
from model.matches.prepared import PreparedMatch
from model.matches.shown_rolls import remember_rolls
from model.store.league_file import action
from model.store.undo import MergeableStepName
from resources.i18n import N_, _

# Consecutive rolls in one match make one undo step. Otherwise a single match would fill the whole undo history.
_ROLLING = MergeableStepName(N_("Roll at the dice desk"))


def _store_move(
    db: Session, match: PreparedMatch, position: DeskPosition, move: DeskMove, kinds: Collection[str]
) -> None:
    fixture = db.get_one(t.Fixture, match.fixture.id)
    fixture.on_desk, fixture.desk_step = True, position.step_after(move, kinds)
    remember_rolls(db, match, position.all_rolls[: fixture.desk_step])


def _next_roll(position: DeskPosition) -> Roll:
    if position.now.next_roll is None:
        raise Refusal(_("The match is over: there is nothing left to roll."))
    return position.now.next_roll


def _stored_hand_roll(db: Session, fixture_id: int, key: str) -> t.HandRoll | None:
    return db.exec(
        select(t.HandRoll).where(t.HandRoll.fixture_id == fixture_id, t.HandRoll.key == key)
    ).first()


@action(_ROLLING)
def move_on_desk(db: Session, fixture_id: int, move: DeskMove, kinds: Collection[str] = ()) -> None:
    """Move forwards or backwards in a match.

    The program makes the rolls that are skipped, unless the GM has thrown them before. Going back deletes none of
    his rolls.
    """
    match = prepare_match(db, fixture_id)
    _store_move(db, match, position_of(db, match), move, kinds)


@action(_ROLLING)
def enter_roll(db: Session, fixture_id: int, value: int, kinds: Collection[str] = ()) -> None:
    """Store the number that the GM threw with his own die for the next roll, and move on."""
    match = prepare_match(db, fixture_id)
    position = position_of(db, match)
    roll = _next_roll(position)
    if not 1 <= value <= roll.sides:
        raise Refusal(_("A W{sides} cannot show {value}. Enter 1 to {sides}.", sides=roll.sides, value=value))
    stored = _stored_hand_roll(db, fixture_id, roll.key) or t.HandRoll(
        fixture_id=fixture_id, key=roll.key, value=value
    )
    stored.value = value
    db.add(stored)
    _store_move(db, match, replace(position, hand={**position.hand, roll.key: value}), DeskMove.ROLL, kinds)


@action(_ROLLING)
def withdraw_roll(db: Session, fixture_id: int, kinds: Collection[str] = ()) -> None:
    """Let the program make the roll that is due, although the GM has thrown it before."""
    match = prepare_match(db, fixture_id)
    position = position_of(db, match)
    key = _next_roll(position).key
    if stored := _stored_hand_roll(db, fixture_id, key):
        db.delete(stored)
    hand = {other: value for other, value in position.hand.items() if other != key}
    _store_move(db, match, replace(position, hand=hand), DeskMove.ROLL, kinds)


@action("Evaluate match")
def finish_on_desk(db: Session, fixture_id: int) -> None:
    """Play the match to its end and store the result. If it is reopened, the desk starts from its first roll."""
    move_on_desk(db, fixture_id, DeskMove.END)
    evaluate_match(db, fixture_id)
    db.get_one(t.Fixture, fixture_id).desk_step = 0
