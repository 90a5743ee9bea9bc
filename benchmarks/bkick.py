"""B-KICK's speed, and the built-in teams' record.

python -m benchmarks.bkick                 a match, the viewer's frames, and seeking
python -m benchmarks.bkick --tournament N  a tournament with N matches a pairing, on one core and on two
python -m benchmarks.bkick --record N      N matches of each pairing, home and away in turn

The tournament is timed on the clock, so it needs two idle cores. All other times are CPU time.
The exit code is 1 if a target is missed.
"""

import os
import sys
from argparse import ArgumentParser
from functools import partial
from itertools import combinations, pairwise
from pathlib import Path
from random import Random
from statistics import mean, quantiles
from tempfile import TemporaryDirectory

from benchmarks.timing import APP, milliseconds, time_python
from engine.bkick.parameters import Parameters
from engine.bkick.statistics import Statistic, Statistics
from engine.bkick.teams import BUILT_IN
from engine.bkick.teams.styles import STYLES
from engine.bkick.values import Replay
from model.bkick.matches import Entrant, play_bkick
from model.bkick.replay_file import read_replay, write_replay

FRAME_MS = 1000 / 60
TWO_CORE_GAIN = 1.7


def report(what: str, value: float, limit: float) -> bool:
    print(f"{what:62} {value:7.1f} ms  (at most {limit:.1f})")
    return value <= limit


def play(home: str, away: str, seed: int) -> Replay:
    return play_bkick(Entrant(home), Entrant(away), Parameters(), seed)


def measure_match(folder: Path) -> bool:
    times = [milliseconds(partial(play, *pair, seed)) for seed, pair in enumerate(combinations(STYLES, 2))]
    replay, path = play("tiki-taka", "pressing", 1), folder / "match.bkick"
    writing = milliseconds(partial(write_replay, replay, path))
    reading = milliseconds(partial(read_replay, path))
    print(
        f"A replay of {path.stat().st_size // 1000} kB: written in {writing:.0f} ms, read in {reading:.0f} ms"
    )
    return report("A match of 3,000 steps, the slowest of three pairings", max(times), 1500)


def measure_viewer(folder: Path) -> bool:
    """The whole window, with the timeline and the event list, as it is repainted in use."""
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    from PySide6.QtCore import QSettings
    from PySide6.QtWidgets import QApplication

    from gui.screens.bkick.maps import MapKind
    from gui.screens.bkick.overlays import Overlay
    from gui.screens.bkick.screen import BkickScreen
    from gui.window.main_window import MainWindow

    app = QApplication([])
    window = MainWindow(QSettings(str(folder / "window.ini"), QSettings.Format.IniFormat))
    window.resize(1280, 720)
    window.show()
    window.context.go("bkick", play("tiki-taka", "pressing", 1))
    screen = window.findChildren(BkickScreen)[0]

    def show(position: float) -> None:
        screen.viewer.playback.seek(position)
        app.processEvents()

    def frames(what: str, positions: list[float]) -> bool:
        show(0)
        times = [milliseconds(partial(show, position)) for position in positions]
        return report(
            f"{what} (mean {mean(times):.1f}), 99th percentile", quantiles(times, n=100)[-1], FRAME_MS
        )

    playing = [500 + frame / 6 for frame in range(600)]
    chance = Random(1)
    met = [frames("A frame", playing), frames("A seek", [chance.uniform(0, 3000) for _seek in range(600)])]
    ending = [position + 2400 for position in playing]
    for kind in MapKind:
        screen.viewer.maps.toggle(kind)
        met.append(frames(f"A frame with the {kind} map", ending))
        screen.viewer.maps.toggle(kind)
    screen.viewer.pitch.overlays = set(Overlay)
    met.append(frames("A frame with every overlay", playing))
    screen.viewer.pitch.follow(True)
    met.append(frames("The same, following the ball", playing))
    window.close()
    return all(met)


def measure_tournament(folder: Path, matches: int) -> bool:
    """Times the whole command, with its start and the writing of the replays."""
    seconds, tables = [], []
    for jobs in (1, 2):
        options = (f"--matches={matches}", "--seed=1", f"--jobs={jobs}")
        run = time_python(APP, "bkick-tournament", folder / str(jobs), *BUILT_IN, *options)
        seconds.append(run.clock)
        tables.append(run.output)
        print(f"{len(BUILT_IN)} teams, {matches} matches a pairing, --jobs {jobs}: {seconds[-1]:.1f} s")
    gain, same = seconds[0] / seconds[1], tables[0] == tables[1]
    print(f"Two cores are {gain:.2f} times as fast as one (at least {TWO_CORE_GAIN}).")
    print("The tables are the same." if same else "The tables differ.")
    return same and gain >= TWO_CORE_GAIN


def longest_lull(statistics: Statistics, steps: int) -> int:
    """The most steps without a shot, a goal, a catch or a change of possession."""
    figures = (Statistic.SHOTS, Statistic.GOALS, Statistic.CATCHES, Statistic.BALLS_WON)
    marks = sorted(
        step for figure in figures for side in (0, 1) for step in statistics.steps_of(figure, side)
    )
    return max(later - earlier for earlier, later in pairwise([0, *marks, steps]))


def measure_pairing(first: str, second: str, matches: int) -> bool:
    counts: dict[Statistic, list[tuple[int, ...]]] = {figure: [] for figure in Statistic}
    lull = 0
    for seed in range(matches):
        turn = -1 if seed % 2 else 1
        home, away = (first, second)[::turn]
        replay = play(home, away, seed)
        statistics, steps = Statistics(replay), replay.parameters.steps
        lull = max(lull, longest_lull(statistics, steps))
        for figure, pairs in counts.items():
            pairs.append(statistics.until(figure, steps)[::turn])
    scores = counts[Statistic.GOALS]
    won, lost = sum(a > b for a, b in scores), sum(a < b for a, b in scores)
    breaches = sum(map(sum, counts[Statistic.BREACHES]))
    means = ", ".join(
        f"{figure} {mean(a for a, _b in counts[figure]):.1f}:{mean(b for _a, b in counts[figure]):.1f}"
        for figure in (Statistic.GOALS, Statistic.SHOTS, Statistic.PASSES, Statistic.BOARD_PASSES)
    )
    record = f"{won}-{matches - won - lost}-{lost}"
    print(f"{first} v {second}: {record}, {means}, longest lull {lull}, breaches {breaches}", flush=True)
    good_game = 2 <= mean(map(sum, scores)) <= 10 if second in STYLES else won >= 0.8 * matches
    return good_game and not breaches


def main() -> int:
    parser = ArgumentParser(description="B-KICK's speed, or the built-in teams' record")
    parser.add_argument("--record", type=int, metavar="N")
    parser.add_argument("--tournament", type=int, metavar="N")
    args = parser.parse_args()
    if args.tournament:
        with TemporaryDirectory() as folder:
            met = [measure_tournament(Path(folder), args.tournament)]
    elif matches := args.record:
        met = [measure_pairing(first, second, matches) for first, second in combinations(BUILT_IN, 2)]
    else:
        with TemporaryDirectory() as folder:
            met = [measure_match(Path(folder)), measure_viewer(Path(folder))]
    return not all(met)


if __name__ == "__main__":
    sys.exit(main())
