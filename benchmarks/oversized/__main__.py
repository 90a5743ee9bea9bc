"""Measures the CPU time and the peak memory for small files that are costly to read, against an ordinary file.

    python -m benchmarks.oversized [PATTERN ...]

Each file is read in a process of its own, which is stopped after 12 s of CPU time or at 2 GB. The exit code is 1 if
a file takes 3 s more than the ordinary one of its kind, takes 500 MB, or gives a traceback. It needs Linux.
"""

import os
import resource
import shutil
import sys
import traceback
from collections.abc import Callable
from fnmatch import fnmatch
from pathlib import Path
from tempfile import TemporaryDirectory

import cli.new
import cli.odds
import cli.orders
from benchmarks.oversized import documents, mails, other_files, tables
from cli.main import main as run_command
from model.bkick.replay_file import read_replay
from model.clubs.pictures import CREST_PIXELS, read_picture
from model.errors import Refusal

MOST_EXTRA_SECONDS, MOST_MEGABYTES = 3, 500
_STOP_SECONDS, _STOP_BYTES = 12, 2_000_000_000
_FAILED = 99
# These found a very large league, which is real work, and may take 10 s.
_LARGE_LEAGUES = ("largest-divisions.csv", "most-divisions.csv", "large-squad.csv")


def _new(option: str) -> Callable[[Path], object]:
    return lambda file: run_command(["new", f"{file}.league", option, str(file), "--seed", "1"])


def _orders(file: Path) -> None:
    league = shutil.copy(file.with_name("sample.league"), f"{file}.league")
    run_command(["orders", league, str(file)])


# The first file of each kind is the ordinary one.
KINDS: list[tuple[dict[str, Callable[[], bytes]], Callable[[Path], object]]] = [
    (tables.FILES, _new("--squads")),
    (tables.RESULTS, _new("--results")),
    (other_files.RULE_SETS, _new("--rules")),
    (other_files.MATCH_FILES, lambda file: run_command(["odds", str(file)])),
    (other_files.REPLAYS, read_replay),
    (other_files.PICTURES, lambda file: read_picture(file, CREST_PIXELS)),
    (mails.FILES | documents.FILES, _orders),
]


def _in_child(work: Callable[[], object], output: Path) -> tuple[bool, float, float]:
    """Return whether the work ended with a result or a refusal, its CPU seconds and its peak in MB."""
    if not (child := os.fork()):
        with output.open("wb") as file:
            for stream in (sys.stdout, sys.stderr):
                os.dup2(file.fileno(), stream.fileno())
        try:
            work()
        except Refusal as refusal:
            print(refusal, flush=True)
        except BaseException:
            traceback.print_exc()
            os._exit(_FAILED)
        os._exit(0)
    _pid, status, usage = os.wait4(child, 0)
    return status == 0, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1000


def _measure(
    file: Path, content: Callable[[], bytes], read: Callable[[Path], object]
) -> tuple[bool, float, float]:
    def read_within_limits() -> None:
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_CPU, (_STOP_SECONDS, _STOP_SECONDS))
        resource.setrlimit(resource.RLIMIT_AS, (_STOP_BYTES, _STOP_BYTES))
        read(file)

    # The file is made in another process, because a child would inherit the memory that this takes.
    is_made = _in_child(lambda: file.write_bytes(content()), file.with_name("output"))[0]
    assert is_made, file.with_name("output").read_text(encoding="utf-8")
    return _in_child(read_within_limits, file.with_name("output"))


def main(wanted: list[str]) -> int:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    missed = 0
    print(f"{'':28}{'kB':>6}{'s more':>8}{'MB':>6}", flush=True)
    with TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "sample.csv").write_bytes(mails.SQUADS)
        new_league = ["new", str(folder / "sample.league"), "--squads", str(folder / "sample.csv")]
        _in_child(lambda: cli.main.main(new_league), folder / "output")
        for files, read in KINDS:
            ordinary, *costly = files
            chosen = [each for each in costly if any(fnmatch(each, pattern) for pattern in wanted or ["*"])]
            usual = _measure(folder / ordinary, files[ordinary], read)[1] if chosen else 0
            for each in chosen:
                has_ended, seconds, megabytes = _measure(folder / each, files[each], read)
                allowed = 10 if each in _LARGE_LEAGUES else usual + MOST_EXTRA_SECONDS
                is_good = has_ended and seconds <= allowed and megabytes < MOST_MEGABYTES
                missed += not is_good
                said = (folder / "output").read_text(encoding="utf-8").replace(f"{folder}/", "").splitlines()
                figures = (
                    f"{(folder / each).stat().st_size / 1000:6.0f}{seconds - usual:8.1f}{megabytes:6.0f}"
                )
                print(
                    f"{each:28}{figures} {'' if is_good else 'MISSED':6} {''.join(said[-1:])[:110]}",
                    flush=True,
                )
    return int(missed > 0)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
