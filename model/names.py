"""Comparing and sorting names as people do. SQLite puts Özil after Zobel, and tells Ö from ö."""

import unicodedata
from functools import lru_cache

# Letters that Unicode does not decompose into a base letter and an accent.
_PLAIN = str.maketrans(
    {"ł": "l", "đ": "d", "ð": "d", "ø": "o", "æ": "ae", "œ": "oe", "ı": "i", "þ": "th", "’": "'"}
)


@lru_cache(maxsize=1 << 15)
def fold(name: str) -> str:
    """Lower case without accents: the key for sorting and searching."""
    decomposed = unicodedata.normalize("NFKD", name.casefold())
    return " ".join("".join(c for c in decomposed if not unicodedata.combining(c)).translate(_PLAIN).split())


def tidy(name: str) -> str:
    """A name as it is stored: composed, on one line, without control characters."""
    kept = "".join(" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in name)
    return " ".join(unicodedata.normalize("NFC", kept).split())
