import pytest

from model.history.player import player_history
from model.history.search import NameIndex, name_index, player_ids, player_lines

NAMES = [
    "Jan Müller", "Udo Mueller", "Manuel Weiß", "Łukasz Żółć", "Erik Håland", "Đorđe O’Neil", "Han Ji-ho",
    "Jo Obermüller", "İlkay 50%_",
]  # fmt: skip
MULLERS = ["Jan Müller", "Udo Mueller", "Jo Obermüller"]


def found(typed):
    return [NAMES[n] for n in NameIndex(list(enumerate(NAMES))).find(typed)]


@pytest.mark.parametrize("typed", ["müller", "MUELLER", "Muller", "mu\u0308ller"])
def test_an_umlaut_is_found_however_either_side_spells_it(typed):
    assert sorted(found(typed)) == sorted(MULLERS)
    assert found(typed)[-1] == "Jo Obermüller"


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("weiss", "Manuel Weiß"), ("nuel", "Manuel Weiß"), ("zolc luk", "Łukasz Żółć"), ("haaland", "Erik Håland"),
        ("djordje", "Đorđe O’Neil"), ("o'neil", "Đorđe O’Neil"), ("oneil", "Đorđe O’Neil"), ("ji ho", "Han Ji-ho"),
        ("Müller, Jan", "Jan Müller"), ("ilkay", "İlkay 50%_"), ("%", "İlkay 50%_"),
    ],
)  # fmt: skip
def test_accents_signs_and_the_order_of_words_do_not_matter(typed, name):
    assert found(typed) == [name]


def test_every_beginning_of_a_name_finds_the_player():
    for typed in ("jan mueller", "Jan Müller"):
        assert all("Jan Müller" in found(typed[:n]) for n in range(1, len(typed) + 1))


def test_a_former_player_is_found_with_his_last_club_and_his_totals(third_season):
    lines = player_lines(third_season, player_ids(third_season, former=True))
    line = max(lines, key=lambda each: each.matches)
    history = player_history(third_season, line.id)
    assert line.id in name_index(third_season).find(line.name)
    assert line.id not in player_ids(third_season)
    assert (line.matches, line.goals) == history.career[:2]
    assert line.club_id == history.seasons[-1].clubs[-1].id
