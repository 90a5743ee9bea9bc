from collections import Counter

import pytest

from engine.dice import Dice
from engine.match.play import play_match
from engine.match.record import Outcome, Play, RowValueStep
from engine.match.rolls import Purpose
from engine.match.setup import MatchKind, MatchSetup, Side
from engine.odds.cautions import sendings_off
from engine.odds.distributions import row_cases
from engine.players import Row
from engine.rules import Rules
from model.matches.roll_text import RollDescriber
from tests.engine.match.scripted import play, team, visitors

MATRIX = Rules(cards_from_matrix=True)
QUIET_VISITORS = {"away/cautions/*": 1}


def cards(match):
    return [(e.player, e.outcome, e.minute, e.booked) for e in match.events if e.play == Play.CARD]


@pytest.mark.parametrize(("roll", "count"), [(20, 0), (21, 1), (60, 1), (61, 2), (90, 2), (91, 3)])
def test_one_roll_gives_the_cautions_from_the_column_of_the_hardness(roll, count):
    _match, rolls = play(
        team(hardness={"M": 4}), dice=QUIET_VISITORS | {"home/cautions/*": roll}, rules=MATRIX
    )
    assert sum(each.purpose == Purpose.CAUTIONED for each in rolls) == count


def test_a_second_caution_sends_off_and_he_is_not_drawn_again():
    dice = {"home/[12]/cautioned/*": 5, "home/card-minute/6/*": 30, "home/first-caution-minute/*": 12}
    home = team(hardness={"M": 4})
    match, rolls = play(home, dice=QUIET_VISITORS | dice, rules=MATRIX)
    assert cards(match) == [(6, Outcome.SECOND_YELLOW, 30, 12), (11, Outcome.YELLOW, 90, None)]
    first, _second, third = (each for each in rolls if each.purpose == Purpose.CAUTIONED)
    assert first.candidates == (2, 3, 4, 5, 6, 6, 7, 7, 8, 8, 9, 10, 11)
    assert 6 not in third.candidates
    assert match.home.values_after(RowValueStep.CARDS)[Row.M] == 18 + 4 - 4

    setup = MatchSetup(MatchKind.LEAGUE, home, visitors())
    assert RollDescriber(setup).question(rolls[0]).endswith("0 on 1–20, 1 on 21–60, 2 on 61–90, 3 on 91–100")
    assert RollDescriber(setup).answer(rolls[0]) == "3 cautions"
    assert "4 Player 5, 5–6 Player 6" in RollDescriber(setup).question(first)
    assert all(RollDescriber(setup, Side.AWAY).question(each).endswith("…") for each in (rolls[0], first))


def test_in_extra_time_one_caution_sends_off_a_booked_player():
    rules = Rules(cards_from_matrix=True, card_matrix=((0, 100),), level_midfield_chance=False)
    match, _rolls = play(kind=MatchKind.CUP, rules=rules)
    assert cards(match) == [(player, Outcome.SECOND_YELLOW, 120, 90) for player in (11, 111)]


def test_two_cautions_hit_the_same_player_with_the_square_of_his_share():
    assert sendings_off((1, 3), (2, 1), (0, 0, 100)) == pytest.approx(
        {(1, 0): 4 / 25, (0, 1): 3 / 25, (0, 0): 18 / 25}
    )


def test_the_exact_row_values_are_those_of_played_matches():
    """The rows share the cautions, so the test also compares how often two of them are weakened together."""
    home, matches = team(hardness={"M": 8, "T": 2}), 600
    setup = MatchSetup(MatchKind.LEAGUE, home, visitors())
    played = [play_match(setup, MATRIX, Dice(str(seed)))[0].home for seed in range(matches)]
    full, cases = (
        played[0].values_after(RowValueStep.RATIO_AGAIN),
        row_cases(played[0], MatchKind.LEAGUE, MATRIX),
    )
    seen = Counter(
        tuple(each.values_after(RowValueStep.CARDS)[row] == full[row] for row in (Row.M, Row.S))
        for each in played
    )
    for (m_whole, s_whole), count in seen.items():
        exact = sum(
            p * abs((not m_whole) - rows[Row.M][full[Row.M]]) * abs((not s_whole) - rows[Row.S][full[Row.S]])
            for p, rows in cases
        )
        assert count / matches == pytest.approx(exact, abs=4 * (exact * (1 - exact) / matches) ** 0.5)
