from dataclasses import replace
from itertools import takewhile

import pytest
from sqlmodel import select

from engine.match.record import Outcome, Play
from engine.match.setup import Side
from model import tables as t
from model.competitions.fixtures import season_fixtures
from model.errors import Refusal
from model.history.player import player_history
from model.league.journal import journal
from model.matches.editing import add_card, correct_event, remove_card
from model.matches.evaluate import evaluate_round
from model.matches.records import played_match, played_matches
from model.rounds.check_file import check_league
from model.rounds.close import close_round, reopen_round
from resources.i18n import in_language
from tests.model.closing.steps import fact


def first_goal(league, season=None):
    for played in played_matches(league, [each.id for each in season_fixtures(league, season)]):
        for event in played.match.events:
            if event.outcome == Outcome.GOAL and event.minute <= 90:
                return played, event
    raise AssertionError("the sample has no goal")


def bystander(played, side):
    """Return a player who appears in no event of the match."""
    named = {event.player for event in played.match.events}
    return next(each.player for each in played.match.team(side).players if each.player not in named)


def cards(league, played, player):
    events = played_match(league, played.fixture.id).match.events
    return [event for event in events if event.player == player and event.play == Play.CARD]


@pytest.fixture
def goal(league):
    evaluate_round(league)
    return first_goal(league)


def test_a_goal_of_an_ended_season_gets_another_scorer_in_one_undo_step(make_league):
    league = make_league(4, seasons=1)
    played, event = first_goal(league, 1)
    other, replayed = bystander(played, event.side), check_league(league).replayed

    def goals():
        return [player_history(league, each).career.goals for each in (event.player, other)]

    before = goals()
    correct_event(league, played.fixture.id, event, other, (1, 0), False, "see the letter")
    now = played_match(league, played.fixture.id)
    assert now.edited
    first_minute = takewhile(lambda each: each.minute == 1, now.match.events)
    assert (other, Outcome.GOAL) in [(each.player, each.outcome) for each in first_minute]
    assert goals() == [before[0] - 1, before[1] + 1]
    assert (check_league(league).faults, check_league(league).replayed) == ([], replayed - 1)
    assert journal(league)[-1].note == "see the letter"
    assert f"{event.clock}′ → Goal, " in journal(league)[-1].text
    with in_language("de"):
        assert "→ Tor, " in journal(league)[-1].text
    league.undo()
    assert (played_match(league, played.fixture.id), goals()) == (played, before)
    assert (check_league(league).faults, check_league(league).replayed) == ([], replayed)


def test_check_still_compares_an_edited_match_with_its_appearances(league, goal):
    played, event = goal
    player = bystander(played, event.side)
    add_card(league, played.fixture.id, event.side, player, (5, 0), False, "why")
    with league.step("Edit player") as db:
        db.exec(
            select(t.Appearance).filter_by(fixture_id=played.fixture.id, player_id=player)
        ).one().yellow = 0
    assert "appearances differ" in check_league(league).faults[0]


def test_a_second_yellow_takes_the_place_of_the_first_and_gives_it_back(league, goal):
    played, _event = goal
    fixture, player = played.fixture.id, bystander(played, Side.AWAY)
    for minute in (60, 20):
        add_card(league, fixture, Side.AWAY, player, (minute, 0), False, "why")
    (second,) = cards(league, played, player)
    assert (second.outcome, second.minute, second.booked) == (Outcome.SECOND_YELLOW, 60, 20)
    correct_event(league, fixture, second, player, (60, 0), True, "it was a straight red")
    yellow, red = cards(league, played, player)
    assert (yellow.outcome, yellow.minute, red.outcome) == (Outcome.YELLOW, 20, Outcome.RED)
    league.undo()
    remove_card(league, fixture, second, "why")
    assert cards(league, played, player) == [yellow]
    assert check_league(league).faults == []


def test_a_card_brings_a_ban_only_while_its_round_is_open(league, goal):
    played, _event = goal
    fixture, player = played.fixture.id, bystander(played, Side.HOME)
    add_card(league, fixture, Side.HOME, player, (88, 0), True, "why")
    close_round(league)
    banned = fact(league, player, "banned")
    remove_card(league, fixture, cards(league, played, player)[0], "why")
    assert fact(league, player, "banned") == banned > 0
    reopen_round(league)
    close_round(league)
    assert fact(league, player, "banned") == 0


def test_what_cannot_have_happened_is_refused_and_changes_nothing(league, goal):
    played, event = goal
    fixture, clock, lines = played.fixture.id, (event.minute, event.stoppage), len(journal(league))
    for arguments, reason in (
        ((event, bystander(played, event.side.other), clock, False, "why"), "did not play for"),
        ((event, event.player, (91, 0), False, "why"), "minute"),
        ((event, event.player, (40, 2), False, "why"), r"no minute 40\+2"),
        ((event, bystander(played, event.side), clock, False, " "), "note"),
        ((replace(event, minute=0), event.player, clock, False, "why"), "changed meanwhile"),
    ):
        with pytest.raises(Refusal, match=reason):
            correct_event(league, fixture, *arguments)
    with pytest.raises(Refusal, match="still playing"):
        add_card(league, fixture, event.side, event.player, (event.minute - 1, 0), True, "why")
    with pytest.raises(Refusal, match="Only a card"):
        remove_card(league, fixture, event, "why")
    correct_event(league, fixture, event, event.player, clock, False, "no change")
    assert (played_match(league, fixture), len(journal(league))) == (played, lines)
