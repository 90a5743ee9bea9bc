"""Brings each `resources/translations/*.po` up to date with the source, and compiles it to the `.mo` beside it.

It lists the phrases that still lack a translation. Fill those in, with Poedit or any editor, and run it again.
"""

import ast
import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from reports.order_page.scripts import script_phrases

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "resources" / "translations"
SOURCE = ("cli", "engine", "gui", "model", "reports", "resources")
# This says which arguments of which function are phrases. Babel takes two arguments of one call for a singular
# and its plural, so a setting's title and its explanation are extracted in two passes.
KEYWORDS: tuple[dict[str, tuple[int, ...]], ...] = (
    {"_": (1,), "N_": (1,), "action": (1,), "plural": (1, 2), "setting": (4,)},
    {"setting": (5,)},
)


def _marked_calls() -> bytes:
    """Return the calls that mark phrases, one to a line, because Babel overlooks those in f-strings and some
    nested ones.
    """
    files = sorted(file for top in SOURCE for file in (ROOT / top).rglob("*.py"))
    nodes = (node for file in files for node in ast.walk(ast.parse(file.read_bytes())))
    calls = (node for node in nodes if isinstance(node, ast.Call) and isinstance(node.func, ast.Name))
    lines = []
    for call in calls:
        if (name := ast.unparse(call.func)) in KEYWORDS[0]:
            texts = (repr(each.value) if isinstance(each, ast.Constant) else "None" for each in call.args)
            lines.append(f"{name}({', '.join(texts)})")
    return "\n".join(lines).encode()


def phrases() -> Iterator[tuple[str, ...]]:
    """Yield each phrase of the source, as one text or as a singular and a plural."""
    calls = _marked_calls()
    for keywords in KEYWORDS:
        for _line, texts, *_rest in extract("python", BytesIO(calls), keywords):
            yield (texts,) if isinstance(texts, str) else texts
    yield from script_phrases()


def template() -> Catalog:
    catalogue = Catalog()
    for texts in phrases():
        english = tuple(text.rpartition("|")[2] for text in texts)
        catalogue.add(english if english[1:] else english[0], context=texts[0].rpartition("|")[0] or None)
    return catalogue


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file)


def compiled(catalogue: Catalog) -> bytes:
    content = BytesIO()
    write_mo(content, catalogue)
    return content.getvalue()


def save(catalogue: Catalog, path: Path) -> None:
    with path.open("wb") as file:
        write_po(file, catalogue, width=0, sort_output=True, ignore_obsolete=True)
    path.with_suffix(".mo").write_bytes(compiled(read(path)))


def untranslated(catalogue: Catalog) -> list[str]:
    return [
        f"{message.context}|{message.id}" if message.context else str(message.id)
        for message in catalogue
        if message.id and (message.fuzzy or not message.string or not all(message.string))
    ]


def main() -> int:
    source, missing = template(), []
    for path in sorted(FOLDER.glob("*.po")):
        catalogue = read(path)
        catalogue.update(source, no_fuzzy_matching=True, update_creation_date=False)
        save(catalogue, path)
        missing += [f"{path.name}: {phrase}" for phrase in untranslated(catalogue)]
    print(*missing or ["Every phrase is translated."], sep="\n")
    return bool(missing)


if __name__ == "__main__":
    sys.exit(main())
