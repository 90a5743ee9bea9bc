from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.dice import Dice
from engine.match.levels import may_play
from engine.match.play import has_shootout, play_match, play_until
from engine.match.record import Outcome
from engine.match.setup import Lineup, MatchKind, MatchSetup, Side, Team
from engine.players import Player, Row
from engine.rules.match import MatchRules
from tests.engine.match.scripted import AWAY, RULES, UNITED, Script, team, visitors, with_lineup

SETUP = MatchSetup(MatchKind.CUP_REPLAY, team(S=[9, 9, 9], hardness={"M": 4}), visitors(hardness={"V": 6}))


def test_a_seed_gives_the_same_match_on_every_machine():
    match, rolls = play_match(SETUP, RULES, Dice("1976"))
    assert (match.home.goals, match.away.goals, len(rolls), sum(roll.value for roll in rolls)) == (
        5,
        1,
        90,
        101494,
    )


def test_a_hand_roll_replaces_one_die_and_is_marked():
    _match, rolls = play_match(SETUP, RULES, Dice("1"))
    _match, changed = play_match(SETUP, RULES, Dice("1"), {"time/stoppage/W100": 77, "never/asked/W6": 3})
    assert [(roll.key, roll.value) for roll in changed if roll.by_hand] == [("time/stoppage/W100", 77)]
    assert changed[:20] == rolls[:20]


@pytest.mark.parametrize("value", [0, 101])
def test_a_hand_roll_that_the_die_cannot_show_is_an_error(value):
    with pytest.raises(ValueError, match=f"cannot show {value}"):
        play_match(SETUP, RULES, Dice("1"), {"time/stoppage/W100": value})


def test_correcting_a_lineup_leaves_the_other_rolls_as_they_were():
    corrected = MatchSetup(SETUP.kind, with_lineup(SETUP.home, home={Row.S: 2}), SETUP.away)
    before, after = ({r.key: r.value for r in play_match(s, RULES, Dice("2"))[1]} for s in (SETUP, corrected))
    shared = before.keys() & after.keys()
    assert len(shared) > 30
    assert all(before[key] == after[key] for key in shared)


def test_a_match_can_be_stopped_before_any_roll():
    setup = MatchSetup(MatchKind.CUP_REPLAY, team(V=[6], M=[6] * 5, hardness={"M": 1}), visitors())
    dice = Script({"*/keeper/*": 1, "shootout/home/1/kick/*": 1})
    match, rolls = play_match(setup, RULES, dice)
    shown = 0
    for stop in range(0, len(rolls), 3):
        progress = play_until(setup, RULES, dice, {}, stop)
        assert (progress.rolls, progress.next_roll) == (rolls[:stop], rolls[stop])
        assert progress.match.events == match.events[: len(progress.match.events)]
        assert len(progress.match.events) + len(progress.kicks) >= shown
        shown = len(progress.match.events) + len(progress.kicks)
    end = play_until(setup, RULES, dice, {}, len(rolls))
    assert (end.match, end.next_roll, end.kicks) == (match, None, match.shootout.kicks)
    assert end.takers == match.shootout.takers


def teams(first_id):
    ids = st.integers(first_id, first_id + 18)
    by_row = st.dictionaries(st.sampled_from(Row), st.integers(-1, 9))
    rows = st.sampled_from(["T", "A", "V", "M", "S", "VM", "MS", "VMS"])
    player = st.tuples(
        rows, st.integers(0, 1), st.sampled_from([0, 0, 3, 7, 12]), st.sampled_from([0, 0, 0, 1])
    )
    squads = st.integers(0, 18).flatmap(lambda size: st.lists(player, min_size=size, max_size=size))
    lineups = st.builds(
        Lineup,
        st.lists(st.tuples(st.sampled_from(Row), ids), max_size=16).map(tuple),
        by_row,
        by_row,
        captain=ids,
        specialists=st.lists(ids, max_size=4).map(tuple),
    )
    players = squads.map(lambda squad: tuple(Player(n, "", *data) for n, data in enumerate(squad, first_id)))
    return st.builds(Team, st.just(""), players, lineups)


@settings(max_examples=80, deadline=None, derandomize=True, database=None)
@given(st.sampled_from(MatchKind), teams(1), teams(AWAY), st.sampled_from([RULES, UNITED]))
def test_any_order_gives_a_legal_match(kind, home, away, rules):
    setup = MatchSetup(kind, home, away)
    match, rolls = play_match(setup, rules, Dice("any"))
    assert len({roll.key for roll in rolls}) == len(rolls)
    assert match.winner or not has_shootout(kind, rules)
    for side in Side:
        record, squad = match.team(side), {player.id: player for player in setup.team(side).squad}
        rows = Counter(fielded.row for fielded in record.players)
        assert max(rows[Row.T], rows[Row.A]) <= 1
        assert all(squad[f.player].available and may_play(squad[f.player], f.row) for f in record.players)
        able = sum(
            p.available and p.rows != "T" and (p.rows, p.is_new_talent) != ("A", True) for p in squad.values()
        )
        assert min(able, 10) <= rows.total() - rows[Row.T] <= 10
        assert record.total_hardness <= 10
        goals = [event for event in match.events if event.side == side and event.outcome == Outcome.GOAL]
        assert match.forfeit or len(goals) == record.goals


def extremes(field):
    bounds = [getattr(bound, "ge", getattr(bound, "le", None)) for bound in field.metadata]
    return st.booleans() if field.annotation is bool else st.sampled_from([field.default, *bounds])


@given(st.fixed_dictionaries({key: extremes(field) for key, field in MatchRules.model_fields.items()}))
def test_any_allowed_settings_find_a_winner(values):
    match, rolls = play_match(SETUP, MatchRules(**values), Dice("extreme"))
    assert match.winner is not None
    assert len({roll.key for roll in rolls}) == len(rolls)
