"""Installs the installer in dist/ under Wine, uses the program there, and runs tests with its Python."""

import shutil
import sys
from argparse import REMAINDER, ArgumentParser
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from subprocess import TimeoutExpired

from scripts.windows.build import BUILD_PROGRAMS, INSTALLER
from scripts.windows.installation import InstallationCheck
from scripts.windows.runtime import SITE_PACKAGES, runtime_stage
from scripts.windows.stages import (
    HERE,
    ROOT,
    add_work_argument,
    install_wheels,
    remove,
    require,
    stage,
    stamp_of,
)
from scripts.windows.wine import WineComputer, printed_so_far, wine_computer
from scripts.windows.wine_gaps import BINUTILS, adapt_libraries

_PROGRAMS = {"wine": "wine wine64 fonts-wine", "Xvfb": "xvfb", f"{BINUTILS}-ld": "binutils-mingw-w64-x86-64"}
_TEST_PACKAGES = (
    "aiosmtpd", "hypothesis", "playwright", "pytest", "pytest-qt", "trustme", "PySide6-Essentials",
    "pyftpdlib", "--no-binary=pyftpdlib",  # It is plain Python, but has no wheel.
)  # fmt: skip
# These tests deal with files, processes, the network and the window, and so may fail on Windows alone.
_USUAL_TESTS = (
    "tests/cli", "tests/limits", "tests/stored", "tests/test_formats.py",
    "tests/model/test_files.py", "tests/model/bkick", "tests/model/league", "tests/model/spreadsheets",
    "tests/model/store", "tests/reports/test_files.py", "tests/reports/mail", "tests/reports/site/test_upload.py",
    "tests/gui/test_dropped_mail.py", "tests/gui/test_launch.py", "tests/gui/base", "tests/gui/widgets",
    "tests/gui/window",
)  # fmt: skip
_HANGING_SECONDS = 600


def _python_for_tests(work: Path, runtime: Path) -> Path:
    """The installer's own Python and libraries, and beside them the tools of the tests."""

    def make(folder: Path) -> None:
        shutil.copytree(runtime, folder)
        tools, libraries = folder / "tools", folder / SITE_PACKAGES
        install_wheels(tools, *_TEST_PACKAGES)
        for name in ("QtTest.pyd", "Qt6Test.dll"):
            shutil.move(tools / "PySide6" / name, libraries / "PySide6")
        remove(tools / "PySide6", tools / "shiboken6")
        (libraries / "tools.pth").write_text("../../../tools\n")
        adapt_libraries(libraries)

    inputs: list[str | Path] = [stamp_of(runtime), *_TEST_PACKAGES, HERE / "wine_gaps.py"]
    return stage(work / "tests", inputs, make) / "runtime" / "python.exe"


def run_tests(computer: WineComputer, python: Path, arguments: Sequence[str]) -> int:
    limits = ("-o", f"faulthandler_timeout={_HANGING_SECONDS}", "-o", "faulthandler_exit_on_timeout=true")
    pytest = (
        "-u",
        "-m",
        "pytest",
        "-q",
        "-rfEs",
        "-p",
        "no:cacheprovider",
        "--continue-on-collection-errors",
        *limits,
        *arguments,
    )
    # Without a screen, Qt knows none of the system's fonts.
    computer.environment["QT_QPA_FONTDIR"] = computer.windows_path(computer.drive / "windows/Fonts")
    process = computer.start(python, *pytest, folder=ROOT)
    while process.returncode is None:
        with suppress(TimeoutExpired):
            process.wait(1)
        sys.stdout.buffer.writelines(printed_so_far(process))
        sys.stdout.buffer.flush()
    return process.returncode


def main() -> int:
    parser = ArgumentParser(prog="python scripts/dev.py check-windows", description=__doc__)
    parser.add_argument("--only", choices=("installer", "tests"), help="leave the other half out")
    add_work_argument(parser)
    parser.add_argument(
        "--tests",
        nargs=REMAINDER,
        default=_USUAL_TESTS,
        help="all that follows goes to pytest, such as tests/cli",
    )
    args = parser.parse_args()
    require(BUILD_PROGRAMS | _PROGRAMS)
    if args.only != "tests" and not INSTALLER.exists():
        sys.exit(f"There is no {INSTALLER}. Run `python scripts/dev.py build-windows` first.")
    runtime, results = runtime_stage(args.work), args.work / "results"
    with wine_computer(args.work, runtime) as computer:
        if args.only != "tests":
            remove(results)
            results.mkdir()
            print(f"Pictures of the windows go to {results}", flush=True)
            InstallationCheck(computer, INSTALLER, runtime, results).run()
        if args.only != "installer":
            return run_tests(computer, _python_for_tests(args.work, runtime), args.tests)
    return 0


if __name__ == "__main__":
    sys.exit(main())
