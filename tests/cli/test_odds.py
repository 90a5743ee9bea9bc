import json
from math import sqrt

import pytest

from cli.main import main
from tests.engine.odds.samples import CASES, EXPECTED

THREE = ("home_win", "draw", "away_win")


def _odds(capsys, case, *options):
    assert main(["odds", str(CASES / f"{case}.json"), *options]) == 0
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize("case", ["hard", "no-keeper", "classic-1"])
def test_the_odds_are_exact_by_default(case, capsys):
    assert _odds(capsys, case) == pytest.approx(EXPECTED[case], abs=1e-8, rel=0)


@pytest.mark.parametrize("case", ["plain", "hard", "cup", "cup-replay", "charity", "no-keeper", "classic-2"])
def test_simulated_matches_agree_with_the_known_answers(case, capsys):
    matches, expected = 500, EXPECTED[case]
    odds = _odds(capsys, case, "--simulate", str(matches), "--seed", "1")
    for key in THREE:
        assert abs(odds[key] - expected[key]) < 4 * sqrt(expected[key] * (1 - expected[key]) / matches)
    for key in ("home_goals", "away_goals"):
        assert abs(odds[key] - expected[key]) < 4.5 * sqrt(expected[key] / matches)
    final = odds["final"]
    assert tuple(final) == THREE
    assert sum(final.values()) == pytest.approx(1)
    if case == "cup-replay":
        assert final["draw"] == 0
    elif case == "cup":
        assert 0 < final["draw"] < odds["draw"]
    else:
        assert final == {key: odds[key] for key in THREE}


def test_a_seed_repeats_a_simulation(capsys):
    first, again, other = (_odds(capsys, "hard", "--simulate", "30", "--seed", seed) for seed in "001")
    assert first == again != other


@pytest.mark.parametrize("count", ["0", "-3", "many", "1.5"])
def test_a_simulation_needs_a_number_of_matches(count, capsys):
    assert main(["odds", str(CASES / "plain.json"), "--simulate", count]) == 2
    assert "--simulate" in capsys.readouterr().err


def test_a_missing_file_is_named(tmp_path, capsys):
    assert main(["odds", str(tmp_path / "none.json")]) == 1
    out, err = capsys.readouterr()
    assert (out, "none.json: cannot be read" in err) == ("", True)


def test_what_a_real_match_would_repair_is_noted_beside_the_odds(tmp_path, capsys):
    match = json.loads((CASES / "plain.json").read_text())
    match["home"]["home"] = {"S": 9}
    (tmp_path / "m.json").write_text(json.dumps(match))
    assert main(["odds", str(tmp_path / "m.json")]) == 0
    out, err = capsys.readouterr()
    assert "home: note: Home advantage is 9, but this match gives 6." in err
    assert json.loads(out)["home_goals"] > EXPECTED["plain"]["home_goals"]
