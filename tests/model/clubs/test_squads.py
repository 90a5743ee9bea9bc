import pytest

from model.clubs.clubs import Contact, club, edit_club
from model.clubs.squads import add_player, edit_player, player_view, remove_player, reorder_squad, squad
from model.errors import Refusal
from model.league.journal import journal
from model.matches.evaluate import evaluate_round
from resources.i18n import in_language


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"level": 100}, "Level must be from 0 to 99"),
        ({"rows": "TV"}, "no player's rows"),
        ({"name": " "}, "must not be empty"),
    ],
)
def test_a_bad_fact_is_refused_by_name(league, changes, reason):
    with pytest.raises(Refusal, match=reason):
        edit_player(league, 1, changes)


def test_once_play_has_begun_an_edit_needs_a_note_and_its_figures_stay_secret(league):
    evaluate_round(league)
    with pytest.raises(Refusal, match="Write a note"):
        edit_player(league, 1, {"level": 42})
    edit_player(league, 1, {"level": 42}, "typing error")
    with in_language("de"):
        (line,) = journal(league)
    assert line.text.endswith("korrigiert: Stufe.")
    assert "42" in line.secret
    assert line.note == "typing error"


def test_the_gm_sets_and_clears_the_hoeness_flag(league):
    evaluate_round(league)
    for flag in (True, False):
        edit_player(league, 1, {"hoeness": flag}, "from the old books")
        assert player_view(league, 1).player.hoeness is flag
    assert len(journal(league)) == 2


def test_two_players_of_a_squad_cannot_have_the_same_name(league):
    add_player(league, 1, "Jan Müller", "mv", 1, 5)
    assert squad(league, 1)[-1].data == "VM I 5"
    with pytest.raises(Refusal, match="could not tell them apart"):
        add_player(league, 1, "jan muller", "S", 1, 5)


def test_a_removed_player_leaves_the_squad_and_the_rest_can_be_reordered(league):
    first, *rest = (player.id for player in squad(league, 1))
    remove_player(league, first)
    reorder_squad(league, 1, rest[::-1])
    assert [player.id for player in squad(league, 1)] == rest[::-1]


def test_a_club_needs_its_own_name_and_a_real_address(league):
    with pytest.raises(Refusal, match="already a club"):
        edit_club(league, 1, name=club(league, 2).name.upper())
    with pytest.raises(Refusal, match="not an e-mail address"):
        edit_club(league, 1, manager=Contact("Ute", "ute@example.org\nBcc: all@example.org"))
