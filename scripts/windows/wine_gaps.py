"""Fills the gaps that keep Python and Qt from running under Wine 8. None of this is part of the installer."""

import re
import shutil
import struct
import subprocess
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from resources import resource_path
from scripts.windows.stages import conda_stage, remove, run, windows_python

BINUTILS = "x86_64-w64-mingw32"
# Wine's C library lacks functions that numpy calls, and Python's _wmi hangs. The rest would open dialogs or
# write to the developer's own desktop.
DLL_OVERRIDES = "ucrtbase=n,b;mscms=n;_wmi.pyd,winedbg.exe,winemenubuilder.exe,mscoree,mshtml="
_FONTS = ("Roboto-Regular.ttf", "Roboto-Bold.ttf")


def imports_of(binary: Path) -> dict[str, list[str]]:
    """The DLLs that a program or a DLL needs, each with the functions that it calls."""
    listing = subprocess.check_output([f"{BINUTILS}-objdump", "--private-headers", binary], text=True)
    tables = re.findall(r"DLL Name: (\S+)\n.*\n((?:.+\n)*)", listing)
    return {dll.lower(): [line.split()[2] for line in table.splitlines()] for dll, table in tables}


def font_commands() -> list[list[str]]:
    """Qt does not find Wine's font for dialogs, and would take the first font of the alphabet in its place.

    Roboto stands in for Segoe UI, which Windows uses. The value is a LOGFONTW of nine points.
    """
    font = struct.pack("<5l8B64s", -12, 0, 0, 0, 400, *bytes(8), "Roboto".encode("utf-16-le")).hex()
    chosen = [r"HKCU\Control Panel\Desktop\WindowMetrics", "/t", "REG_BINARY", "/d", font, "/v"]
    installed = r"HKLM\Software\Microsoft\Windows NT\CurrentVersion\Fonts"
    entries = [[*chosen, name] for name in ("MessageFont", "MenuFont", "IconFont")]
    entries += [[installed, "/v", name, "/d", name] for name in _FONTS]
    return [["wine", "reg", "add", *entry, "/f"] for entry in entries]


def fill_gaps(work: Path, system: Path, qt: Path) -> None:
    _write_dll(system / "bcryptprimitives.dll", ["ProcessPrng = advapi32.SystemFunction036"])

    # Windows has ICU built in. ICU's own DLLs have the same functions, with the version in each name.
    icu = conda_stage(work / "windows-icu", "--platform", "win-64", "--no-deps", "icu") / "Library" / "bin"
    version = next(icu.glob("icuuc[0-9]*.dll")).stem.removeprefix("icuuc")
    for name in ("icuuc", "icudt"):
        shutil.copy(icu / f"{name}{version}.dll", system)
    called = imports_of(qt / "Qt6Core.dll")["icuuc.dll"]
    _write_dll(system / "icuuc.dll", [f"{name} = icuuc{version}.{name}_{version}" for name in called])

    # Qt asks for the screen's colour profile, and does without one.
    called = imports_of(qt / "plugins/platforms/qwindows.dll")["mscms.dll"]
    _write_dll(system / "mscms.dll", [f"{name} = fail" for name in called])

    for name in _FONTS:
        shutil.copy(resource_path("fonts", name), system.parent / "Fonts")

    (system / "ucrtbase.dll").unlink()
    shutil.copy(windows_python(work) / "ucrtbase.dll", system)


def adapt_libraries(libraries: Path) -> None:
    """Changes the tests' copy of the libraries, where the tests need more of Windows than the program does."""
    (libraries / "sitecustomize.py").write_text("import _winapi\ndel _winapi.CopyFile2\n")

    # The test servers have a certificate authority of their own. Wine takes one only in the form of Windows 7.
    source = libraries / "truststore" / "_windows.py"
    source.write_bytes(source.read_bytes().replace(b'("dwExclusiveFlags", DWORD),', b""))
    remove(source.with_name("__pycache__"))


def _write_dll(path: Path, exports: Iterable[str]) -> None:
    """Each export leads to a function of another DLL, or to `fail`, which returns 0."""
    path.unlink(missing_ok=True)
    with TemporaryDirectory() as folder:
        source, code, definition = (Path(folder, f"{path.stem}.{ending}") for ending in ("s", "o", "def"))
        source.write_text(".globl fail\nfail: xor %eax, %eax\nret\n")
        definition.write_text("\n".join(["EXPORTS", *exports, ""]))
        run(f"{BINUTILS}-as", "-o", code, source)
        run(f"{BINUTILS}-ld", "--shared", "--entry", "0", "-o", path, code, definition)
