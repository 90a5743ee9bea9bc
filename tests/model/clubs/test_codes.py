import re
from dataclasses import replace

import pytest

from model.clubs.clubs import club, edit_club
from model.clubs.codes import club_codes, clubs_with_code_in, renew_code
from model.ledger.changes import round_changes
from model.rounds.close import play_round


def test_every_club_has_a_code_of_its_own_that_depends_on_the_leagues_secret(make_league):
    codes, others = club_codes(make_league(4, seed=1)), club_codes(make_league(4, seed=2))
    assert all(re.fullmatch(r"[A-Z\d]{4}-[A-Z\d]{4}", code) for code in codes.values())
    assert len({*codes.values(), *others.values()}) == 8


def test_a_code_outlasts_rounds_a_new_club_name_and_a_new_address(league):
    before = club_codes(league)
    play_round(league)
    edit_club(league, 1, name="Neu 09", manager=replace(club(league, 1).manager, email="neu@example.org"))
    assert club_codes(league) == before


@pytest.mark.parametrize(
    "change",
    [
        renew_code,
        lambda league, id_: edit_club(league, id_, manager=replace(club(league, id_).manager, name="Eva")),
    ],
)
def test_renewing_and_a_new_manager_change_that_clubs_code_alone(league, change):
    before = club_codes(league)
    change(league, 2)
    assert [club_id for club_id, code in club_codes(league).items() if code != before[club_id]] == [2]
    assert round_changes(league, 1) == []
    league.undo()
    assert club_codes(league) == before


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Code: K7MX-4PDW", [1]),
        ("> code: k7mx4pdw.", [1]),
        ("Zug TTTT K7MX 4PDW", [1]),
        ("_K7MX–4PDW_ und CCCC-DDDD", [1, 2]),
        ("Code: K7MX-4PDX", []),
        ("XK7MX-4PDW K7MX-4PDWW", []),
    ],
)
def test_a_code_is_found_however_it_is_typed_but_only_whole(text, found):
    assert clubs_with_code_in(text, {1: "K7MX-4PDW", 2: "CCCC-DDDD"}) == found
