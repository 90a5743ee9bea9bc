"""The format in which the mail archive stores an edition's letters.

It stores the structure of the documents and not their PDFs, as JSON compressed with bzip2. Each object has
its tag under the key "", followed by the fields that differ from their defaults. So you may add a field with
a default to a stored class, but you must not rename a field or change a default.

A picture is stored as its digest, by which it is found in the league file.
"""

import bz2
import json
from collections.abc import Callable
from dataclasses import fields
from typing import Any

from model.clubs.crest_design import Crest
from model.clubs.pictures import picture_digest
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
    "Portrait": document.Portrait,
    "Crest": Crest,
    "Document": document.Document,
    "Letter": Letter,
}
_TAG_OF_CLASS = {kind: tag for tag, kind in CLASS_OF_TAG.items()}
_PICTURE = "Picture"
PictureSource = Callable[[str], bytes]


def _as_dict(value: Any) -> dict[str, Any]:
    if isinstance(value, bytes):
        return {"": _PICTURE, "digest": picture_digest(value)}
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


def _from_stored(plain: Any, pictures: PictureSource) -> Any:
    if isinstance(plain, list):
        return tuple(_from_stored(each, pictures) for each in plain)
    if not isinstance(plain, dict):
        return plain
    if plain[""] == _PICTURE:
        return pictures(plain["digest"])
    values = {name: _from_stored(each, pictures) for name, each in plain.items() if name}
    if "audience" in values:
        values["audience"] = document.Audience(values["audience"])
    return CLASS_OF_TAG[plain[""]](**values)


def unpack(content: bytes, pictures: PictureSource = lambda _digest: b"") -> tuple[Letter, ...]:
    """`pictures` gives the picture that has a digest. Without it, the documents lack their pictures."""
    try:
        plain = json.loads(bz2.decompress(content))
        documents = _from_stored(plain["documents"], pictures)
        letters = []
        for each in plain["letters"]:
            values = {name: _from_stored(value, pictures) for name, value in each.items() if name}
            values["documents"] = tuple(documents[place] for place in values["documents"])
            letters.append(Letter(**values))
    except (OSError, ValueError, LookupError, TypeError) as error:
        raise Refusal(_("This edition in the archive is damaged, and cannot be read.")) from error
    return tuple(letters)
