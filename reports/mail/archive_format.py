"""An edition's letters in little room: the documents' structure, not their PDFs.

The format is bzip2 around JSON. A value of `reports.document` is an object that names its class under "",
and lists the fields that differ from their defaults. So a field can be added there, but never renamed.
"""

import bz2
import json
from dataclasses import fields, is_dataclass
from typing import Any

from model.errors import Refusal
from reports import document
from reports.mail.letters import Letter
from resources.i18n import _

_CLASSES = {
    name: kind for name, kind in vars(document).items() if isinstance(kind, type) and is_dataclass(kind)
}


def _plain(value: Any) -> dict[str, Any]:
    pairs = ((field, getattr(value, field.name)) for field in fields(value))
    return {"": type(value).__name__} | {field.name: each for field, each in pairs if each != field.default}


def as_json(value: object) -> str:
    return json.dumps(value, default=_plain, ensure_ascii=False, separators=(",", ":"))


def pack(letters: tuple[Letter, ...]) -> bytes:
    """The report, which every letter has, is stored once."""
    documents = {id(each): each for letter in letters for each in letter.documents}
    places = {key: place for place, key in enumerate(documents)}
    content = {
        "documents": list(documents.values()),
        "letters": [
            _plain(letter) | {"documents": [places[id(each)] for each in letter.documents]}
            for letter in letters
        ],
    }
    return bz2.compress(as_json(content).encode())


def _value(plain: Any) -> Any:
    if isinstance(plain, list):
        return tuple(map(_value, plain))
    if not isinstance(plain, dict):
        return plain
    values = {name: _value(each) for name, each in plain.items() if name}
    if "audience" in values:
        values["audience"] = document.Audience(values["audience"])
    return _CLASSES[plain[""]](**values)


def unpack(content: bytes) -> tuple[Letter, ...]:
    try:
        plain = json.loads(bz2.decompress(content))
        documents = _value(plain["documents"])
        letters = []
        for each in plain["letters"]:
            values = {name: _value(value) for name, value in each.items() if name}
            values["documents"] = tuple(documents[place] for place in values["documents"])
            letters.append(Letter(**values))
    except (OSError, ValueError, LookupError, TypeError) as error:
        raise Refusal(_("This edition in the archive is damaged, and cannot be read.")) from error
    return tuple(letters)
