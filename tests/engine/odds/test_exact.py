import random
from collections import Counter
from dataclasses import asdict, replace
from itertools import product
from math import sqrt

import numpy as np
import pytest

from engine.dice import Dice
from engine.match.play import play_match
from engine.match.record import RowStep, RowValueStep
from engine.match.rows import weakened
from engine.match.setup import EnteredCard, MatchKind, Side
from engine.odds import scores
from engine.odds.exact import after_cards, from_lineups, from_pairing
from engine.odds.pairing import Pairing
from engine.odds.values import Odds
from engine.players import Row
from engine.rules import Rules
from model.league.rule_sets import load_rules
from model.matches.stored_odds import odds_for
from model.odds.match_file import read_match_file
from tests.engine.odds.samples import CASES, EXPECTED, random_rules, random_sheet, sheet

EVEN = sheet(6, 4, (7, 7, 6), (7, 7, 6), (7, 7, 6))
STRONG = sheet(8, 6, (7, 6, 6), (8, 8, 8), (10, 9, 9))


@pytest.mark.parametrize("case", EXPECTED)
def test_the_known_answers_hold_to_eight_places(case):
    odds = from_pairing(*read_match_file(CASES / f"{case}.json")).odds
    assert asdict(odds) == pytest.approx(EXPECTED[case], abs=1e-8, rel=0)


def _moments(table):
    """Return the means and variances of home win, draw, away win, home goals and away goals in one match."""
    home, away = np.indices(table.shape)
    figures = np.array([home > away, home == away, home < away, home, away], float)
    means = (figures * table).sum(axis=(1, 2))
    return means, (figures**2 * table).sum(axis=(1, 2)) - means**2


def test_played_matches_agree_with_the_odds_for_random_sides_and_house_rules():
    """Each case must be within 4.5 standard errors. Their sum is checked too, to find a small common bias."""
    generator, matches, deviations = random.Random(1), 120, []
    for case in range(30):
        rules = random_rules(generator)
        pairing = Pairing(
            list(MatchKind)[case % len(MatchKind)], random_sheet(generator), random_sheet(generator)
        )
        table, setup = from_pairing(pairing, rules).scores, pairing.setup()
        played = np.zeros_like(table)  # a score beyond the table of odds raises an IndexError
        for number in range(matches):
            match = play_match(setup, rules, Dice(f"{case}/{number}"))[0]
            played[match.goals_after_90(Side.HOME), match.goals_after_90(Side.AWAY)] += 1 / matches
        means, variances = _moments(table)
        deviations.append((_moments(played)[0] - means) / np.sqrt((variances + 1 / matches) / matches))
    assert np.abs(deviations).max() < 4.5
    assert np.abs(np.sum(deviations, axis=0)).max() / sqrt(len(deviations)) < 3.5
    assert np.mean(np.square(deviations)) < 1.4


def test_the_odds_from_the_lineups_are_the_mean_over_every_red_card_and_minute():
    rules = Rules(card_weight_other=0, red_rate=1000)
    home = replace(STRONG, hardness={Row.A: 2}).record(Side.HOME, rules)
    away = replace(EVEN, hardness={Row.T: 3}).record(Side.AWAY, rules)

    def card_outcomes(team, row, red):
        values, fielded = team.values_after(RowValueStep.RATIO_AGAIN), team.in_row(row)[0]
        found = Counter({tuple(values.values()): 1 - red})
        for minute in range(1, 91):
            found[tuple(weakened(values, {fielded: minute}).values())] += red / 90
        for left, weight in found.items():
            step = RowStep(RowValueStep.CARDS, dict(zip(Row, left, strict=True)))
            yield replace(team, steps=(*team.steps, step)), weight

    mean = sum(
        np.array(list(asdict(after_cards(one, other, rules).odds).values())) * p * q
        for (one, p), (other, q) in product(card_outcomes(home, Row.A, 0.2), card_outcomes(away, Row.T, 0.3))
    )
    assert list(asdict(from_lineups(home, away, MatchKind.LEAGUE, rules).odds).values()) == pytest.approx(
        mean, abs=1e-12
    )


def test_swapping_the_sides_mirrors_every_score():
    generator = random.Random(2)
    for kind in MatchKind:
        rules, one, other = random_rules(generator), random_sheet(generator), random_sheet(generator)
        table = from_pairing(Pairing(kind, one, other), rules).scores
        assert table.sum() == pytest.approx(1, abs=1e-12)
        assert table == pytest.approx(from_pairing(Pairing(kind, other, one), rules).scores.T, abs=1e-12)


def test_working_in_small_blocks_changes_nothing(monkeypatch):
    match = read_match_file(CASES / "hard.json")
    whole = from_pairing(*match).scores
    monkeypatch.setattr(scores, "_BLOCK", 1)
    assert from_pairing(*match).scores == pytest.approx(whole, abs=1e-13)


def test_level_sides_share_the_one_chance_of_a_level_midfield():
    forecast = from_pairing(Pairing(MatchKind.LEAGUE, EVEN, EVEN), Rules())
    assert [(score.home, score.away) for score in forecast.likeliest(5)] == [(0, 0), (0, 1), (1, 0)]
    assert forecast.probability(9, 0) == 0
    classic = from_pairing(Pairing(MatchKind.LEAGUE, EVEN, EVEN), load_rules("united"))
    assert classic.odds == Odds(0, 1, 0, 0, 0)


def test_an_open_goal_in_classic_united_lets_every_chance_in():
    open_goal = sheet(0, None, (7, 7, 6), (7, 7, 6), (7, 7, 6))
    forecast = from_pairing(Pairing(MatchKind.LEAGUE, STRONG, open_goal), load_rules("united"))
    assert forecast.probability(10, 0) == pytest.approx(1)


def test_a_side_without_field_players_forfeits_for_certain():
    nobody = sheet(5, 5, (), (), ())
    assert from_pairing(Pairing(MatchKind.CUP, nobody, EVEN), Rules()).odds == Odds(0, 0, 1, 0, 5)
    assert from_pairing(Pairing(MatchKind.CUP, nobody, nobody), Rules()).odds == Odds(0, 1, 0, 0, 0)


def test_a_red_card_shows_in_the_odds_after_cards_only():
    rules, setup = Rules(cards="entered"), Pairing(MatchKind.LEAGUE, STRONG, EVEN).setup()
    clean = odds_for(setup, play_match(setup, rules, Dice("a"))[0], rules)
    striker = setup.home.lineup.in_row(Row.S)[0]
    setup = replace(setup, home=replace(setup.home, cards=(EnteredCard(striker, True, 1),)))
    before, after = odds_for(setup, play_match(setup, rules, Dice("a"))[0], rules)
    assert clean == (before, before)
    assert after.home_win < before.home_win - 0.1


def test_with_cards_off_hardness_brings_no_risk():
    rules, setup = (
        Rules(cards="off"),
        Pairing(MatchKind.LEAGUE, replace(STRONG, hardness={Row.S: 9}), EVEN).setup(),
    )
    before, after = odds_for(setup, play_match(setup, rules, Dice("a"))[0], rules)
    assert before == after


def test_a_sweeper_who_wins_every_roll_concedes_only_penalties():
    defence = sheet(0, 60, (7, 7, 6), (7, 7, 6), (7, 7, 6), hardness={Row.M: 5})
    odds = from_pairing(Pairing(MatchKind.LEAGUE, STRONG, defence), Rules(card_weight_other=0)).odds
    assert odds.home_goals == pytest.approx(5 * 0.1 * 0.9 * 38 / 40)
