"""Makes the project's own Python environment, then runs the app or its checks in it.

python scripts/dev.py run [ARGUMENTS]    open the window, or run one of the app's commands
python scripts/dev.py test [ARGUMENTS]   the linters, the type checkers and pytest; arguments go to pytest
python scripts/dev.py build-windows      on Linux, build the installer for Windows
python scripts/dev.py check-windows      on Linux, try that installer under Wine
"""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
BIN = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")
OLDEST_PYTHON = (3, 11)
# Each worker starts with a run of neighbouring tests, so the leagues that they share are mostly built once.
IN_PARALLEL = ["-n", "auto", "--dist", "worksteal"]
WINDOWS_TASKS = {"build-windows": "scripts.windows.build", "check-windows": "scripts.windows.check"}


def make_environment(*, for_tests: bool) -> None:
    """Create or update the environment, unless the dependencies are the same as last time.

    Messages go to stderr, because stdout belongs to the app.
    """
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    needed = project["dependencies"] + (project["optional-dependencies"]["dev"] if for_tests else [])
    constraints = ROOT / "constraints.txt"
    stamp = ENVIRONMENT / f"installed-for-{'tests' if for_tests else 'running'}"
    digest = hashlib.sha256(repr(needed).encode() + constraints.read_bytes()).hexdigest()
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == digest:
        return
    print(f"Setting up {ENVIRONMENT}. The first time, this takes a few minutes.", file=sys.stderr)
    has_pip = (
        PYTHON.exists() and subprocess.run([PYTHON, "-m", "pip", "-V"], capture_output=True).returncode == 0
    )
    if not has_pip and subprocess.call(
        [sys.executable, "-m", "venv", "--clear", ENVIRONMENT], stdout=sys.stderr
    ):
        sys.exit("The environment could not be made. On Debian and Ubuntu, install the package python3-venv.")
    install = [str(PYTHON), "-m", "pip", "install", "--quiet", "--constraint", str(constraints), *needed]
    if subprocess.call(install, stdout=sys.stderr):
        sys.exit(
            "The dependencies could not be installed; pip's reason stands above. This step needs the internet."
        )
    stamp.write_text(digest)


def script_checks() -> dict[str, list[str]]:
    """Install the tools that check the scripts of the order page, and return their commands."""
    npm = shutil.which("npm")
    if npm is None:
        message = (
            "Node.js is missing, so eslint and tsc do not check the page's scripts. Get it from nodejs.org."
        )
        if os.environ.get("CI"):
            sys.exit(message)
        print(message, file=sys.stderr)
        return {}
    stamp = ROOT / "node_modules" / "installed"
    digest = hashlib.sha256((ROOT / "package-lock.json").read_bytes()).hexdigest()
    if not stamp.exists() or stamp.read_text() != digest:
        if subprocess.call([npm, "ci", "--ignore-scripts"], cwd=ROOT, stdout=sys.stderr):
            sys.exit(
                "eslint and tsc could not be installed; npm's reason stands above. This step needs the internet."
            )
        stamp.write_text(digest)
    return {
        "eslint": [npm, "exec", "--", "eslint", "resources/order_page", "resources/site"],
        "tsc": [npm, "exec", "--", "tsc"],
    }


def test(pytest_arguments: list[str]) -> int:
    checks = {
        "ruff check": [str(PYTHON), "-m", "ruff", "check", "."],
        "ruff format": [str(PYTHON), "-m", "ruff", "format", "--check", "."],
        "mypy": [str(PYTHON), "-m", "mypy"],
        "import-linter": [str(BIN / "lint-imports")],
        **script_checks(),
        "pytest": [str(PYTHON), "-m", "pytest", "-q", "-rfEs", *(pytest_arguments or IN_PARALLEL)],
    }
    # Many tests start the program anew, which would otherwise compile every module each time.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    failed = []
    for name, command in checks.items():
        print(f"== {name}", flush=True)
        if subprocess.call(command, cwd=ROOT):
            failed.append(name)
    if failed:
        print(f"Failed: {', '.join(failed)}", file=sys.stderr)
    return 1 if failed else 0


def main() -> int:
    if sys.version_info[:2] < OLDEST_PYTHON:
        sys.exit("Hyper-United GM needs Python 3.11 or later.")
    task, arguments = "".join(sys.argv[1:2]), sys.argv[2:]
    if task not in ("run", "test", *WINDOWS_TASKS):
        print(__doc__, file=sys.stderr)
        return 2
    make_environment(for_tests=task != "run")
    if task in WINDOWS_TASKS:
        return subprocess.call([str(PYTHON), "-m", WINDOWS_TASKS[task], *arguments], cwd=ROOT)
    return (
        test(arguments)
        if task == "test"
        else subprocess.call([str(PYTHON), str(ROOT / "app.py"), *arguments])
    )


if __name__ == "__main__":
    sys.exit(main())
