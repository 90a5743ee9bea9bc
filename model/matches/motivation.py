"""Shares out what is left of a trainer's motivation among the matches of a round (H4)."""

from collections.abc import Callable, Sequence

from sqlmodel import Session

from engine.match.setup import Lineup
from engine.players import FIELD_ROWS
from model.competitions.fixtures import FixtureView
from model.league.settings import current_rules
from model.matches.records import played_matches


def motivation_allowance(
    db: Session,
    fixture: FixtureView,
    club_id: int,
    left: int,
    fixtures: Sequence[FixtureView],
    lineup_for: Callable[[FixtureView], Lineup],
) -> int:
    """The points that a club may use in one of the open round's `fixtures`, of those `left` before the round.

    Its played matches have used theirs. Its earlier matches that are still to be played come first, and
    `lineup_for` gives the line-up of each.
    """
    most = current_rules(db).motivation_per_match
    own = [each for each in fixtures if club_id in (each.home.id, each.away.id)]
    if left >= most * len(own):
        return most
    done = [each.id for each in own if each.result and each.id != fixture.id]
    for played in played_matches(db, done) if done else ():
        left -= sum(played.match.team(played.fixture.side_of(club_id)).motivation.values())
    for earlier in own[: [each.id for each in own].index(fixture.id)]:
        if not earlier.result:
            ordered = lineup_for(earlier).motivation
            left -= min(sum(ordered.get(row, 0) for row in FIELD_ROWS), most)
    return min(max(left, 0), most)
