import json

import pytest

from cli.main import main
from model.bkick.replay_file import read_replay


def play(path, *more):
    return main(["bkick", str(path), "--set", "steps=300", *more])


def test_a_seed_gives_the_same_bytes_and_the_score_is_printed(tmp_path, capsys):
    for name, seed in ("a1", "b1", "c2"):
        assert play(tmp_path / name, "--away", "chasers", "--seed", seed) == 0
    printed = json.loads(capsys.readouterr().out.splitlines()[0])
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes()
    assert read_replay(tmp_path / "a").frames != read_replay(tmp_path / "c").frames
    assert (printed["home_goals"], printed["away_goals"]) == read_replay(tmp_path / "a").score


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--home", "tikitaka"], 'no team "tikitaka"'),
        (["--set", "wind=3"], 'no parameter "wind"'),
        (["--set", "k=nan"], "k must be a number"),
        (["--set", "k=0"], "k must be 0.1 at least"),
        (["--set", "steps=1.5"], "whole number"),
        (["--set", "goal_width=61"], "goal_width can be 60 at most"),
    ],
)
def test_bad_arguments_are_refused_and_nothing_is_written(tmp_path, capsys, arguments, message):
    assert play(tmp_path / "m", *arguments) == 1
    assert message in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_only_a_replay_is_overwritten(tmp_path):
    (tmp_path / "league").write_text("precious")
    assert play(tmp_path / "league") == 1
    assert (tmp_path / "league").read_text() == "precious"
    assert [play(tmp_path / "m"), play(tmp_path / "m")] == [0, 0]


def test_a_failing_program_is_reported_but_the_match_counts(tmp_path, capsys):
    (tmp_path / "quitter.py").write_text("raise SystemExit(3)")
    assert play(tmp_path / "m", "--away", str(tmp_path / "quitter.py")) == 0
    assert (
        "Step 1: quitter stands still from here on: its program has ended. (exit code 3)"
        in capsys.readouterr().err
    )


def test_a_teams_author_sees_his_notes_and_his_first_breach(tmp_path, capsys):
    answer = json.dumps({"actions": [{"move": [0.81, 0]}, *[None] * 6]})
    source = (
        f"import sys\nprint(input()[:7], file=sys.stderr)\nfor step in 1, 2, 3: input(); print({answer!r})"
    )
    (tmp_path / "mine.py").write_text(source)
    assert play(tmp_path / "m", "--home", str(tmp_path / "mine.py"), "--seed", "1") == 0
    assert capsys.readouterr().err.splitlines()[:2] == [
        'mine: {"type"',
        "Step 2: mine 1 orders an invalid move and stays put (BK10), up to step 3. Breaches of this side: 2.",
    ]


def test_a_missing_folder_is_refused_before_the_match(tmp_path, capsys):
    (tmp_path / "mine.py").write_text("open('ran', 'w')")
    assert play(tmp_path / "none" / "m", "--home", str(tmp_path / "mine.py")) == 1
    assert "no folder" in capsys.readouterr().err
    assert not (tmp_path / "ran").exists()
