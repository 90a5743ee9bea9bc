"""Plays competitions of many shapes to their end through the real actions, and reopens rounds on the way."""

import random
from collections import Counter

import pytest

from engine.competitions.format import CompetitionFormat, Entrants, Grounds, StageFormat, StageKind
from engine.match.setup import MatchKind
from model import tables as t
from model.clubs.clubs import club_keys
from model.competitions.bracket import season_brackets
from model.competitions.definitions import save_competition
from model.competitions.fixtures import Result, match_key, round_fixtures, season_fixtures, set_result
from model.league.calendar import open_round, season_rounds
from model.rounds.check_file import check_league
from model.rounds.close import close_round, play_round, reopen_round
from model.rounds.season_end import end_season

KNOCK_OUTS = [kind for kind in StageKind if not kind.has_groups]


def any_format(chance, name, clubs, **fixed):
    stages = [
        StageFormat(chance.choice(list(StageKind)), 0, chance.randint(1, 3), chance.randint(1, 3))
        for _stage in range(chance.randint(0, 2))
    ]
    flags = ("seeded", "groups_apart", "divisions_apart", "away_goals", "third_place")
    chosen = {
        "entrants": Entrants(clubs=tuple(chance.sample(range(1, clubs + 1), chance.randint(2, clubs)))),
        "stages": tuple(stages),
        "final": StageFormat(chance.choice(KNOCK_OUTS), chance.choice([0, 4, 50])),
        "gap": chance.randint(0, 2),
        "grounds": chance.choice(list(Grounds)),
    }
    return CompetitionFormat(name, **chosen | {flag: chance.random() < 0.5 for flag in flags} | fixed)


def play_cup_matches(league):
    with league.step("Play round") as db:
        for fixture in round_fixtures(db, open_round(db).id):
            if fixture.kind == MatchKind.LEAGUE:  # To save time, these matches are not played.
                set_result(db, db.get_one(t.Fixture, fixture.id), Result("imported", fixture.id % 3, 1))
        play_round(db)


def state(league):
    return [(f.round, f.occasion, f.pairing, f.neutral, f.result) for f in season_fixtures(league)]


@pytest.mark.parametrize("seed", range(1, 5))
def test_every_shape_reaches_its_winners_and_reopening_changes_nothing(make_league, seed):
    chance = random.Random(seed)
    sizes = (chance.randint(2, 3), chance.randint(3, 4))
    cup = {"cup_legs": 1 + seed % 2, "cup_groups": seed % 3, "cup_amateurs": seed > 2}
    league = make_league(*sizes, matchdays_per_round=3, training="off", money="off", injuries="off", **cup)
    qualifier = save_competition(
        league, any_format(chance, "Vorrunde", sum(sizes), places=chance.randint(2, 3))
    )
    save_competition(
        league, any_format(chance, "Masters", sum(sizes), entrants=Entrants(qualifier=qualifier))
    )
    save_competition(league, any_format(chance, "Shield", sum(sizes)))
    while open_round(league):
        play_cup_matches(league)
        if chance.random() < 0.4:
            before = state(league)
            reopen_round(league)
            close_round(league)
            assert state(league) == before

    cup, masters, shield, first = season_brackets(league)
    assert all(each.winner for each in (cup, masters, shield))
    entered = {club.id for fixture in masters.fixtures for club in (fixture.home, fixture.away)}
    assert entered == ({club.id for club in first.left} or set(first.edition.club_ids))
    with league.read() as db:
        fixtures, keys = season_fixtures(db), club_keys(db)
    assert all(fixture.result for fixture in fixtures)
    assert {fixture.round for fixture in fixtures} == {each.number for each in season_rounds(league)}
    assert len({match_key(fixture, keys) for fixture in fixtures}) == len(fixtures)
    slots = Counter((f.round, club.id, f.slot) for f in fixtures for club in (f.home, f.away))
    assert set(slots.values()) == {1}
    end_season(league)
    assert not check_league(league).faults
