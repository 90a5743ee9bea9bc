import csv
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from cli.main import main
from model.bkick.replay_file import read_replay

APP = Path(__file__).parents[2] / "app.py"


def play(folder, *more):
    return main(["bkick-tournament", str(folder), "--seed", "1", "--set", "steps=150", *map(str, more)])


def test_a_pattern_of_programs_is_expanded(tmp_path, capsys):
    assert play(tmp_path / "cup", "chasers", tmp_path / "*.py") == 1
    assert "No file matches" in capsys.readouterr().err
    (tmp_path / "mine.py").touch()
    assert play(tmp_path / "cup", "chasers", tmp_path / "*.py", "--matches", 1) == 0
    assert ",mine," in capsys.readouterr().out


def test_the_table_is_that_of_the_replays_whatever_the_number_of_jobs(tmp_path, capsys):
    printed, replays = [], []
    for jobs in "12":
        assert play(tmp_path / jobs, "pressing", "chasers", "billiards", "--matches", 3, "--jobs", jobs) == 0
        printed.append(capsys.readouterr().out)
        replays.append({path.name: path.read_bytes() for path in (tmp_path / jobs).glob("*.bkick")})
    assert (printed[0], replays[0], len(replays[0])) == (printed[1], replays[1], 9)
    assert printed[0].startswith("rank,team,played,won,drawn,lost,goals_for,goals_against,points\n")
    matches = [read_replay(tmp_path / "1" / name) for name in replays[0]]
    for rank, row in enumerate(list(csv.reader(printed[0].splitlines()))[1:], 1):
        scores = [m.score[::turn] for m in matches for turn in (1, -1) if m.sides[::turn][0].name == row[1]]
        won, drawn = sum(a > b for a, b in scores), sum(a == b for a, b in scores)
        goals = map(sum, zip(*scores, strict=True))
        assert [int(n) for n in (row[0], *row[2:])] == [
            rank,
            6,
            won,
            drawn,
            6 - won - drawn,
            *goals,
            3 * won + drawn,
        ]


def test_a_folders_programs_are_named_before_they_run_and_their_names_stay_text(tmp_path, capsys):
    (tmp_path / "=1+1, Jörg.py").write_text("1 / 0")
    (tmp_path / "notes.txt").write_text("")
    assert play(tmp_path / "cup", tmp_path, "chasers", "--matches", 1) == 0
    out, err = capsys.readouterr()
    assert err.splitlines()[:4] == [
        f"Not taken as teams from {tmp_path}: notes.txt",
        "These programs will run with all your rights on this computer:",
        f"  {tmp_path / '=1+1, Jörg.py'}",
        "Matches played: 0 of 1",
    ]
    assert "forfeited 1 match" in err
    assert out.splitlines()[1:] == ["1,chasers,1,1,0,0,3,0,3", """2,"'=1+1, Jörg",1,0,0,1,0,3,0"""]


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        (["chasers"], 1, "needs 2 to 100 teams, not 1"),
        (["chasers", "nobody"], 1, 'no team "nobody"'),
        (["chasers", ""], 1, 'no team ""'),
        (["chasers", "pressing", "--set", "wind=3"], 1, 'no parameter "wind"'),
        (["chasers", "pressing", "--matches", "1001"], 1, "1 to 1000 matches"),
        ([*["chasers"] * 11, "--matches", "1000"], 1, "at most 50000 matches in all"),
        (["chasers", "pressing", "--matches", "0"], 2, "1 or more"),
        (["chasers", "pressing", "--jobs", "-1"], 2, "1 or more"),
        ([], 2, "TEAM"),
    ],
)
def test_bad_arguments_are_refused_and_nothing_is_written(tmp_path, capsys, arguments, code, message):
    assert play(tmp_path / "cup", *arguments) == code
    assert message in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_a_file_is_not_taken_for_the_folder(tmp_path, capsys):
    (tmp_path / "league").write_text("precious")
    assert play(tmp_path / "league", "chasers", "pressing") == 1
    assert "needs a folder" in capsys.readouterr().err


def wait_until(condition):
    for _try in range(1500):
        if condition():
            return
        time.sleep(0.02)
    raise TimeoutError


def has_ended(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] == "Z"
    except (FileNotFoundError, ProcessLookupError):
        return True


@pytest.mark.skipif(sys.platform != "linux", reason="It looks for the processes in /proc.")
@pytest.mark.parametrize("how", ["Ctrl+C", "terminal closed", "killed"])
def test_no_worker_and_no_program_outlives_the_command(tmp_path, how):
    source = "import os, time\nprint(os.getpid(), os.getppid(), file=open('pids', 'w'), flush=True)\ntime.sleep(600)"
    (tmp_path / "stuck.py").write_text(source)
    arguments = [sys.executable, APP, "bkick-tournament", "cup", "stuck.py", "chasers", "--matches=1"]
    command = subprocess.Popen(
        arguments, cwd=tmp_path, stderr=subprocess.PIPE, text=True, start_new_session=True
    )
    pids = tmp_path / "pids"
    wait_until(lambda: pids.exists() and pids.read_text().endswith("\n"))
    if how == "killed":
        command.kill()
    else:
        os.killpg(command.pid, signal.SIGINT if how == "Ctrl+C" else signal.SIGHUP)
    errors = command.communicate(timeout=30)[1]
    wait_until(lambda: all(map(has_ended, pids.read_text().split())))
    assert ("Traceback" in errors, list((tmp_path / "cup").glob("*.bkick"))) == (False, [])
    if how == "Ctrl+C":
        assert (command.returncode, errors.endswith("Run the same command to resume.\n")) == (1, True)
