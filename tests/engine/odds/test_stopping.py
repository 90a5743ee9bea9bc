from engine.arithmetic import rounded
from engine.match.record import Play
from engine.odds.stopping import stopping_table
from engine.players import Row
from engine.rules import Rules
from model.league.rule_sets import load_rules


def _percent(rules):
    return {
        (line.row, line.play): [rounded(100 * rate.numerator, rate.denominator) for rate in line.rates]
        for line in stopping_table(4, 10, rules)
    }


def test_the_stopping_tables_are_schroepls():
    assert _percent(Rules()) == {
        (Row.T, Play.FREE_KICK): [10, 14, 19, 24, 29, 33, 38, 43, 48, 52, 57],
        (Row.T, Play.CORNER): [13, 19, 25, 31, 38, 44, 50, 56, 63, 69, 75],
        (Row.T, Play.OPEN_PLAY): [13, 19, 25, 31, 38, 44, 50, 56, 63, 69, 75],
        (Row.T, None): [12, 18, 24, 30, 36, 42, 48, 54, 60, 66, 72],
        (Row.T, Play.PENALTY): [5, 8, 10, 13, 15, 18, 20, 23, 25, 28, 30],
        (Row.A, Play.FREE_KICK): [0, 7, 13, 20, 27, 33, 40, 47, 53, 60, 67],
        (Row.A, Play.CORNER): [0, 6, 11, 17, 22, 28, 33, 39, 44, 50, 56],
        (Row.A, Play.OPEN_PLAY): [0, 6, 13, 19, 25, 31, 38, 44, 50, 56, 63],
        (Row.A, None): [0, 6, 12, 19, 25, 31, 37, 44, 50, 56, 62],
    }


def test_classic_united_has_no_corners_or_free_kicks_to_stop():
    table = _percent(load_rules("united"))
    assert list(table) == [(Row.T, Play.OPEN_PLAY), (Row.T, Play.PENALTY), (Row.A, Play.OPEN_PLAY)]
    assert table[Row.T, Play.OPEN_PLAY][7] == 50


def test_nobody_stops_more_than_everything():
    assert _percent(Rules(open_keeper_die=6))[Row.T, Play.OPEN_PLAY][4:] == [100] * 7
