"""Removes from a manager's dice log whatever would reveal the other club's line-up."""

from collections.abc import Iterable
from dataclasses import replace

from engine.match.record import Match
from engine.match.rolls import Purpose, Roll
from engine.match.setup import MatchSetup, Side
from model.matches.roll_text import HIDDEN

# These rolls are made for each player of a row or team, so they would list the line-up.
_ROLLED_FOR_EVERY_PLAYER = (
    Purpose.MOVE_LOT, Purpose.SHOOTER, Purpose.SHOOTER_LOT, Purpose.TAKER, Purpose.TAKER_LOT,
    Purpose.ORDER, Purpose.ORDER_LOT,
)  # fmt: skip


def rolls_for(viewer: Side, rolls: Iterable[Roll]) -> list[Roll]:
    return [roll for roll in rolls if not _reveals_opponent(roll, viewer)]


def _reveals_opponent(roll: Roll, viewer: Side) -> bool:
    if roll.side == viewer:
        return roll.purpose == Purpose.PENALTY  # Their number equals the other club's hardness.
    if roll.purpose == Purpose.CARD:
        return not roll.hit and roll.value > roll.second
    return roll.purpose in _ROLLED_FOR_EVERY_PLAYER


def setup_for(viewer: Side, setup: MatchSetup, match: Match) -> MatchSetup:
    """Hide the names of the other club's players, except those that the public report may name."""
    known = {player for event in match.events for player in (event.player, event.taker)}
    known |= {kick.player for kick in match.shootout.kicks} if match.shootout else set()
    team = setup.team(viewer.other)
    squad = tuple(player if player.id in known else replace(player, name=HIDDEN) for player in team.squad)
    masked = replace(team, squad=squad)
    return replace(setup, away=masked) if viewer is Side.HOME else replace(setup, home=masked)
