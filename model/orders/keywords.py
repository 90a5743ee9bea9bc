"""The words that start an instruction, in English and German."""

import re
from dataclasses import dataclass
from difflib import get_close_matches
from enum import StrEnum
from functools import lru_cache

from engine.players import Row
from model.names import fold
from model.orders.kinds import ORDER_KINDS, OrderKind, ValueShape
from model.orders.language import orders_are_in_german
from model.orders.name_matching import spellings


class Key(StrEnum):
    """Each value is the English keyword."""

    CLUB = "Club"
    ROUND = "Round"
    CODE = "Code"
    MESSAGE = "Message"
    HEADING = "Heading"  # This and the next two are read from their wording, and have no keyword.
    SWAP = "Swap"
    SUBSTITUTE = "Substitute"
    T = "T"
    A = "A"
    V = "V"
    M = "M"
    S = "S"
    HARDNESS = "Hardness"
    HOME = "Home"
    MOTIVATION = "Motivation"
    CAPTAIN = "Captain"
    SPECIALISTS = "Specialists"
    DOPING = "Doping"

    # Each kind of order adds its keyword as a member, such as `SELL = "Sell"`.
    _ignore_ = "kind"
    for kind in ORDER_KINDS.values():
        vars()[kind.keyword.upper().replace(" ", "_")] = kind.keyword

    @property
    def word(self) -> str:
        """The keyword as it is printed."""
        return _WORDS[self].split(", ")[0] if orders_are_in_german() else self.value


def key_of_kind(kind: OrderKind) -> Key:
    return Key(kind.keyword)


def _keys_with(shape: ValueShape) -> tuple[Key, ...]:
    return tuple(key for key, kind in KIND_OF_KEY.items() if kind.shape == shape)


KIND_OF_KEY = {key_of_kind(kind): kind for kind in ORDER_KINDS.values()}
TEXT_KEYS = (*_keys_with(ValueShape.TEXT), Key.MESSAGE)
TALENT_KEYS = _keys_with(ValueShape.TALENTS)
ROW_KEYS = (Key.T, Key.A, Key.V, Key.M, Key.S)
POINT_KEYS = (Key.HARDNESS, Key.HOME, Key.MOTIVATION)
LINEUP_KEYS = (*ROW_KEYS, *POINT_KEYS, Key.CAPTAIN, Key.SPECIALISTS, Key.DOPING)
PLAYER_KEYS = (*ROW_KEYS, Key.CAPTAIN, Key.SPECIALISTS, Key.DOPING, *_keys_with(ValueShape.PLAYERS))

# For each key, the German keyword comes first. The other words are read but never printed.
_WORDS = {
    Key.CLUB: "Verein, Klub, Team, Mannschaft, Vereinsname",
    Key.ROUND: "Runde, Spielrunde",
    Key.CODE: "Code, Vereinscode, Club code, Kennwort",
    Key.MESSAGE: "Nachricht",
    Key.T: "T, Tor, Torwart, Torhüter, Tormann, TW, Keeper, Goalkeeper, Goalie, Goal, GK",
    Key.A: "A, Ausputzer, Libero, Sweeper, SW",
    Key.V: "V, Verteidigung, Verteidiger, Abwehr, Defence, Defense, Defender, Defenders, DF, DEF",
    Key.M: "M, Mittelfeld, Mitte, MF, MID, Midfield, Midfielder, Midfielders",
    Key.S: "S, Sturm, Stürmer, Angriff, Attack, Attackers, Forward, Forwards, Striker, Strikers, FW",
    Key.HARDNESS: "Härte, Härtepunkte, Härteeinsatz",
    Key.HOME: "Heimvorteil, Heim, Heimbonus, HV, Home advantage, Home bonus",
    Key.MOTIVATION: "Motivation, Motivationspunkte, Motivieren",
    Key.CAPTAIN: "Kapitän, Spielführer, Mannschaftskapitän, Käptn, Kapt, Capt",
    Key.SPECIALISTS: "Schützen, Schütze, Spezialisten, Elfmeterschützen, Elfmeter, Elfer, "
    "Specialist, Penalties, Penalty takers",
    Key.DOPING: "Doping, Gedopt, Doped",
    **{key: kind.other_words for key, kind in KIND_OF_KEY.items()},
}
_KEYS = {
    spelling: key
    for key, words in _WORDS.items()
    for word in (key.value, *words.split(", "))
    for spelling in spellings(word)
}
_FIRST_WORDS = {spelling.partition(" ")[0] for spelling in _KEYS}

