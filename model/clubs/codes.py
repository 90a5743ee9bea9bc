"""Each club's secret code, which shows that an order comes from its manager.

A code is not stored. It is a keyed hash of the league's secret, so it says nothing about the dice or about
another club's code. It changes whenever the club's books record a new manager or a renewal.
"""

import hmac
import re
from collections import Counter
from collections.abc import Mapping

from sqlmodel import Session, col, select

from model import tables as t
from model.clubs.books import Books
from model.clubs.causes import Cause
from model.clubs.clubs import club_keys
from model.league.settings import get_option, league_row, set_option
from model.store.league_file import action, query
from model.store.read_cache import once_per_read
from model.store.validation import existing

# There is no vowel, so a code spells no word, and no letter or digit that looks like another.
_ALPHABET = "CDFHJKMNPRTVWX3479"
_HALF = 4
_DASH = "[-‐‑– ]?"
_WRITTEN = re.compile(
    rf"(?<![^\W_])(?=([{_ALPHABET}]{{{_HALF}}}){_DASH}([{_ALPHABET}]{{{_HALF}}})(?![^\W_]))", re.I | re.A
)
_REQUIRED = "code required"


def _code(secret: str, club_key: str, renewals: int) -> str:
    number = int.from_bytes(
        hmac.digest(secret.encode(), f"club code|{renewals}|{club_key}".encode(), "sha256")
    )
    signs = "".join(
        _ALPHABET[number // len(_ALPHABET) ** place % len(_ALPHABET)] for place in range(2 * _HALF)
    )
    return f"{signs[:_HALF]}-{signs[_HALF:]}"


@query
@once_per_read
def club_codes(db: Session) -> dict[int, str]:
    """The code of every club by its id, written like `K7MX-4PDW`."""
    renewing = col(t.ClubEvent.cause).in_((Cause.MANAGER, Cause.CODE_RENEWED))
    renewals, secret = Counter(db.exec(select(t.ClubEvent.club_id).where(renewing))), league_row(db).seed
    return {club_id: _code(secret, key, renewals[club_id]) for club_id, key in club_keys(db).items()}


def clubs_with_code_in(text: str, codes: Mapping[int, str]) -> list[int]:
    """The clubs whose code stands anywhere in a text, in small or capital letters, with or without its dash."""
    written = {f"{first}-{second}".upper() for first, second in _WRITTEN.findall(text)}
    return [club_id for club_id, code in codes.items() if code in written]


def without_code(text: str, code: str) -> str:
    """The text without each line that holds this code alone, and with dots for the code in any other line."""
    either_way = code.replace("-", _DASH)
    text = re.sub(rf"(?im)^[^\w\n]*{either_way}[^\w\n]*$\n?", "", text)
    return re.sub(either_way, "…", text, flags=re.I).strip()


@action("Renew code")
def renew_code(db: Session, club_id: int) -> None:
    with Books(db) as books:
        books.club_event(existing(db, t.Club, club_id).id, Cause.CODE_RENEWED)


@query
def is_code_required(db: Session) -> bool:
    """Whether an order without its club's code waits for the GM, even if it comes from the manager's address."""
    return bool(get_option(db, _REQUIRED, False))


@action("Change settings")
def require_code(db: Session, required: bool) -> None:
    if required != is_code_required(db):
        set_option(db, _REQUIRED, required)
