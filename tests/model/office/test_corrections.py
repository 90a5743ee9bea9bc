from dataclasses import replace

import pytest

from model.closing.talents import talents_left
from model.clubs.clubs import club
from model.clubs.squads import edit_player, reinstate_player, squad
from model.competitions.standings import league_tables
from model.errors import Refusal
from model.league.journal import journal
from model.ledger.accounts import ledger
from model.market.actions import sell_player
from model.office.corrections import (
    ClubCounters,
    WonTitle,
    club_counters,
    correct_counters,
    correct_name,
    remove_title,
    season_names,
    set_title,
    won_titles,
)
from model.rounds.close import play_round
from tests.model.closing.steps import a_player, a_talent, fact


@pytest.fixture
def second_season(make_league):
    return make_league(2, seasons=1, cup=False)


def test_a_clubs_figures_are_set_by_booking_the_differences(league):
    play_round(league)
    before, wanted = club_counters(league, 1), ClubCounters(-30, 5, 12, 0, 1)
    assert (before.nmr, before.talents_used) == (1, 4)
    with pytest.raises(Refusal, match="Write a note"):
        correct_counters(league, 1, replace(before, nmr=0), "")
    correct_counters(league, 1, wanted, "Lost in the post")
    assert (club_counters(league, 1), talents_left(league)[1]) == (wanted, 3)
    assert (-30 - before.cash, "Lost in the post") in [(line.amount, line.note) for line in ledger(league, 1)]
    assert any("NMR this season: 1 → 0" in line.text for line in journal(league))
    league.undo()
    assert club_counters(league, 1) == before


def test_titles_are_added_passed_on_and_removed(second_season):
    league = second_season
    (won,) = won_titles(league)
    other = 3 - won.club_id
    with pytest.raises(Refusal, match="has this title already"):
        set_title(league, replace(won, id=None, club_id=other), "Twice")
    with pytest.raises(Refusal, match="not over yet"):
        set_title(league, replace(won, season=2), "Early")
    set_title(league, replace(won, club_id=other), "Bribery")
    set_title(league, WonTitle(None, 1, "cup", "ignored", None, "Long Gone"), "From the old zine")
    assert [(each.club, each.division) for each in won_titles(league)] == [
        (club(league, other).name, won.division),
        ("Long Gone", ""),
    ]
    remove_title(league, won.id, "No champion")
    assert [each.kind for each in won_titles(league)] == ["cup"]
    assert [line.note for line in journal(league)][-3:] == ["Bribery", "From the old zine", "No champion"]


def test_a_corrected_name_holds_for_its_season_and_its_titles_only(second_season):
    league = second_season
    (won,), today = won_titles(league), season_names(league)
    division, *entries = season_names(league, 1)
    winner, loser = sorted(entries, key=lambda each: each.name != won.club)
    with pytest.raises(Refusal, match="already"):
        correct_name(league, replace(winner, name=loser.name), "Twins")
    correct_name(league, replace(division, name="Oberhaus"), "Typo")
    correct_name(league, replace(winner, name="Alte Herren", manager="Eva Alt"), "Typo")
    assert won_titles(league) == [replace(won, division="Oberhaus", club="Alte Herren")]
    assert (league_tables(league, 1)[0].name, season_names(league)) == ("Oberhaus", today)
    correct_name(league, replace(today[1], name="Junge Wilde"), "Sponsor")
    assert "Junge Wilde" in [club(league, each).name for each in (1, 2)]


def test_a_player_who_left_can_be_brought_back(league):
    player = a_player(league, 1)
    with pytest.raises(Refusal, match="has not left"):
        reinstate_player(league, player.id, 2, 3, "Too soon")
    sell_player(league, player.id)
    reinstate_player(league, player.id, 2, 3, "Homesick")
    assert squad(league, 2)[-1] == replace(player, level=3)


def test_closing_does_not_give_back_a_row_or_a_first_level_that_the_gm_took_away(league):
    player = a_player(league, 1, "V")
    talent = a_talent(league, 1)
    edit_player(league, player.id, {"rows": "VS", "matches_s": 6})
    edit_player(league, talent.id, {"level": 2, "talent_matches": 6})
    edit_player(league, player.id, {"rows": "V", "matches_s": 6})
    edit_player(league, talent.id, {"level": 0})
    play_round(league)
    assert (fact(league, player, "rows"), fact(league, talent, "level")) == ("V", 0)
