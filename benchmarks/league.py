"""Times the window against yardsticks that are measured in the same run.

    python -m benchmarks.league FOLDER RELEASE_CHECKOUT [--passes N] [--all]

The leagues are made in FOLDER the first time, which takes some minutes. `window_probe.py` does the timing, in a new
process each time. The processes take turns, so that a slow minute of the machine slows all of them, and each figure is
the lowest of all passes. The exit code is 1 if the peak memory or a ratio of clock times misses its target,
so use an idle machine.
"""

import argparse
import json
import os
import shutil
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.commands import used_copy
from benchmarks.inbox import found_copies
from benchmarks.timing import APP, ROOT, time_python
from benchmarks.window_probe import WindowTime
from gui.base.places import PLACES
from model.competitions.fixtures import round_fixtures
from model.history.lists import Ranking, player_totals
from model.inbox.actions import receive
from model.league.calendar import current_round
from model.store.league_file import League

PROBE = ROOT / "benchmarks" / "window_probe.py"
# In the other order this takes longer, because PySide then reads the source of each module that is imported.
YARDSTICK = "import os, sqlmodel, PySide6.QtWidgets; os._exit(0)"
SCREENS = sorted(set(PLACES) - {"start", "clubs"})
NAMED_SCREENS = ("reports", "match", "inbox", "lineups")
MOST_MEGABYTES = 300
Times = dict[str, WindowTime]


@dataclass(frozen=True)
class WindowRun:
    league: Path | None
    places: dict[str, list[int]]  # The screens to visit, with their arguments.
    refreshed: Sequence[str] = ()  # These screens then read the league again.
    checkout: Path = ROOT
    actions: str = ""  # A key of the probe's `ACTIONS`.
    ahead: bool = True  # The window may build its screens before the first of them is visited.

    def measure(self) -> tuple[Times, float]:
        """Return the times, and the peak memory in MB."""
        with TemporaryDirectory(dir=self.league and self.league.parent) as folder:
            copies = [Path(shutil.copy(self.league, folder))] if self.league else []
            for copy in copies:
                with copy.open("r+b") as file:
                    os.fsync(file.fileno())  # Otherwise the first commit would wait for the whole copy.
            wanted = {"places": self.places, "refreshed": self.refreshed, "actions": self.actions}
            tasks = json.dumps(wanted | {"ahead": self.ahead, "started": time.time()})
            printed = time_python(PROBE, folder, tasks, *copies, checkout=self.checkout).output
        figures, megabytes = json.loads(printed)
        return {name: WindowTime(*times) for name, times in figures.items()}, megabytes


class Comparison(NamedTuple):
    name: str
    own: WindowTime
    other: WindowTime
    target: float | None = None

    @property
    def is_missed(self) -> bool:
        return self.target is not None and self.own.painted > self.target * self.other.painted

    def __str__(self) -> str:
        pairs = list(zip(self.own, self.other, strict=True))[:3]
        figures = "".join(
            f"{own:9.0f}{other:7.0f}{own / (other or float('nan')):6.2f}" for own, other in pairs
        )
        return f"  {self.name:36}{figures}{self.target or '':8}{' MISSED' * self.is_missed}"


class PeakMemory(NamedTuple):
    name: str
    megabytes: float
    target: float | None = None

    @property
    def is_missed(self) -> bool:
        return self.target is not None and self.megabytes > self.target

    def __str__(self) -> str:
        return f"  {self.name:36}{self.megabytes:9.0f}{self.target or '':65}{' MISSED' * self.is_missed}"


def _make_leagues(folder: Path, release: Path) -> None:
    sample = ("--rounds", "3", "--seed", "1")
    for seasons in ("3", "30"):
        if not (path := folder / f"{seasons}-seasons.league").exists():
            time_python(APP, "demo", path, "--seasons", seasons, *sample)
    if not (path := folder / "release.league").exists():
        time_python("app.py", "demo", path, "--seasons", "3", *sample, checkout=release)
    if not (upgraded := folder / "upgraded.league").exists():
        used_copy(path, upgraded)
    for copies in (1, 10):
        if not (path := folder / f"{36 * copies}-clubs.league").exists():
            mails = found_copies(folder / "3-seasons.league", copies, path)
            with League.open(path) as league:
                receive(league, mails)


def _places(path: Path, names: Sequence[str]) -> dict[str, list[int]]:
    """The match is one of the last round, if there is any, and the player is the one with the longest career."""
    with League.open(path, read_only=True) as league:
        now = current_round(league).id
        arguments = {
            "match": [round_fixtures(league, max(now - 1, 1))[0].id],
            "desk": [round_fixtures(league, now)[0].id],
            "club": [1],
            "player": [each.id for each in player_totals(league, Ranking.MATCHES, limit=1)] or [1],
        }
    return {name: arguments.get(name, []) for name in names}


