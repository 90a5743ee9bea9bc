"""Compares and sorts names as people do. SQLite would put Özil after Zobel, and would treat Ö and ö as different."""

import re
import unicodedata
from functools import lru_cache

# Unicode does not decompose these characters into a base letter and an accent.
_PLAIN = str.maketrans(
    {"ł": "l", "đ": "d", "ð": "d", "ø": "o", "æ": "ae", "œ": "oe", "ı": "i", "þ": "th", "’": "'"}
)
_CONTROL_OR_SURROGATE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


@lru_cache(maxsize=1 << 15)
def fold(name: str) -> str:
    """Return a name in lower case and without accents, as the key for sorting and searching."""
    if name.isascii():
        return " ".join(name.lower().split())
    decomposed = unicodedata.normalize("NFKD", name.casefold())
    return " ".join("".join(c for c in decomposed if not unicodedata.combining(c)).translate(_PLAIN).split())


def tidy(name: str) -> str:
    """Return a name as it is stored: in Unicode's composed form, on one line, and without control characters."""
    return " ".join(unicodedata.normalize("NFC", _CONTROL_OR_SURROGATE.sub(" ", name)).split())
