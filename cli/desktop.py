"""`hyper-united desktop`: puts the program into a Linux desktop's menu, with its icon and its file types."""

import re
import shutil
import subprocess
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from platformdirs import user_data_path

from model.errors import Refusal
from model.files import write_whole
from resources import resource_path

_ENTRY = "applications/hyper-united.desktop"
_COPIED = {
    "icons/hicolor/scalable/apps/hyper-united.svg": resource_path("icons", "app.svg"),
    "mime/packages/hyper-united.xml": resource_path("desktop", "hyper-united.xml"),
}
# Each tool makes the index of one folder. A desktop that lacks the tool does not use that index.
_INDEX_TOOLS = {"update-mime-database": "mime", "update-desktop-database": "applications"}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--remove", action="store_true", help="take the program out of the menu again")


def run(args: Namespace) -> int:
    if sys.platform != "linux":
        raise Refusal("This command is for Linux. On Windows, the installer makes the Start menu entry.")
    data = user_data_path()
    files = {_ENTRY: _entry().encode()} | {name: source.read_bytes() for name, source in _COPIED.items()}
    for name, content in files.items():
        if args.remove:
            (data / name).unlink(missing_ok=True)
        else:
            write_whole(data / name, content, make_folders=True)
    for tool, folder in _INDEX_TOOLS.items():
        if shutil.which(tool) and (data / folder).is_dir():
            subprocess.run([tool, data / folder], stdout=sys.__stderr__)
    print(
        "Hyper-United GM is no longer in the menu."
        if args.remove
        else "Hyper-United GM is in the menu, and opens .league and .bkick files."
    )
    return 0


def _entry() -> str:
    command = " ".join(map(_quoted, (Path(sys.executable), resource_path().parent / "app.py")))
    template = resource_path("desktop", "hyper-united.desktop").read_text(encoding="utf-8")
    return template.replace(" hyper-united %f", f" {command} %f")


def _quoted(path: Path) -> str:
    """An argument of an `Exec` line is escaped twice: as an argument, and then as a value of the file."""
    argument = re.sub(r'(["`$\\])', r"\\\1", str(path))
    return '"' + argument.replace("\\", "\\\\").replace("%", "%%") + '"'
