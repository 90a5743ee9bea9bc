"""Kills a process at random moments of real actions, and checks that the file is as before or as after.

    python scripts/kill_test.py [KILLS]

A random moment seldom falls into the few milliseconds of the commit, so every second kill waits until
SQLite has started to write the league file itself.
"""

import multiprocessing
import random
import shutil
import sqlite3
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing
from multiprocessing.synchronize import Event
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))


from model.clubs.clubs import edit_club
from model.league.calendar import open_round
from model.matches.evaluate import evaluate_round
from model.rounds.close import close_round, play_round, reopen_match
from model.rounds.season_end import end_season
from model.sample.league import write_sample
from model.store.backups import backup_folder, backups_in, unpack_backup
from model.store.league_file import League
from model.store.undo import undone_tables
from model.tables import whole_schema


def _finish_season(league: League) -> None:
    with league.step("Play round"):
        while open_round(league):
            play_round(league)


# Each action starts from the state that the one before it left.
ACTIONS: dict[str, Callable[[League], object]] = {
    "evaluate": evaluate_round,
    "close": close_round,
    "reopen": lambda league: reopen_match(league, 1),
    "undo": League.undo,
    "edit": lambda league: edit_club(league, 1, name="FC Phoenix"),
    "play on": _finish_season,
    "end season": end_season,
}


def state(path: Path) -> object:
    """Return all rows of a league. Tables outside undo hold times of day, so their rows are only counted."""
    # Like the program's next start, this takes the lock, rolls back and checks every page.
    League.open(path).close()
    with closing(sqlite3.connect(path)) as connection:
        return [
            connection.execute(
                f'SELECT {"*" if name in undone_tables() else "count(*)"} FROM "{name}"'
            ).fetchall()
            for name in whole_schema().tables
        ]


def _act(path: Path, action: str, ready: Event) -> None:
    with League.open(path) as league:
        ready.set()
        ACTIONS[action](league)


def _kill_during(path: Path, action: str, delay: float, *, in_commit: bool) -> None:
    processes = (
        multiprocessing.get_context("fork")
        if sys.platform == "linux"
        else multiprocessing.get_context("spawn")
    )
    ready, untouched = processes.Event(), path.stat().st_mtime_ns
    child = processes.Process(target=_act, args=(path, action, ready))
    child.start()
    ready.wait(60)
    while in_commit and child.is_alive() and path.stat().st_mtime_ns == untouched:
        pass
    time.sleep(delay)
    child.kill()
    child.join()


def kills(folder: Path, count: int, sizes: tuple[int, ...], seed: int = 1) -> Iterator[str]:
    """Yield the file's state after each kill: "before", "rolled back" (from a half-written file), "after" or
    "BROKEN".
    """
    generator, starts, seconds = random.Random(seed), [folder / "0.league"], []
    write_sample(starts[0], rounds=0, sizes=sizes, seed=seed)
    for number, act in enumerate(ACTIONS.values(), 1):
        starts.append(Path(shutil.copy(starts[-1], folder / f"{number}.league")))
        with League.open(starts[-1]) as league:
            began = time.perf_counter()
            act(league)
            seconds.append(time.perf_counter() - began)
    states = [state(path) for path in starts]
    for kill in range(count):
        number, in_commit = kill % len(ACTIONS), kill % 2 == 1
        path = Path(shutil.copy(starts[number], folder / f"killed-{kill}.league"))
        _kill_during(
            path,
            list(ACTIONS)[number],
            generator.uniform(0, 0.003 if in_commit else seconds[number]),
            in_commit=in_commit,
        )
        half_written = path.read_bytes() != starts[number].read_bytes()
        found = state(path)
        for backup in backups_in(backup_folder(path)):
            unpack_backup(backup.path, unpacked := path.with_name("unpacked.league"))
            if state(unpacked) != states[number]:
                found = None
        if found == states[number]:
            yield "rolled back" if half_written else "before"
        else:
            yield "after" if found == states[number + 1] else "BROKEN"


def main() -> int:
    with TemporaryDirectory() as folder:
        outcomes = Counter(kills(Path(folder), int(sys.argv[1]) if sys.argv[1:] else 200, (6, 6)))
    print(", ".join(f"{count} {outcome}" for outcome, count in outcomes.most_common()))
    return int("BROKEN" in outcomes)


if __name__ == "__main__":
    sys.exit(main())
