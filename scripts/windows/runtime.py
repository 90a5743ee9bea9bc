"""Gathers Python for Windows and the libraries, without the parts that the program does not use.

The installer carries a real Python and no frozen program, because B-KICK teams written in Python need one.
"""

import re
import shutil
import tomllib
from pathlib import Path
from typing import Any

from scripts.windows import licences
from scripts.windows.stages import (
    CONSTRAINTS,
    HERE,
    ROOT,
    compile_modules,
    install_wheels,
    remove,
    stage,
    stamp_of,
    windows_python,
)

SITE_PACKAGES = Path("runtime", "Lib", "site-packages")

_PYTHON_FILES = (
    "python*.exe", "python3*.dll", "zlib.dll", "vcruntime140*.dll", "msvcp140*.dll", "Library/bin/ffi-*.dll",
    "Library/bin/lib*.dll", "Library/bin/sqlite3.dll",
)  # fmt: skip
_UNUSED_OF_PYTHON = (
    "__pycache__", "site-packages", "test", "idlelib", "tkinter", "turtle*", "ensurepip", "venv", "pydoc_data",
    "_test*", "*_test.pyd", "_tkinter*", "xxlimited*", "*.pdb", "*.ico",
)  # fmt: skip
# Only these parts of Qt are bundled. Some others, such as the virtual keyboard, are under the GPL alone.
_QT_FILES = re.compile(
    r"""_\w+\.py | pyside6\.abi3\.dll | support/\w+\.py | translations/qtbase_\w+\.qm
    | Qt6?(Core|Gui|Widgets|Network|Pdf|PdfWidgets|PrintSupport|Svg)\.(dll|pyd)
    | plugins/(platforms/q(windows|offscreen)|iconengines/qsvgicon|imageformats/q(gif|ico|jpeg|svg|webp))\.dll""",
    re.VERBOSE,
)
_UNUSED_OF_LIBRARIES = (
    "reportlab/fonts",  # The program has its own fonts, and one of these is under the GPL.
    "shiboken6/*140*.dll",  # Python brings a newer C++ runtime, and two versions of it must not be mixed.
    "shiboken6/include", "shiboken6/lib", "numpy/**/tests", "numpy/f2py", "numpy/_core/include",
    "sqlalchemy/testing", "alembic/testing", "olefile/olefile2.py", "**/*.pyi", "**/*.lib",
)  # fmt: skip


def project() -> dict[str, Any]:
    table: dict[str, Any] = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return table


def runtime_stage(work: Path) -> Path:
    """The folders `runtime` and `licences`, as they are installed."""
    python, dependencies = windows_python(work), project()["dependencies"]

    def make(folder: Path) -> None:
        _copy_python(python, folder / "runtime")
        install_wheels(folder / SITE_PACKAGES, *dependencies)
        _remove_unused(folder / SITE_PACKAGES)
        licences.write_licences(folder / "licences", python, folder / "runtime", folder / SITE_PACKAGES)
        compile_modules(work, folder)

    recipe = [HERE / name for name in ("runtime.py", "licences.py", "stages.py")]
    return stage(work / "runtime", [stamp_of(python), CONSTRAINTS, *dependencies, *recipe], make)


def _copy_python(python: Path, runtime: Path) -> None:
    for name in ("DLLs", "Lib"):
        shutil.copytree(python / name, runtime / name, ignore=shutil.ignore_patterns(*_UNUSED_OF_PYTHON))
    for pattern in _PYTHON_FILES:
        for file in python.glob(pattern):
            shutil.copy(file, runtime)


def _remove_unused(libraries: Path) -> None:
    qt = libraries / "PySide6"
    for file in list(qt.rglob("*")):
        if file.is_file() and not _QT_FILES.fullmatch(file.relative_to(qt).as_posix()):
            file.unlink()
    for pattern in _UNUSED_OF_LIBRARIES:
        remove(*libraries.glob(pattern))
    for folder in sorted(libraries.rglob("*/"), reverse=True):
        if folder.is_dir() and not any(folder.iterdir()):
            folder.rmdir()
