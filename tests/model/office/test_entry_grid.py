import pytest

from model.clubs.books import Account, balances
from model.clubs.clubs import club
from model.clubs.squads import edit_player, squad
from model.errors import Refusal
from model.matches.evaluate import evaluate_round
from model.office.entry_grid import CellEntry, enter_cells, entry_grid
from model.office.entry_grid_paste import pasted_entries
from model.rounds.close import play_round
from model.rounds.previews import closing_preview
from tests.model.closing.steps import a_player, cash, fact

ENTERED = dict.fromkeys(("cards", "injuries", "doping", "training", "money"), "entered")


@pytest.fixture
def league(make_league):
    return make_league(4, cup=False, **ENTERED)


def filled_cells(league):
    rows = entry_grid(league).rows
    return {
        (row.player.id if row.player else row.club, key): text
        for row in rows
        for key, text in row.cells.items()
        if text
    }


def paste(league, text, column=None, from_row=0):
    grid = entry_grid(league)
    at = None if column is None else [each.key for each in grid.columns].index(column)
    enter_cells(league, pasted_entries(grid, text, grid.rows[from_row:], at))


def test_the_grid_has_columns_only_for_what_the_gm_enters(make_league):
    assert entry_grid(make_league(4)).columns == ()


def test_entered_figures_replace_the_programs_own(league):
    star, before = a_player(league, 1), cash(league, 1)
    own = {"injury": "3", "doping-ban": "6", "levels": "-1"}
    enter_cells(league, [CellEntry(1, star.id, key, text) for key, text in own.items()])
    clubs = {"cash": "-1.200 kKj", "half_wp": "2,5", "popularity": "+7"}
    enter_cells(league, [CellEntry(1, None, key, text) for key, text in clubs.items()])
    play_round(league)
    assert [fact(league, star, name) for name in ("injured", "banned", "level")] == [3, 6, star.level - 1]
    assert [balances(league, account)[1] for account in Account] == [before - 1200, 5, 7]
    assert filled_cells(league) == {}


def test_cards_are_read_in_both_languages_and_locked_by_the_result(league):
    keeper, reserve = squad(league, 1)[:2]
    enter_cells(league, [CellEntry(1, keeper.id, "matchday 1", "gelb 23, R67")])
    enter_cells(league, [CellEntry(1, reserve.id, "matchday 2", "y")])
    assert filled_cells(league)[keeper.id, "matchday 1"] == "Y23 R67"
    assert 1 <= int(filled_cells(league)[reserve.id, "matchday 2"][1:]) <= 90
    evaluate_round(league)
    assert closing_preview(league).warnings == (f"A card was entered for {reserve.name}, who did not play.",)
    with pytest.raises(Refusal, match="Reopen it"):
        enter_cells(league, [CellEntry(1, keeper.id, "matchday 1", "")])


@pytest.mark.parametrize(
    ("key", "text"),
    [("injury", "-1"), ("injury", "two"), ("cash", "5"), ("matchday 1", "1"), ("matchday 1", "R121")],
)
def test_one_bad_cell_is_named_and_nothing_is_entered(league, key, text):
    star = a_player(league, 1)
    with pytest.raises(Refusal, match=star.name):
        enter_cells(league, [CellEntry(1, None, "cash", "50"), CellEntry(1, star.id, key, text)])
    assert filled_cells(league) == {}


def test_bare_cells_fill_the_grid_from_the_cursor(league):
    first, _second, third = (row.player.id for row in entry_grid(league).rows[1:4])
    paste(league, "1\t\r\n\r\n2\t6\r\n", "injury", from_row=1)
    assert filled_cells(league) == {
        (first, "injury"): "1",
        (third, "injury"): "2",
        (third, "doping-ban"): "6",
    }
    with pytest.raises(Refusal, match="beyond the grid"):
        paste(league, "1\t2\t3", "cash")


def test_named_lines_find_their_rows(league):
    star, other, name = a_player(league, 3), a_player(league, 2), club(league, 2).name
    paste(league, f"{star.name.split()[-1].upper()}\t2\n{name}\t{other.name}\t4\n", "injury")
    paste(league, f"{name}\t-1,5\t300")
    expected = {
        (star.id, "injury"): "2",
        (other.id, "injury"): "4",
        (name, "half_wp"): "−1.5",
        (name, "cash"): "300",
    }
    assert filled_cells(league) == expected


def test_headings_say_which_column_is_which(league):
    star, name = a_player(league, 3), club(league, 3).name
    paste(
        league,
        f"kKj\tMy formula\tSpieler\tVerein\tInjury\n\t0.73\t{star.name}\t{name}\t1\n80\t\t\t{name}\t\n",
    )
    assert filled_cells(league) == {(star.id, "injury"): "1", (name, "cash"): "80"}


def test_an_unknown_or_ambiguous_name_is_never_guessed_at(league):
    for club_id in (1, 2):
        edit_player(league, a_player(league, club_id).id, {"name": "Jan Zwilling"})
    with pytest.raises(
        Refusal, match=r'(?s)Line 1: "Zwilling" could be.*Line 2: There is no row for "Nobody"'
    ):
        paste(league, "Zwilling\t1\nNobody\t2", "injury")
