"""The lines that say which match a line-up is for."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from model.names import fold

_DAY = r"(?:spieltage?|match ?days?|md)"
_TIE = r"relegation(?:sspiel| match)?"
_NUMBER = r" ?(?:[:#.-]|nr\.?|no\.?)? ?([0-9]{1,3})(?![0-9]|[.,][0-9]{1,2}\.)"
_ORDINAL = r"([0-9]{1,3})(?:\.|st|nd|rd|th)? ?"
_SLOTS = (
    (re.compile(_DAY + _NUMBER), "matchday {}"),
    (re.compile(rf"{_ORDINAL}{_DAY}\b"), "matchday {}"),
    (re.compile(_TIE + _NUMBER), "relegation {}"),
    (re.compile(rf"{_ORDINAL}{_TIE}\b"), "relegation {}"),
    (re.compile(r"(?:pokal(?:spiel|finale|runde)?|cup(?: match| tie)?)\b"), "cup"),
    (re.compile(r"(?:benefiz(?:spiel)?|charity(?: match)?)\b"), "charity"),
)
_LEAD_IN = re.compile(
    r"(?:(?:aufstellung|line-? ?up):? )?(?:(?:f(?:u|ue)rs?|for|zum|im|am|on|in(?= the| cup)) )?(?:(?:den|das|the) )?"
)
_ALL = re.compile(
    r"(?:in )?(?:(?:beiden?|allen?)(?: drei)? (?:spielen?|spieltage|partien)|(?:both|all)(?: three)? (?:matches"
    r"|matchdays|games))\b"
)
_INTRODUCTION = re.compile(
    r"(?:(?:hier|anbei|ist|die|meine|unsere|folgende|gleiche|selbe|dieselbe|aufstellung|elf|mannschaft|gilt|spielt"
    r"|diese|runde|fue?r|in|here(?:'s)?|is|my|our|the|this|same|line-?up|eleven|xi|team|round|for),? \(?)+"
    r"((?:beiden?|allen?|both|all) [a-z ]+?)(?: gleich| bitte|,? please| gilt)?\)?:"
)
_AND = re.compile(r" ?(?:[,+&/]|und\b|and\b|u\.) ?|-(?=[0-9])")
_BARE_NUMBER = re.compile(r"[0-9]{1,3}(?=$|[:,+&/]| [(+&]| und| and)")
_TWO_ORDINALS = re.compile(r"^([0-9]+)\.? ?(?:und|and|[+&/]) ?([0-9]+)\.? ?spieltag")
_APART = r"(?:(?:sonst|ansonsten|rest|otherwise|bitte|please|wieder|alles|team|elf) )*"
_SAME = re.compile(
    rf"{_APART}(?:(?:(?:genau ?(?:so)?|(?:die ?)?(?:gleiche?|selbe)(?: aufstellung| elf| mannschaft)?|aufstellung:?) )?"
    r"(?:wie|siehe)(?: am| im| bei| beim)? |(?:(?:the )?(?:same(?: line-?up| team)?|line-?up:?) as|as|like|see)"
    r"(?: on| in| for)? |= ?)"
)
_AS_ABOVE = re.compile(
    rf"{_APART}(?:dito|ditto|dto|genauso|ebenso|identisch|s\. ?o|(?:the )?same(?: line-?up| team| again)?"
    r"|(?:(?:die )?gleiche|die ?selbe|selbe) (?:aufstellung|elf|mannschaft))"
)
_TOO = ("auch", "auch so", "ebenfalls", "too", "as well", "likewise")
_LAST_ROUND = re.compile(
    r"(?:(?:in der|in|der) )?(?:letzte[nrs]?|vorige[nrs]?|last|previous) (?:runde|mal|round|time)|"
    r"(?:in der )?vorrunde|zuletzt"
)
LAST_ROUND = "last round"
_DESCRIPTION = re.compile(
    r"\b(?:gegen|gg|vs?|against|bei|beim|at|in|to|zu ?hause|daheim|heim(?:spiel)?|home|away|[ah]|neutral"
    r"|ausw(?:a|ae)rts(?:spiel)?|liga|league|runde|round|(?:achtel|viertel|halb|quarter|semi)?-?finale?"
    r"|(?:hin|rue?ck|gruppen)?spiel|(?:first|second) leg|(?:gruppe|group)(?: [a-z]\b)?|match|stage|um platz"
    r"|for third place|finals|last sixteen"
    r"|replay|wiederholung(?:sspiel)?|aufstellung|line-?up|am|on)\b|[\W\d_]+"
)
_SOME_MATCH = re.compile(
    r"(?:(?:erstes|zweites|drittes|first|second|third|[0-9]\.?) )?"
    r"(?:(?:heim|ausw(?:a|ae)rts|hin|r(?:u|ue)ck|liga)?spiel"
    r"|(?:home |away |league )?(?:match|game)|ausw(?:a|ae)rts|away"
    r"|st(?= ?[0-9]))(?: ?[0-9]{1,2})?(?:$| ?[:(]| gegen | against | vs)|(?:gegen|against|vs\.?) \S"
)
_HEADING_WORD = re.compile(r"spiel|partien|match|game|md|relegation|pokal|cup|benefiz|charity")
_TRIM = " \t*_=#-–—•|[]:.!"


@dataclass(frozen=True, slots=True)
class MatchHeading:
    slots: tuple[str, ...] = ()
    every_match: bool = False
    same_as: str | None = None  # The slot to copy from, `LAST_ROUND`, or "" for the line-up above.
    rest: str = ""  # The words that neither name a match nor describe it.
    clubs: tuple[str, ...] = ()  # The clubs that the heading names.
    at_home: bool | None = None  # What it says of the ground.
    is_described: bool = False  # True if it names the match only by opponent, ground or place in the round.
    candidates: tuple[str, ...] = ()  # The slots that fit such a description.
    is_otherwise: bool = False  # True for the word `Otherwise`, which names no match.


def _slot_at(text: str, position: int) -> tuple[str, int] | None:
    for pattern, slot in _SLOTS:
        if found := pattern.match(text, position):
            return slot.format(*map(int, found.groups())), found.end()
    return None


def _slots(text: str) -> tuple[list[str], str]:
    slots: list[str] = []
    position = end = 0
    while True:
        if found := _slot_at(text, position):
            slot, end = found
        elif slots and " " in slots[-1] and (number := _BARE_NUMBER.match(text, position)):
            slot, end = f"{slots[-1].split()[0]} {int(number[0])}", number.end()
        else:
            break
        slots.append(slot)
        if not (joint := _AND.match(text, end)):
            break
        position = joint.end()
    return list(dict.fromkeys(slots)), text[end:]


def same_as_target(text: str) -> str | None:
    """What follows `same as` in a text that starts so."""
    plain = _plain_same_as(text)
    return plain[same.end() :] if (same := _SAME.match(plain)) else None


def _plain_same_as(text: str) -> str:
    return fold(text).strip(_TRIM.replace("=", "") + "(),")


def read_same_as(text: str) -> str | None:
    """The slot that a text like `same as Matchday 1` refers to, or `LAST_ROUND`. For `ditto` it is ""."""
    target = same_as_target(text)
    if _AS_ABOVE.fullmatch(_plain_same_as(text)) or target in ("oben", "above"):
        return ""
    if target and _LAST_ROUND.fullmatch(target):
        return LAST_ROUND
    return found[0] if target and (found := _slot_at(target, 0)) and found[1] == len(target) else None


def introduces_lineup(text: str) -> str | None:
    """The words that name the matches in a sentence like `Meine Elf, gilt für alle Spiele:`."""
    found = _INTRODUCTION.fullmatch(fold(text[:200]))
    is_matches = found and re.search(r"(?:spielen?|spieltage|partien|matches|matchdays|games)$", found[1])
    return found[1] if found and is_matches else None


def read_heading(text: str, club_names: Sequence[str] = ()) -> MatchHeading | None:
    plain = fold(text).strip(_TRIM)
    if not _HEADING_WORD.search(plain):
        return None
    is_phrase = plain.startswith(("im ", "am ", "on ", "in "))  # Sentences of a chat start like this too.
    if lead_in := _LEAD_IN.match(plain):
        plain = plain[lead_in.end() :]
    if every := _ALL.match(plain):
        slots, rest = list[str](), plain[every.end() :]
    else:
        slots, rest = _slots(_TWO_ORDINALS.sub(r"spieltag \1 + \2", plain))
        if not slots:
            return None
    same_as = "" if rest.strip(_TRIM + ",") in _TOO else read_same_as(rest)
    if same_as is not None:
        return MatchHeading(tuple(slots), bool(every), same_as)
    if re.fullmatch(r"[ ,–-]+[0-9]{1,2}", rest):  # The number may be a second matchday.
        return MatchHeading(tuple(slots), bool(every), None, rest)
    clubs = []
    for name in sorted(club_names, key=len, reverse=True) if rest else ():
        rest, count = re.subn(rf"(?<!\w){re.escape(fold(name))}(?!\w)", " ", rest)
        clubs += [name] if count else []
    rest = " ".join(_DESCRIPTION.sub(" ", rest).split())
    return None if rest and is_phrase else MatchHeading(tuple(slots), bool(every), None, rest, tuple(clubs))


def resembles_heading(text: str) -> bool:
    """Whether a text is a misspelt heading, or one like `Second match` that names no particular match."""
    plain = fold(text).strip(_TRIM)
    words = re.findall(r"[a-z]+", plain)
    if _SOME_MATCH.match(plain):
        return len(words) <= 8
    known = ("spieltag", "matchday", "pokal", "relegation", "benefiz", "charity")
    return 0 < len(words) <= 2 and any(get_close_matches(word, known, 1, 0.8) for word in words)
