"""A match file that names no rules keeps its odds, whatever the bundled rule sets gain."""

import json

import pytest

from cli.main import main
from tests.engine.odds.samples import CASES, EXPECTED


@pytest.mark.parametrize("case", ["plain", "hard", "cup", "charity"])
def test_a_match_file_without_rules_has_the_odds_that_it_had_in_the_release(case, tmp_path, capsys):
    match = json.loads((CASES / f"{case}.json").read_text(encoding="utf-8"))
    assert match.pop("rules") == "hyper-united"
    (tmp_path / "match.json").write_text(json.dumps(match))
    assert main(["odds", str(tmp_path / "match.json")]) == 0
    assert json.loads(capsys.readouterr().out) == pytest.approx(EXPECTED[case], abs=1e-8, rel=0)
