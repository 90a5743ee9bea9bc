"""Collects the licence of everything that the installer bundles, and refuses what is under the GPL alone."""

import json
import re
import shutil
import sys
from collections.abc import Iterator
from importlib.metadata import Distribution, distributions
from pathlib import Path
from typing import NamedTuple

_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice|authors", re.IGNORECASE)
_GPL = re.compile(r"\bA?GPL|GNU (Affero )?General Public", re.IGNORECASE)
# Qt's wheels hold only the text of its commercial licence. Debian and Ubuntu keep the others here.
_SYSTEM_TEXTS = Path("/usr/share/common-licenses")
_NSIS_TEXT = Path("/usr/share/doc/nsis/copyright")
_INTRODUCTION = """\
Hyper-United GM comes with the software that is listed below. The folder of each part holds its licence.

Qt and Qt for Python (PySide6, shiboken6) are used unchanged, under the GNU Lesser General Public License,
version 3. That licence adds permissions to the General Public License, so both texts are included. You may
replace these libraries with builds of your own: they are ordinary files in runtime\\Lib\\site-packages.
Their sources are at https://download.qt.io/official_releases/. They hold the notices of the code that Qt
itself contains, such as PDFium, HarfBuzz, FreeType and PCRE2, which are also listed at
https://doc.qt.io/qt-6/licenses-used-in-qt.html.

Portions of this software are copyright of The FreeType Project (www.freetype.org), and are based in part
on the work of the Independent JPEG Group. SQLite is in the public domain.

"""


class BundledPart(NamedTuple):
    name: str
    version: str
    licence: str
    texts: dict[str, Path]


def is_gpl_alone(licence: str) -> bool:
    """Whether each choice that the licence offers includes the GPL."""
    return all(_GPL.search(choice) for choice in re.split(r"\s+OR\s+", licence))


def write_licences(folder: Path, python: Path, runtime: Path, libraries: Path) -> None:
    launcher = python / "Lib/site-packages/pip/_vendor/distlib/LICENSE.txt"
    parts = [
        *_conda_parts(python, runtime),
        *map(_library_part, distributions(path=[str(libraries)])),
        BundledPart("distlib", "(the launcher hyper-united.exe)", "PSF-2.0", {"LICENSE.txt": launcher}),
        BundledPart("NSIS", "(the installer)", "Zlib AND CPL-1.0", {"copyright": _NSIS_TEXT}),
    ]
    lines = ["fonts (DejaVu, Roboto, Caladea): see their folder"]
    for part in parts:
        if is_gpl_alone(part.licence):
            sys.exit(f"{part.name} is under the GPL alone, and must not be bundled.")
        if not part.texts and part.licence != "blessing":  # That is SQLite's, which is in the public domain.
            sys.exit(f"The licence of {part.name} was not found.")
        for name, text in part.texts.items():
            # A double click opens a text on Windows only if its name ends in .txt.
            copy = folder / part.name / f"{re.sub(r'(?i)[.]txt$', '', name)}.txt"
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(text, copy)
        lines.append(f"{part.name} {part.version}: {part.licence}")
    listed = "\n".join(sorted(lines, key=str.lower))
    (folder / "README.txt").write_text(f"{_INTRODUCTION}{listed}\n", encoding="utf-8", newline="\r\n")


def _conda_parts(python: Path, runtime: Path) -> Iterator[BundledPart]:
    """The packages of which a program or a DLL was copied."""
    copied = {file.name for file in runtime.iterdir() if file.is_file()}
    for record in python.glob("conda-meta/*.json"):
        package = json.loads(record.read_bytes())
        if any(Path(file).name in copied for file in package["files"]):
            texts = Path(package["extracted_package_dir"]).glob("info/licenses/*")
            plain = {text.name: text for text in texts if text.suffix.lower() not in (".rtf", ".docx")}
            yield BundledPart(package["name"], package["version"], package["license"], plain)


def _library_part(library: Distribution) -> BundledPart:
    facts = library.metadata.json
    classified = [each.rpartition(":: ")[2] for each in facts.get("classifier", ()) if "License ::" in each]
    stated = facts.get("license_expression") or " OR ".join(classified) or facts.get("license", "")
    licence = str(stated).partition("\n")[0] or "see its folder"
    texts = {
        "-".join(part for part in file.parts[1:] if part != "licenses"): Path(str(file.locate()))
        for file in library.files or ()
        if file.parts[0].endswith(".dist-info") and _LICENCE_FILE.search(str(file))
    }
    if library.name.lower().startswith(("pyside6", "shiboken6")):
        texts = {name: _SYSTEM_TEXTS / name for name in ("LGPL-3", "GPL-3")}
    return BundledPart(library.name, library.version, licence, texts)
