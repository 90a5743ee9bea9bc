"""The clocks that the benchmarks share."""

import os
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from statistics import median
from time import perf_counter, process_time
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
APP = ROOT / "app.py"


class ProcessTime(NamedTuple):
    """The seconds that a whole process took, and what it printed."""

    cpu: float
    clock: float
    output: str = ""


def milliseconds(work: Callable[[], object]) -> float:
    """Return the CPU time that `work` takes in this process."""
    start = process_time()
    work()
    return 1000 * (process_time() - start)


def time_python(*arguments: str | Path, checkout: Path = ROOT) -> ProcessTime:
    """Run Python in a new process, which caches its compiled modules as an installed program does.

    Windows does not tell the CPU time of a child process, so there it is 0.
    """
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    before, start = os.times(), perf_counter()
    output = subprocess.check_output(
        [sys.executable, *arguments], cwd=checkout, env=environment, encoding="utf-8"
    )
    clock, after = perf_counter() - start, os.times()
    cpu = after.children_user + after.children_system - before.children_user - before.children_system
    return ProcessTime(cpu, clock, output)


def median_time(runs: list[ProcessTime]) -> ProcessTime:
    return ProcessTime(median(run.cpu for run in runs), median(run.clock for run in runs))
