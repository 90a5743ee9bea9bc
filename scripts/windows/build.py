"""Builds dist/HyperUnitedGM-VERSION-setup.exe, the installer for Windows."""

import shutil
from argparse import ArgumentParser
from collections.abc import Sequence
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from gui.launch import WINDOWS_APP_ID
from resources import VERSION, resource_path
from scripts.windows.artwork import write_icon, write_welcome_picture
from scripts.windows.runtime import SITE_PACKAGES, runtime_stage
from scripts.windows.stages import (
    HERE,
    ROOT,
    UV,
    add_work_argument,
    compile_modules,
    files_in,
    remove,
    require,
    run,
    windows_python,
)

INSTALLER = ROOT / "dist" / f"HyperUnitedGM-{VERSION}-setup.exe"
BUILD_PROGRAMS = {"makensis": "nsis", "micromamba": "micromamba"}


def gather_program(work: Path) -> Path:
    """The project's own files, as they are installed. They are gathered anew for each build."""
    folder = work / "program"
    remove(folder)
    with TemporaryDirectory() as wheels:
        run(*UV, "build", "--wheel", "--out-dir", wheels, ROOT)
        with ZipFile(next(Path(wheels).glob("*.whl"))) as wheel:
            wheel.extractall(folder / SITE_PACKAGES)
    compile_modules(work, folder)
    shutil.copy(HERE / "user_path.py", folder / "runtime")
    write_icon(folder / "hyper-united.ico")
    _write_command(windows_python(work), folder / "bin" / "hyper-united.exe")
    (folder / "licences" / "fonts").mkdir(parents=True)
    for text in resource_path("fonts").glob("LICENSE*"):
        shutil.copy(text, folder / "licences" / "fonts" / f"{text.name}.txt")
    return folder


def _write_command(python: Path, path: Path) -> None:
    """The launcher that pip gives every command: a small program, the interpreter's name, and a zipped script.

    A batch file would instead end the batch file that calls it, and ask a question after Ctrl+C.
    """
    launcher = (python / "Lib/site-packages/pip/_vendor/distlib/t64.exe").read_bytes()
    with TemporaryDirectory() as folder:
        with ZipFile(script := Path(folder, "script.zip"), "w") as archive:
            archive.writestr("__main__.py", "import sys\nfrom app import main\nsys.exit(main())\n")
        path.parent.mkdir()
        path.write_bytes(launcher + b"#!<launcher_dir>\\..\\runtime\\python.exe -I\n" + script.read_bytes())


def file_commands(folders: Sequence[Path]) -> str:
    """The NSIS macros that install the folders' files, and that delete these files and no others."""

    def installed(path: Path) -> str:
        return '"$INSTDIR\\' + str(PureWindowsPath(path)).replace("$", "$$") + '"'

    files = [file for folder in folders for file in files_in(folder)]
    subfolders = {parent for file in files for parent in file.parents[:-1]}
    lines = [
        "!macro InstallFiles",
        *(f'File /r "{folder}/*"' for folder in folders),
        "!macroend",
        "!macro DeleteFiles",
        *(f"Delete {installed(file)}" for file in files),
        *(f"RMDir {installed(each)}" for each in sorted(subfolders, reverse=True)),
        "!macroend",
    ]
    return "\n".join(lines) + "\n"


def make_installer(path: Path, folders: Sequence[Path], version: str, *, compress: bool) -> None:
    size = sum((folder / file).stat().st_size for folder in folders for file in files_in(folder))
    path.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as name:
        made = Path(name)
        (made / "files.nsh").write_text(file_commands(folders), encoding="utf-8")
        write_icon(made / "icon.ico")
        write_welcome_picture(made / "welcome.bmp")
        values = {"VERSION": version, "APP_ID": WINDOWS_APP_ID, "KILOBYTES": size // 1024, "MADE": made}
        options = [f"-D{key}={value}" for key, value in values.items()] + ["-DCOMPRESS"] * compress
        run("makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", *options, HERE / "setup.nsi")
        shutil.move(made / "built.exe", path)


def main() -> None:
    parser = ArgumentParser(prog="python scripts/dev.py build-windows", description=__doc__)
    parser.add_argument("--quick", action="store_true", help="do not compress, for a trial")
    add_work_argument(parser)
    args = parser.parse_args()
    require(BUILD_PROGRAMS)
    folders = [runtime_stage(args.work), gather_program(args.work)]
    print("Packing the files." if args.quick else "Compressing the files, which takes minutes.", flush=True)
    make_installer(INSTALLER, folders, VERSION, compress=not args.quick)
    print(f"{INSTALLER}: {INSTALLER.stat().st_size / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
