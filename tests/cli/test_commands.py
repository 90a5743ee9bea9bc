import errno
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from cli.main import is_command, main
from tests.rows import all_rows


@pytest.fixture
def file(league):
    league.close()
    return str(league.path)


def test_evaluate_is_one_undo_step(file, capsys):
    before = all_rows(file)
    assert main(["evaluate", file]) == 0
    assert "Season 1, round 1 is closed." in capsys.readouterr().out
    assert main(["check", file]) == 0
    assert "Matches replayed: 6." in capsys.readouterr().out
    assert main(["undo", file]) == 0
    assert all_rows(file) == before
    assert main(["undo", file]) == 1


def test_the_closed_pipe_of_windows_is_no_refusal(file, tmp_path, monkeypatch):
    def write(text):
        raise OSError(errno.EINVAL, "Invalid argument")

    with (tmp_path / "out").open("w") as out, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", SimpleNamespace(write=write, fileno=out.fileno))
        assert main(["export", file, "table"]) == 0


def test_a_reader_that_leaves_early_does_not_turn_success_into_a_refusal(file, monkeypatch):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "w", encoding="utf-8") as pipe, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", pipe)
        assert main(["evaluate", file]) == 0


def test_evaluate_ends_a_finished_season_first(make_league, capsys):
    league = make_league(2, cup=False)
    league.close()
    assert [main(["evaluate", str(league.path)]) for _round in range(2)] == [0, 0]
    assert "Season 2, round 1 is closed." in capsys.readouterr().out


def test_a_report_that_cannot_be_written_leaves_the_round_open(file, tmp_path, capsys):
    (tmp_path / "out" / "round.pdf").mkdir(parents=True)
    before = all_rows(file)
    assert main(["evaluate", file, "--report", str(tmp_path / "out")]) == 1
    assert "round.pdf" in capsys.readouterr().err
    assert all_rows(file) == before


def test_demo_gives_equal_leagues_for_equal_seeds_and_refuses_an_existing_file(tmp_path, capsys):
    exports = []
    for name in ("one", "two"):
        assert main(["demo", str(tmp_path / name), "--seed", "5", "--rounds", "1"]) == 0
        capsys.readouterr()
        for part in ("squads", "results"):
            main(["export", str(tmp_path / name), part])
        exports.append(capsys.readouterr().out)
    assert exports[0] == exports[1]
    assert "FC Nordstern" in exports[0]
    assert main(["demo", str(tmp_path / "one")]) == 1
    assert "exists already" in capsys.readouterr().err


@pytest.mark.parametrize("arguments", [["evaluate"], ["evalute", "x"], ["demo", "x", "--rounds", "-1"]])
def test_wrong_usage_exits_with_2(arguments):
    assert main(arguments) == 2


def test_a_missing_file_is_named_and_not_created(tmp_path, capsys):
    assert main(["evaluate", str(tmp_path / "none.league")]) == 1
    assert "none.league does not exist" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


def test_only_no_argument_or_a_file_opens_the_window():
    assert [is_command(a) for a in ([], ["my.league"], ["undo"], ["--help"], ["evalute"])] == [0, 0, 1, 1, 1]


@pytest.mark.parametrize(
    ("command", "unneeded"),
    [
        (
            ["export", "table"],
            [
                "PySide6",
                "numpy",
                "filelock",
                "model.closing",
                "model.tables.mail",
                "model.spreadsheets.columns",
            ],
        ),
        (["evaluate"], ["PySide6", "reports", "model.orders.parser.shapes", "model.tables.mail"]),
    ],
)
def test_a_command_imports_nothing_slow_that_it_does_not_need(file, command, unneeded):
    script = (
        f"import sys, app; sys.argv[1:] = {[command[0], file, *command[1:]]!r}\n"
        f"sys.exit(app.main() or [name for name in {unneeded!r} if name in sys.modules] or 0)"
    )
    assert subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[2]).returncode == 0