def _runs(folder: Path, release: Path, *, all_screens: bool) -> dict[str, WindowRun]:
    refreshed = SCREENS if all_screens else (*NAMED_SCREENS, "closing", "player", "round")

    def run(name: str, screens: Sequence[str], actions: str = "") -> WindowRun:
        path = folder / f"{name}.league"
        return WindowRun(path, _places(path, screens), refreshed, actions=actions)

    ours = run("upgraded", SCREENS)
    of_clubs = SCREENS if all_screens else ["closing", "lineups"]
    return {
        "no league": WindowRun(None, {}),
        "release": WindowRun(folder / "release.league", ours.places, refreshed, release),
        "ours": ours,
        "not ahead": replace(ours, ahead=False),
        "36": run("36-clubs", of_clubs, "line-ups"),
        "360": run("360-clubs", of_clubs, "line-ups"),
        "3": run("3-seasons", SCREENS, "everyday"),
        "30": run("30-seasons", SCREENS, "everyday"),
    }


def _yardstick() -> Times:
    cpu, clock, _output = time_python("-c", YARDSTICK)
    return {"import": WindowTime(1000 * clock, 1000 * cpu, 1000 * cpu, 1000 * clock)}


def _measure(runs: dict[str, WindowRun], passes: int) -> tuple[dict[str, Times], dict[str, float]]:
    """Return each run's lowest times, and its highest peak memory."""
    peaks = dict.fromkeys(runs, 0.0)
    found: dict[str, Times] = {name: {} for name in ("yardstick", *runs)}

    def keep_lowest(name: str, times: Times) -> None:
        for key, each in times.items():
            found[name][key] = WindowTime(*map(min, found[name].get(key, each), each))

    for _pass in range(passes):
        for name, run in runs.items():
            keep_lowest("yardstick", _yardstick())
            times, megabytes = run.measure()
            keep_lowest(name, times)
            peaks[name] = max(peaks[name], megabytes)
    return found, peaks


def _of_first_visits(times: Times, choose: Callable[[Sequence[float]], float]) -> WindowTime:
    visits = [each for name, each in times.items() if name.startswith("first visit")]
    return WindowTime(*map(choose, zip(*visits, strict=True)))


def _comparisons(found: dict[str, Times], *, all_screens: bool) -> Iterator[str | Comparison]:
    yardstick, ours, release = found["yardstick"]["import"], found["ours"], found["release"]
    yield "From the start, against importing Qt and sqlmodel"
    yield Comparison("the start screen", found["no league"]["window"], yardstick, 1.15)
    yield Comparison("the window, given a league", ours["window"], yardstick, 1.15)
    yield Comparison("the league in it", ours["league"], yardstick)
    yield "Against the release"
    for run, title, target in (("ours", "first visit", 0.5), ("not ahead", "if not built ahead", None)):
        for name, choose in (("median", median), ("slowest", max)):
            own, other = (_of_first_visits(times, choose) for times in (found[run], release))
            yield Comparison(f"{title}, {name}", own, other, target)
    pause = found["no league"]["longest pause"]
    yield Comparison("longest pause, start screen", pause, release["longest pause"])
    for name in ours:
        is_named = name.removeprefix("screen: ") in NAMED_SCREENS
        if is_named or all_screens or ":" not in name:
            yield Comparison(name, ours[name], release[name], 0.5 if is_named else None)
    yield "360 clubs against 36"
    for name in found["360"]:
        many, few = found["360"][name], found["36"][name]
        if name.endswith("closing"):  # This screen does its work in the background.
            many, few = (each._replace(painted=each.finished, blocked=each.cpu) for each in (many, few))
            yield Comparison(f"{name}, until filled", many, few, 10)
        else:
            yield Comparison(name, many, few, 1.5 if name.endswith("lineups") else None)
    yield "30 seasons against 3"
    for name, old in found["30"].items():
        is_felt = old.painted > found["3"]["round evaluated"].painted / 4
        line = Comparison(name, old, found["3"][name], 1.5 if is_felt else None)
        if all_screens or line.is_missed or not name.startswith("first visit"):
            yield line


def _peaks(peaks: dict[str, float]) -> Iterator[str | PeakMemory]:
    yield "Peak memory in MB, after every screen has been open"
    yield PeakMemory("the release", peaks["release"])
    for name, run in (("the same league here", "ours"), ("3 seasons", "3"), ("30 seasons", "30")):
        yield PeakMemory(name, peaks[run], MOST_MEGABYTES)


def main() -> int:
    parser = argparse.ArgumentParser(description="Times the window against yardsticks from the same run")
    parser.add_argument("folder", metavar="FOLDER", type=Path)
    parser.add_argument("release", metavar="RELEASE_CHECKOUT", type=Path)
    parser.add_argument("--passes", metavar="N", type=int, default=2)
    parser.add_argument("--all", action="store_true", help="visit and list every screen in every league")
    args = parser.parse_args()
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    folder, release = args.folder.resolve(), args.release.resolve()
    folder.mkdir(parents=True, exist_ok=True)
    _make_leagues(folder, release)
    found, peaks = _measure(_runs(folder, release, all_screens=args.all), args.passes)
    lines = [*_comparisons(found, all_screens=args.all), *_peaks(peaks)]
    columns = ("clock, until painted", "CPU of the window", "CPU with background")
    print(f"{'ms':38}{''.join(f'{title:>22}' for title in columns)}{'target':>8}", *lines, sep="\n")
    return int(any(not isinstance(line, str) and line.is_missed for line in lines))


if __name__ == "__main__":
    sys.exit(main())
