"""The format in which the mail archive stores an edition's letters.

It stores the structure of the documents and not their PDFs, as JSON compressed with bzip2. Each object has
its tag under the key "", followed by the fields that differ from their defaults. So you may add a field with
a default to a stored class, but you must not rename a field or change a default.
"""

import bz2
import json
from dataclasses import fields
from typing import Any

from model.errors import Refusal
from reports import document
from reports.mail.letters import Letter
from resources.i18n import _

# League files contain these tags, so a tag never changes, even when its class is renamed.
CLASS_OF_TAG: dict[str, type] = {
    "Section": document.Section,
    "Heading": document.Heading,
    "Prose": document.Prose,
    "Article": document.Article,
    "Notice": document.Callout,
    "Facts": document.Facts,
    "Verbatim": document.Verbatim,
    "Column": document.ReportColumn,
    "Form": document.FormCell,
    "Line": document.ReportRow,
    "Table": document.ReportTable,
    "MatchReport": document.MatchReport,
    "PlacesChart": document.PlacesChart,
    "Tie": document.BracketTie,
    "Stage": document.BracketStage,
    "Bracket": document.Bracket,
    "Columns": document.Columns,
    "Contents": document.Contents,
    "Document": document.Document,
    "Letter": Letter,
}
_TAG_OF_CLASS = {kind: tag for tag, kind in CLASS_OF_TAG.items()}


def _as_dict(value: Any) -> dict[str, Any]:
    pairs = ((field, getattr(value, field.name)) for field in fields(value))
    return {"": _TAG_OF_CLASS[type(value)]} | {
        field.name: each for field, each in pairs if each != field.default
    }


def as_json(value: object) -> str:
    """The fingerprints in archived letters are digests of this text, so its layout must not change."""
    return json.dumps(value, default=_as_dict, ensure_ascii=False, separators=(",", ":"))


def pack(letters: tuple[Letter, ...]) -> bytes:
    """Compress the letters. A document that several letters share, such as the report, is stored once."""
    documents = {id(each): each for letter in letters for each in letter.documents}
    places = {key: place for place, key in enumerate(documents)}
    content = {
        "documents": list(documents.values()),
        "letters": [
            _as_dict(letter) | {"documents": [places[id(each)] for each in letter.documents]}
            for letter in letters
        ],
    }
    return bz2.compress(as_json(content).encode())


def _from_stored(plain: Any) -> Any:
    if isinstance(plain, list):
        return tuple(map(_from_stored, plain))
    if not isinstance(plain, dict):
        return plain
    values = {name: _from_stored(each) for name, each in plain.items() if name}
    if "audience" in values:
        values["audience"] = document.Audience(values["audience"])
    return CLASS_OF_TAG[plain[""]](**values)


def unpack(content: bytes) -> tuple[Letter, ...]:
    try:
        plain = json.loads(bz2.decompress(content))
        documents = _from_stored(plain["documents"])
        letters = []
        for each in plain["letters"]:
            values = {name: _from_stored(value) for name, value in each.items() if name}
            values["documents"] = tuple(documents[place] for place in values["documents"])
            letters.append(Letter(**values))
    except (OSError, ValueError, LookupError, TypeError) as error:
        raise Refusal(_("This edition in the archive is damaged, and cannot be read.")) from error
    return tuple(letters)
