"""Joins the page's JavaScript modules into one script, and finds the phrases in them.

A page that is opened from disk cannot import other files. So each module becomes a function, and its imports
become look-ups. This needs imports of the form `import { a, b } from "./c.js";` and no cycle among them.
"""

import json
import posixpath
import re
from functools import cache
from graphlib import TopologicalSorter

from resources import resource_path

FOLDER = resource_path("order_page")

_IMPORT = re.compile(r'^import (\{[^}]*\}) from "([^"]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async )?(?:function\*?|const|class) (\w+))", re.MULTILINE)
_TEXT = r'\s*("(?:[^"\\]|\\.)*")'
_PHRASE = re.compile(rf"\b_\({_TEXT}|\bplural\({_TEXT},{_TEXT}")


@cache
def modules() -> dict[str, str]:
    """The source of each module, by its path inside the folder."""
    files = sorted(FOLDER.rglob("*.js"))
    return {file.relative_to(FOLDER).as_posix(): file.read_text(encoding="utf-8") for file in files}


def _imported(path: str, found: re.Match[str]) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(path), found[2]))


def _as_function(path: str) -> str:
    source = modules()[path]
    exported = ", ".join(found[2] for found in _EXPORT.finditer(source))
    body = _IMPORT.sub(lambda found: f'const {found[1]} = modules["{_imported(path, found)}"];', source)
    body = _EXPORT.sub(r"\1", body)
    return f'modules["{path}"] = (() => {{\n{body}return {{ {exported} }};\n}})();\n'


@cache
def joined_script() -> str:
    needs = {
        path: [_imported(path, found) for found in _IMPORT.finditer(source)]
        for path, source in modules().items()
    }
    return '"use strict";\nconst modules = {};\n' + "".join(
        map(_as_function, TopologicalSorter(needs).static_order())
    )


def script_phrases() -> list[tuple[str, ...]]:
    """Each phrase that the scripts give to `_` or `plural`, as one text or as a singular and a plural."""
    calls = (call for source in modules().values() for call in _PHRASE.findall(source))
    return list(dict.fromkeys(tuple(json.loads(text) for text in call if text) for call in calls))
