"""Decides whether the subject of a mail is a mere title, or has to be shown to the GM."""

import re

from model.names import fold
from model.orders.parser.context import ClubFacts
from model.orders.parser.small_talk import corrects, hedges, is_pleasantry

_REPLY = re.compile(r"(?:(?:re|aw|antw|antwort|sv|fwd?|wg)(?:\[[0-9]+\]|-[0-9]+)?: *)+")
_CODE = re.compile(r"\b(?:code:? )?[cdfhjkmnprtvwx3479]{4}[-‐‑– ]?[cdfhjkmnprtvwx3479]{4}\b")
_ROUND = re.compile(r"\b(?:(?:spiel)?runde|round|zat|rd?)\W{0,3}([0-9]{1,4})\b|\b([0-9]{1,4})\. ?runde\b")
# There is no verb and no word for a time among these, so that they make a title in any order.
_TITLE_WORDS = re.compile(
    r"\b(?:(?:hyper-)?united|zug|zue?ge|(?:zug)?abgabe|orders?|moves?|aufstellung(?:en)?|line-?ups?|formular|form|training"
    r"|nachtrag|ergae?nzung|korrektur|ae?nderung|correction|update|liga|league|division|saison|season|spieltage?|matchdays?"
    r"|pokal|cup|meine?|unsere?|my|our|de[nrs]|die|the|fue?r|for|vo[nm]|of|zu[mr]|und|and|[0-9]+)\b|[^\w?]"
)


def is_mere_title(subject: str, league: str, club: ClubFacts, round_: int, *, quotes_gm: bool) -> bool:
    """Whether a subject is that of the GM's own mail, or says no more than whose order it is and for which round.

    `quotes_gm` says whether the mail quotes a text that the program has sent.
    """
    plain, tag, name = fold(subject[:1000]), f"[{fold(league)}]", fold(club.name)
    if reply := _REPLY.match(plain):
        plain = plain[reply.end() :]
        is_gms = plain.endswith(f": {name}") if plain.startswith(tag) else quotes_gm
        if is_gms:
            return True
    elif any(int(first or second) != round_ for first, second in _ROUND.findall(plain)):
        return False
    own_words = set(re.findall(r"\w+", fold(f"{league} {club.name} {club.manager}")))
    rest = _TITLE_WORDS.sub(" ", _ROUND.sub(" ", _CODE.sub(" ", plain.replace(name, " ").replace(tag, " "))))
    if set(rest.split()) <= own_words:
        return True
    return is_pleasantry(plain, own_words) and not (hedges(plain) or corrects(plain))
