import random
from math import sqrt

import numpy as np
import pytest

from engine.dice import Dice
from engine.match.play import play_match
from engine.match.setup import MatchKind, Side
from engine.odds.exact import from_pairing
from engine.odds.pairing import Pairing
from model.league.rule_sets import load_rules, with_values
from tests.engine.odds.samples import random_sheet
from tests.engine.odds.test_exact import _moments


def test_played_matches_agree_with_the_odds_under_the_card_matrix():
    generator, matches, deviations = random.Random(2), 150, []
    usual = load_rules("oberfoul")
    rough = with_values(usual, {"card_matrix": "0 0 0 50 0 50", "cup_factor_percent": 10})
    for case, kind in enumerate(
        [MatchKind.LEAGUE, MatchKind.CUP, MatchKind.CHARITY, MatchKind.LEAGUE, MatchKind.LEAGUE]
    ):
        rules, pairing = (
            rough if case % 3 == 1 else usual,
            Pairing(kind, random_sheet(generator), random_sheet(generator)),
        )
        table, setup = from_pairing(pairing, rules).scores, pairing.setup()
        assert table.sum() == pytest.approx(1)
        played = np.zeros_like(table)
        for number in range(matches):
            match = play_match(setup, rules, Dice(f"{case}/{number}"))[0]
            played[match.goals_after_90(Side.HOME), match.goals_after_90(Side.AWAY)] += 1 / matches
        means, variances = _moments(table)
        deviations.append((_moments(played)[0] - means) / np.sqrt((variances + 1 / matches) / matches))
    assert np.abs(deviations).max() < 4.5
    assert np.abs(np.sum(deviations, axis=0)).max() / sqrt(len(deviations)) < 3.5
