"""The work folder, in which each stage of a build is kept until its inputs change, and the downloads."""

import hashlib
import shutil
import subprocess
import sys
from argparse import ArgumentParser
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from platformdirs import user_cache_path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
CONSTRAINTS = ROOT / "constraints.txt"
PYTHON_VERSION = "3.13"
UV = (sys.executable, "-m", "uv", "--quiet")


def add_work_argument(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--work",
        metavar="DIR",
        type=lambda typed: Path(typed).resolve(),
        default=user_cache_path("hyper-united-installer"),
        help="where the stages are kept (default: %(default)s)",
    )


def require(programs: Mapping[str, str]) -> None:
    """Exit unless these programs are installed. Each has the name of the package that holds it."""
    if missing := [package for program, package in programs.items() if not shutil.which(program)]:
        sys.exit(f"Install these first: {' '.join(missing)}. See docs/development/installer.md.")


def run(*command: str | Path) -> None:
    if subprocess.call(command):
        sys.exit(f"This failed, for the reason above: {' '.join(map(str, command))}")


def stage(folder: Path, inputs: Iterable[str | Path], make: Callable[[Path], object]) -> Path:
    """Let `make` create the folder anew, unless it was finished with the same inputs before.

    An input is a text, or a file whose content counts.
    """
    contents = [each.read_bytes() if isinstance(each, Path) else each for each in inputs]
    digest, stamp = hashlib.sha256(repr(contents).encode()).hexdigest(), stamp_of(folder)
    if not (folder.is_dir() and stamp.exists() and stamp.read_text() == digest):
        print(f"Making {folder}", flush=True)
        stamp.unlink(missing_ok=True)
        remove(folder)
        folder.parent.mkdir(parents=True, exist_ok=True)
        make(folder)
        stamp.write_text(digest)
    return folder


def stamp_of(folder: Path) -> Path:
    """The file that changes whenever the stage's inputs do. A later stage takes it as an input."""
    return folder.with_name(f"{folder.name}.done")


def remove(*paths: Path) -> None:
    for path in paths:
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)


def files_in(folder: Path) -> list[Path]:
    return sorted(path.relative_to(folder) for path in folder.rglob("*") if path.is_file())


def conda_stage(folder: Path, *packages: str) -> Path:
    create = ("micromamba", "create", "--quiet", "--yes", "--override-channels", "--channel", "conda-forge")
    return stage(folder, packages, lambda new: run(*create, "--prefix", new, *packages))


def windows_python(work: Path) -> Path:
    return conda_stage(work / "windows-python", "--platform", "win-64", f"python={PYTHON_VERSION}", "pip")


def install_wheels(target: Path, *requirements: str) -> None:
    """Unlike pip, uv reads the wheels' conditions as Windows would, and so finds what only Windows needs."""
    run(
        *(*UV, "pip", "install", "--python", sys.executable, "--target", str(target), "--link-mode", "copy"),
        *("--python-platform", "x86_64-pc-windows-msvc", "--python-version", PYTHON_VERSION),
        *("--only-binary", ":all:", "--constraints", str(CONSTRAINTS), *requirements),
    )
    remove(target / "bin", target / ".lock")


def compile_modules(work: Path, folder: Path) -> None:
    """Compile for the bundled Python. Otherwise the first start, and each screen's first visit, would be slow."""
    python = conda_stage(work / "linux-python", f"python={PYTHON_VERSION}") / "bin" / "python"
    run(python, "-m", "compileall", "-q", "--invalidation-mode", "unchecked-hash", "-s", folder, folder)