_WORD = r"[^\W\d_]{1,20}"
_DECORATION = r"[\s*_•·|=–-]{0,40}"
_STARTS = [
    re.compile(f"{_DECORATION}({words})")
    for words in (*(_WORD + f"[ -]{_WORD}" * more for more in (3, 2, 1)), _WORD)
]
_COLON = re.compile(r"(?:(?<=\w\w)\.)?[*_]*(?: ?\(\d+\))?\s*[:=][*_]*\s*")
_GAP = re.compile(r"[*_]*(?:\s+[-–|]\s+|\s+|$|(?=\d))")
_INNER = re.compile(rf"(?<=[\s,;|/])({_WORD}) ?:")
_LABEL = re.compile(rf"{_DECORATION}({_WORD}(?:[ -]{_WORD}){{0,2}})[*_.]*\s*:(?![/)(-])")
_THIS_TIME = r"(?:diesmal|dieses mal|heute|diese (?:runde|woche)|this (?:time|week|round))"
_NOTHING = re.compile(
    rf"[-–—/]+|n/a|(?:(?:leider )?{_THIS_TIME} (?:leider |mal )?nicht|not {_THIS_TIME}"
    rf"|(?:leider |sorry,? )?(?:{_THIS_TIME} )?(?:leider |mal )?"
    r"(?:none|nobody|no one|nothing(?: to report)?|no|keins?|keine[rns]?|niemand|nichts|nix|nein|ohne|entfae?llt)"
    rf"(?: {_THIS_TIME})?(?:,? (?:leider|sorry))?)\.?"
)


@dataclass(frozen=True, slots=True)
class Keyword:
    key: Key
    start: int
    value_start: int
    has_colon: bool


def key_of(word: str) -> Key | None:
    return _KEYS.get(fold(word).replace("-", " "))


def row_of(word: str) -> Row | None:
    key = key_of(word)
    return Row(key.value) if key in ROW_KEYS else None


@lru_cache(maxsize=1024)
def keyword_at(text: str, position: int = 0) -> Keyword | None:
    """The keyword that a text starts with. Without a colon, the word may also be a name or ordinary text."""
    first = _STARTS[-1].match(text, position)
    if first is None or fold(first[1]).partition(" ")[0] not in _FIRST_WORDS:
        return None
    for pattern in _STARTS:
        if (word := pattern.match(text, position)) and (key := key_of(word[1])):
            if colon := _COLON.match(text, word.end()):
                return Keyword(key, word.start(1), colon.end(), True)
            if gap := _GAP.match(text, word.end()):
                return Keyword(key, word.start(1), gap.end(), False)
    return None


def inner_keywords(text: str, position: int) -> list[Keyword]:
    """Find the keywords that stand in the middle of a line and are followed by a colon."""
    if text.find(":", position) < 0:
        return []
    found = (keyword_at(text, word.start()) for word in _INNER.finditer(text, position))
    return [keyword for keyword in found if keyword]


def label_of(text: str) -> re.Match[str] | None:
    """Match the words before a colon at the start of a text, whether or not they are a keyword."""
    return _LABEL.match(text)


@lru_cache(maxsize=256)
def similar_keys(word: str, likeness: float = 0.82) -> tuple[Key, ...]:
    return tuple(dict.fromkeys(_KEYS[near] for near in get_close_matches(fold(word), _KEYS, 3, likeness)))


def says_nothing(value: str) -> bool:
    """Whether a value is a dash or a word like `none`, which withdraws what was ordered before."""
    return bool(_NOTHING.fullmatch(fold(value)))
