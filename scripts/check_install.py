"""Installs the app with uv outside the checkout, as a GM would, and uses it there.

python scripts/check_install.py           from a wheel built here
python scripts/check_install.py git       from this repository's last commit, by its git URL
python scripts/check_install.py lowest    from a wheel, with the oldest libraries that pyproject.toml allows
"""

import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from pypdf import PdfReader

ROOT = Path(__file__).resolve().parent.parent
UV = [sys.executable, "-m", "uv", "--quiet"]
MIGRATE = (
    "import pathlib; from model.store import connections, schema; "
    "schema.migrate(connections.connect(pathlib.Path('migrated'), create=True))"
)
TIMEOUT_SECONDS = 90


def install(home: Path, environment: dict[str, str], variant: str) -> None:
    source = f"git+{ROOT.as_uri()}"
    if variant != "git":
        subprocess.run(
            [*UV, "build", "--wheel", "--out-dir", str(home), str(ROOT)], env=environment, check=True
        )
        source = str(next(home.glob("*.whl")))
    constraints = ROOT / "constraints.txt"
    if variant == "lowest":
        constraints = home / "lowest.txt"
        resolve = ["pip", "compile", "--python", sys.executable, "--resolution", "lowest-direct"]
        subprocess.run(
            [*UV, *resolve, ROOT / "pyproject.toml", "-o", constraints], env=environment, check=True
        )
    pinned = ["--python", sys.executable, "--constraints", str(constraints)]
    subprocess.run([*UV, "tool", "install", *pinned, source], cwd=home, env=environment, check=True)


def open_window(command: str, home: Path, environment: dict[str, str]) -> None:
    """Start the window, wait until it has locked the league, and check that it keeps running without an error."""
    with subprocess.Popen(
        [command, "sample.league"], cwd=home, env=environment, stderr=subprocess.PIPE, text=True
    ) as window:
        deadline = time.monotonic() + TIMEOUT_SECONDS
        while window.poll() is None and not any(home.glob(".*.lock")) and time.monotonic() < deadline:
            time.sleep(0.2)
        time.sleep(4)
        opened = window.poll() is None and any(home.glob(".*.lock"))
        window.kill()
        errors = window.communicate()[1]
    if not opened or "Traceback" in errors:
        sys.exit(f"The installed window did not open.\n{errors}")


def main() -> None:
    with TemporaryDirectory() as name:
        home = Path(name)
        places = {
            "UV_TOOL_DIR": "tools",
            "UV_TOOL_BIN_DIR": "bin",
            "XDG_CONFIG_HOME": "config",
            "XDG_DATA_HOME": "data",
        }
        environment = {**os.environ, **{key: str(home / folder) for key, folder in places.items()}}
        environment.setdefault("QT_QPA_PLATFORM", "offscreen")
        install(home, environment, "".join(sys.argv[1:]))
        command = str(home / "bin" / "hyper-united")
        python = home / "tools" / "hyper-united" / ("Scripts" if os.name == "nt" else "bin") / "python"
        for arguments in (
            [command, "demo", "sample.league", "--rounds", "0"],
            [command, "evaluate", "sample.league", "--report", "report"],
            [command, "bkick", "match.bkick"],
            [str(python), "-c", MIGRATE],
        ):
            subprocess.run(arguments, cwd=home, env=environment, check=True, stdout=subprocess.DEVNULL)
        text = " ".join(page.extract_text() for page in PdfReader(home / "report" / "round.pdf").pages)
        if "Spieltag" not in text or "Möwenbrück" not in text:
            sys.exit("The installed app's report lacks its German or its clubs.")
        open_window(command, home, environment)
    print("Installed outside the checkout: the window opens, and the sample round gives its PDF.")


if __name__ == "__main__":
    main()
