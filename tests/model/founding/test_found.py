from collections import Counter
from itertools import permutations

import pytest

from engine.competitions.fixtures import home_and_away
from engine.dice import Dice
from engine.rules import Rules
from model.closing.talents import talents_left
from model.competitions.fixtures import round_fixtures
from model.founding.plan.missing_fixtures import rest_of_season
from model.league.calendar import open_round
from model.rounds.close import play_round
from tests.model.founding.tables import CHAMPIONS, CLUBS, CUP, RESULTS, SQUADS, exported, findings, found


def test_a_running_league_is_taken_over_with_all_its_data(tmp_path):
    with found(tmp_path, SQUADS, RESULTS, CLUBS, CUP, CHAMPIONS) as league:
        assert open_round(league).title == "Season 7, round 2"
        assert "Aue,1st Division,1,Ida Roth,ida@example.org,-1200,2.5,7,1,0,3,1,1\n" in exported(
            league, "clubs"
        )
        assert "ida@example.org,0,2,0,1,0,5,0,0,1,0,31,0,0\n" in exported(league, "squads")
        assert ",Aue,2,1,1,0,5,4,2\n" in exported(league, "table")
        assert exported(league, "cup").endswith(
            "1,Aue,Elm,1,1,\n1,Elm,Aue,2,2,Aue\n1,Ried,Wied,0,1,\n2,Wied,Aue,,,\n"
        )
        assert exported(league, "champions").endswith("5,,Alter SV\n6,cup,Aue\n")
        assert sorted(talents_left(league).values()) == [1, 4, 4, 4]


def test_a_league_that_was_taken_over_plays_on_to_its_end(tmp_path):
    with found(tmp_path, SQUADS, RESULTS, CUP) as league:
        while open_round(league):
            play_round(league)
        assert {line.split(",")[3] for line in exported(league, "table").splitlines()[1:]} == {"6"}
        assert "2,Wied,Aue,,," not in exported(league, "cup")


def test_a_finished_season_is_not_ended(tmp_path):
    with found(tmp_path, "matchday,home,away,result\n1,Aue,Elm,1:0\n2,Elm,Aue,0:0") as league:
        assert (open_round(league), exported(league, "champions").count("\n")) == (None, 1)


def test_a_postponed_match_is_made_up_in_the_open_round(tmp_path):
    days = enumerate(home_and_away(list("ABCDEF")), 1)
    rows = [f"{day},{home},{away},{'1:0' if day < 3 else ''}" for day, pairs in days for home, away in pairs]
    with found(tmp_path, "\n".join(["matchday,home,away,result", rows[0][:-3], *rows[1:]])) as league:
        now = open_round(league)
        assert (now.number, len(round_fixtures(league, now.id))) == (2, 7)


@pytest.mark.parametrize(("size", "played"), [(4, 1), (7, 3), (12, 5), (12, 11), (16, 20)])
def test_the_rest_of_a_season_has_every_pairing_once_and_no_club_twice_a_day(size, played):
    clubs = [f"c{number}" for number in range(size)]
    whole = home_and_away(clubs)
    days = whole[:played] + rest_of_season(clubs, whole[:played], Dice("1"))
    assert sorted(pair for day in days for pair in day) == sorted(permutations(clubs, 2))
    assert all(max(Counter(club for pair in day for club in pair).values()) == 1 for day in days)
    assert len(days) == len(whole)


def test_a_listed_schedule_is_not_added_to():
    assert (
        "7 matches of home and away are not listed, and will not be played"
        in findings(RESULTS + "3,Aue,Ried,,")[1][0]
    )


def test_divisions_take_their_levels_from_their_names(tmp_path):
    rows = zip("ABCDEF", ["2. Liga Süd"] * 2 + ["Oberhaus"] * 2 + ["Zweite Nord"] * 2, strict=True)
    with found(tmp_path, "club,division\n" + "\n".join(map(",".join, rows))) as league:
        levels = {tuple(line.split(",")[1:3]) for line in exported(league, "clubs").splitlines()[1:]}
    assert levels == {("Oberhaus", "1"), ("2. Liga Süd", "2"), ("Zweite Nord", "2")}


@pytest.mark.parametrize(("team_size", "notes"), [(7, 0), (11, 2)])
def test_a_squad_is_noted_as_too_small_by_the_leagues_team_size(team_size, notes):
    players = "".join(f"{club},Jo {letter},M,I,5\n" for club in ("Aue", "Elm") for letter in "ABCDEFGH")
    noted = findings("club,name,rows,age,level\n" + players, rules=Rules(team_size=team_size))[1]
    assert sum("fewer than" in note for note in noted) == notes


def test_byes_need_not_be_listed(tmp_path):
    with found(tmp_path, "club\nAue\nElm\nRied", "stage,home,away,result\n1,Aue,Elm") as league:
        assert exported(league, "cup").endswith("1,Aue,Elm,,,\n1,Ried,,,,\n")


def test_a_club_in_another_case_is_the_same_club_and_is_noted():
    faults, notes = findings(SQUADS + "AUE.,Udo,M,I,5\n")
    assert (faults, 't1, row 7: "AUE." is taken for "Aue".' in notes) == ([], True)


def test_a_misspelling_of_a_clubs_name_founds_no_new_club():
    rows = [f"{club},P{n},M I 5" for club in ("Nordstern", "Südkurve") for n in range(4)]
    faults = findings("\n".join(["club,name,data", *rows, "Nordstren,Udo,M I 5"]))[0]
    assert faults[0].startswith('t1, row 10: There is no club "Nordstren". Did you mean "Nordstern"?')


@pytest.mark.parametrize(
    ("texts", "fault"),
    [
        ((SQUADS, RESULTS + "3,Aue,Riedd,1,0"), 't2, row 6: There is no club "Riedd". Did you mean "Ried"?'),
        ((SQUADS + "Aue,jan berg,V,I,3",), 't1, row 7: "jan berg" is listed already: t1, row 2.'),
        ((RESULTS + "2,Aue,Ried,1,0",), "t1, row 6: Aue plays on matchday 2 already: t1, row 5."),
        ((RESULTS + "3,Aue,Aue,1,0",), "t1, row 6: Aue cannot play against itself."),
        (("club,division\nAue,A\nElm,B\nRied,A\nWied,B", RESULTS), "t2, row 2: Aue and Elm are in different"),
        (("club,division\nAue,A\nElm,B\nRied",), "t1, row 4: Ried is in no division."),
        (("club\nAue",), "1st Division needs at least two clubs."),
        ((CLUBS, "club,name,data,manager\nAue,Udo,M I 5,Max"), 't2, row 2: Manager of Aue is "Max" here'),
        (
            (RESULTS, CUP.replace("2,Wied", "2,Ried")),
            "t2, row 4: Wied went through, but is missing in stage 2.",
        ),
        ((RESULTS, CUP.replace("0:1", "0:1,Ried")), "t2, row 4: The winner Ried does not fit this result."),
        ((RESULTS, CUP.replace("1:1", "1:0")), "t2, row 3: Only a drawn match has a replay"),
        ((SQUADS, CUP), "t2: The cup is beyond its first matches, but round 1 is still open."),
        ((RESULTS, "season,round\n3,3"), "Round 3 cannot be the open one"),
        ((RESULTS, "season,round\n6,2", CHAMPIONS), "t3, row 3: Season 6 is not over yet."),
    ],
)
def test_tables_that_contradict_each_other_are_refused_with_the_row(texts, fault):
    assert findings(*texts)[0][0].startswith(fault)
