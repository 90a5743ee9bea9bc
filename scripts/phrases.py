"""Lists the phrases that lack their German. Give paths to look at part of the source only."""

import ast
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SOURCE = ("app.py", "cli", "engine", "gui", "model", "reports", "resources")
# Which positional arguments of which function are phrases.
MARKERS = {"_": (0,), "later": (0,), "action": (0,), "plural": (0, 1), "setting": (3, 4)}


def phrases(paths: Iterable[str] = SOURCE) -> Iterator[tuple[str, str]]:
    """Each phrase in the source, with its file."""
    for top in (ROOT / path for path in paths):
        for file in sorted(top.rglob("*.py")) if top.is_dir() else [top]:
            for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
                if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
                    for index, argument in enumerate(node.args):
                        marked = index in MARKERS.get(node.func.id, ())
                        if marked and isinstance(argument, ast.Constant) and isinstance(argument.value, str):
                            yield argument.value, file.relative_to(ROOT).as_posix()


def main() -> int:
    sys.path.insert(0, str(ROOT))
    from resources.i18n import catalogue

    missing = {
        phrase: file for phrase, file in phrases(sys.argv[1:] or SOURCE) if phrase not in catalogue("de")
    }
    for phrase, file in missing.items():
        print(f"{file}: {phrase}")
    return bool(missing)


if __name__ == "__main__":
    sys.exit(main())
