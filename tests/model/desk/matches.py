"""Helpers that play matches at the dice desk with given rolls."""

from engine.match.rolls import Purpose
from engine.match.setup import MatchKind
from model.competitions.fixtures import round_fixtures
from model.desk.actions import enter_roll, finish_on_desk, move_on_desk
from model.desk.position import DeskMove
from model.desk.queries import open_desk
from model.league.calendar import open_round
from model.rounds.close import play_round


def first_fixture(league, kind=MatchKind.LEAGUE):
    return next(each for each in round_fixtures(league, open_round(league).id) if each.kind == kind)


def due(league, fixture):
    return open_desk(league, fixture.id).position.now.next_roll


def throw_to_the_end(league, fixture, kinds, number):
    """Play a match to its end. `number(roll)` is what the GM's die shows for each roll of these kinds."""
    with league.step("Evaluate match"):
        move_on_desk(league, fixture.id, DeskMove.ROLL, kinds)
        while roll := due(league, fixture):
            enter_roll(league, fixture.id, number(roll), kinds)
        finish_on_desk(league, fixture.id)


def cup_replay(league):
    """Play a goalless first cup match, close the round, and return the replay."""
    throw_to_the_end(league, first_fixture(league, MatchKind.CUP), ["shots"], lambda roll: 1)
    play_round(league)
    return first_fixture(league, MatchKind.CUP_REPLAY)


def visitors_miss(roll):
    """Give the rolls for a goalless match, a shootout in which only the home side scores, and a Hoeneß flag."""
    return roll.sides if roll.purpose in (Purpose.KICK, Purpose.KICK_KEEPER) and roll.side == "home" else 1
