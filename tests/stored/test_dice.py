"""Seed words and dice keys give what they gave in the first release. Changing one would re-roll a league.

The dice of a running league, such as injuries, the stand-in and auction ties, are in test_playing_on.py.
"""

import zlib
from dataclasses import replace
from unittest.mock import patch

import pytest

from cli.main import main
from engine.dice import Dice
from engine.match.play import play_match
from engine.match.setup import MatchKind
from model.clubs.clubs import create_club
from model.clubs.new_players import give_new_squad
from model.competitions.standings import final_order
from model.matches.records import played_matches
from model.store.league_file import League
from tests.stored.releases import lines, open_released_league, released, rows

FIXTURES = "SELECT kind, matchday, home_id, away_id FROM fixture WHERE matchday <= 3 ORDER BY 1, 2, 3"


def found_league(folder, *options):
    """An empty rules file gives the rules of the first release."""
    path, rules = folder / "new.league", folder / "empty.toml"
    rules.write_text("")
    assert main(["new", str(path), "--seed", "7", "--rules", str(rules), *map(str, options)]) == 0
    return path


def seeds_used_by(work):
    with patch.object(Dice, "__init__", autospec=True, side_effect=Dice.__init__) as created:
        work()
    return sorted({call.args[1] for call in created.call_args_list})


def new_league(folder):
    """This covers invented squads and names, the fixtures, the cup draw, and the lot between level clubs."""
    path = found_league(folder)
    with League.open(path) as league:
        order = [club for division in final_order(league).values() for club in division]
        with league.step("Edit league") as db:
            club_id = create_club(db, "SV Nachzügler").id
        give_new_squad(league, club_id)
    players = f"SELECT name, rows, age, level FROM player WHERE club_id IN (1, {club_id}) ORDER BY id"
    return [*lines(path, players), *lines(path, FIXTURES), " ".join(map(str, order))]


def rest_of_an_imported_season(folder):
    clubs = ("Aue", "Bonn", "Celle", "Dorf", "Elm", "Fulda", "Gera", "Hof")
    results = [f"1,{home},{away},1,0" for home, away in zip(clubs[::2], clubs[1::2], strict=True)]
    (folder / "results.csv").write_text("\n".join(["matchday,home,away,home_goals,away_goals", *results]))
    players = [f"{club},Jan {club},M,II,5" for club in clubs]
    (folder / "squads.csv").write_text("\n".join(["club,name,rows,age,level", *players]))
    tables = ("--results", folder / "results.csv", "--squads", folder / "squads.csv")
    return lines(found_league(folder, *tables, "--no-cup"), FIXTURES)


def deciding_matches(folder):
    """Play old matches as cup replays, to reach the dice keys of extra time and shootouts."""
    with open_released_league(folder) as league:
        matches = played_matches(league, [id_ for (id_,) in rows(league.path, "SELECT id FROM fixture")])
    checksums = []
    for played in matches:
        setup = replace(played.setup, kind=MatchKind.CUP_REPLAY)
        rolls = [roll for seed in "abcdef" for roll in play_match(setup, played.rules, Dice(seed))[1]]
        checksums.append(zlib.crc32(repr([(roll.key, roll.sides, roll.value) for roll in rolls]).encode()))
    return checksums


def bkick_seeds(folder):
    return seeds_used_by(lambda: main(["bkick", str(folder / "a.bkick"), "--seed", "1", "--set", "steps=20"]))


OUTCOMES = (new_league, rest_of_an_imported_season, deciding_matches)
SEEDS = (bkick_seeds,)


@pytest.mark.parametrize("scenario", OUTCOMES)
def test_the_dice_decide_as_they_did_in_the_release(scenario, tmp_path):
    assert scenario(tmp_path) == released("dice")[scenario.__name__]


@pytest.mark.parametrize("scenario", SEEDS)
def test_the_seeds_of_the_release_are_still_used(scenario, tmp_path):
    assert set(scenario(tmp_path)) >= set(released("dice")[scenario.__name__])
