from hypothesis import given
from hypothesis import strategies as st

from engine.match.record import TeamRecord
from engine.match.setup import Lineup
from engine.players import Row
from gui.shared.lineup_editor.edits import with_player, with_specialist, without_player

RECORD = TeamRecord((), {}, {}, None, (7, 8, 9), (), (), 0)


@given(
    st.lists(st.tuples(st.integers(1, 8), st.sampled_from(Row), st.none() | st.integers(0, 9)), max_size=25)
)
def test_no_edit_names_a_player_twice_or_two_for_one_place(steps):
    lineup = Lineup()
    for player, row, on in steps:
        places = [place for place, named in enumerate(lineup.players) if named[0] == row]
        lineup = with_player(
            lineup, player, row, places[on % len(places)] if places and on is not None else None
        )
        assert player in lineup.in_row(row)
        assert len({named[1] for named in lineup.players}) == len(lineup.players)
        assert max(len(lineup.in_row(Row.T)), len(lineup.in_row(Row.A))) <= 1


def test_the_third_specialist_can_be_named_alone():
    assert with_specialist(Lineup(), RECORD, 2, 7).specialists == (8, 9, 7)


def test_naming_a_specialist_for_another_place_swaps_the_two():
    assert with_specialist(Lineup(specialists=(1, 2, 3)), RECORD, 0, 3).specialists == (3, 2, 1)


def test_a_benched_player_is_no_longer_doped():
    assert without_player(Lineup(((Row.S, 1), (Row.S, 2)), doped=(1, 2)), 1).doped == (2,)
