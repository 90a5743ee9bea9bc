from dataclasses import replace

import pytest
from sqlmodel import select

from engine.club.ageing import aged
from engine.players import Row
from engine.rules import Rules
from model import tables as t
from model.closing.talents import discover_talent, talents_left
from model.clubs.clubs import Contact, club, clubs
from model.clubs.squads import edit_player, player_view, squad
from model.competitions.standings import league_tables
from model.errors import Refusal
from model.founding.squad_budget import budget_faults
from model.league.calendar import open_round
from model.league.journal import journal
from model.rounds.next_season import NextClub, NextDivision, proposed_plan
from model.rounds.previews import season_preview
from model.rounds.season_end import end_season
from tests.model.closing.steps import a_player, fact, play_out, texts
from tests.rows import all_rows


@pytest.fixture
def league(make_league):
    """Two divisions of three clubs, with all rounds of the season closed."""
    league = make_league(3, 3, rounds=2, relegated_directly=1, relegation_ties=0)
    play_out(league)
    return league


def members(table):
    return [line.club.id for line in table.lines]


def test_a_season_cannot_end_while_a_round_is_open(make_league):
    with pytest.raises(Refusal, match="round 1 is open"):
        end_season(make_league(4))


def test_ending_a_season_records_titles_promotes_and_ages_in_one_undo_step(league):
    star = a_player(league, 1)
    edit_player(league, star.id, {"age": 1, "banned": 2, "injured": 3, "discipline": 8, "trained": 3}, "Test")
    upper, lower = map(members, league_tables(league))
    players, before = squad(league, 1), all_rows(league.path)
    assert end_season(league) == open_round(league).season == 2
    assert set(members(league_tables(league)[0])) == {*upper[:2], lower[0]}
    assert texts(league, lower[0], "promoted") == ["Promoted to First Division"]
    with league.read() as db:
        honours = {each.title: each.club_id for each in db.exec(select(t.Honour))}
    assert (honours["champion"], honours["division"], len(honours)) == (upper[0], lower[0], 3)
    older = [aged(player, Rules()) for player in players]
    assert list(squad(league, 1)) == [player for player in older if player.level]
    assert {player_view(league, player.id).status for player in older if not player.level} == {"retired"}
    assert [fact(league, star, name) for name in ("banned", "injured", "discipline", "trained")] == [
        2,
        0,
        0,
        0,
    ]
    assert talents_left(league)[1] == 4
    league.undo()
    assert all_rows(league.path) == before


def test_clubs_join_leave_and_change_managers_while_the_old_season_keeps_its_names(league):
    plan, old_tables = proposed_plan(league), league_tables(league)
    leaver, renamed = plan.clubs[:2]
    player = a_player(league, leaver.club_id)
    plan = plan.with_club(0, replace(leaver, division=None))
    plan = plan.with_club(1, replace(renamed, name="Neu <b> & Co", manager=Contact("Eva Neu")))
    plan = plan.with_club(len(plan.clubs), NextClub(None, leaver.name, Contact(), leaver.division, True))
    end_season(league, plan)
    assert league_tables(league, 1) == old_tables
    assert (club(league, leaver.club_id).active, player_view(league, player.id).club_id) == (False, None)
    assert (club(league, renamed.club_id).name, club(league, renamed.club_id).manager.name) == (
        "Neu <b> & Co",
        "Eva Neu",
    )
    newcomer = next(each for each in clubs(league) if each.name == leaver.name)
    assert budget_faults(squad(league, newcomer.id), Rules()) == []
    assert journal(league) == []


def test_overruling_promotion_enters_the_journal(league):
    plan = proposed_plan(league)
    place = next(place for place, each in enumerate(plan.clubs) if each.division == 1)
    end_season(league, plan.with_club(place, replace(plan.clubs[place], division=0)))
    assert [len(table.lines) for table in league_tables(league)] == [4, 2]
    assert journal(league)[-1].text.endswith(
        "in First Division, where the results called for Second Division North."
    )


def test_the_preview_warns_of_thin_squads_refuses_a_bad_plan_and_writes_nothing(league):
    plan, before = proposed_plan(league), all_rows(league.path)
    preview = season_preview(league, plan.with_club(len(plan.clubs), NextClub(None, "Empty", Contact(), 1)))
    warnings = next(office.warnings for office in preview.clubs if office.club.name == "Empty")
    assert warnings == ("The squad has no keeper.", "The squad has only 0 players.")
    with pytest.raises(Refusal, match="Third needs at least two clubs"):
        season_preview(league, plan.with_division(2, NextDivision("Third", 3)))
    with pytest.raises(Refusal, match="Start it again"):
        end_season(league, plan.with_club(0, None))
    assert all_rows(league.path) == before


def test_a_plan_keeps_the_gms_changes_when_the_results_change(league):
    old = proposed_plan(league)
    mine = old.with_club(0, replace(old.clubs[0], name="Mine"))
    new = old.with_club(1, replace(old.clubs[1], division=1 - old.clubs[1].division))
    assert mine.rebased(old, new).clubs[:2] == (mine.clubs[0], new.clubs[1])
    with pytest.raises(Refusal, match="elsewhere first"):
        mine.without_division(0)
    spare = mine.with_division(2, NextDivision("Spare", 3))
    assert spare.without_division(2) == mine


def test_no_talent_can_be_discovered_after_the_seasons_last_round(league):
    with pytest.raises(Refusal, match="played out"):
        discover_talent(league, 1, Row.T, "Too Late")
