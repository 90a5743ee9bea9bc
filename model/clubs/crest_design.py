"""What a crest looks like, and the crest that follows from a club's name."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from hashlib import blake2b

SHAPES = ("shield", "round", "pointed", "cup", "oval", "banner", "diamond")
PATTERNS = ("halves", "stripes", "hoops", "sash", "quarters", "chevron", "chief", "cross", "pale", "plain")
EMBLEMS = ("ball", "star", "crown", "tower", "lozenge", "tree", "bolt", "none")

WHITE, BLACK = "#ffffff", "#1c1c1e"
_RED, _BLUE, _GREEN, _YELLOW, _GOLD = "#c8202f", "#1650a5", "#13793f", "#f7cf1d", "#dcae3a"
_NAVY, _SKY, _CLARET, _PURPLE, _ORANGE = "#14264f", "#86bde8", "#7a1833", "#5b2c8c", "#ee7a1a"
_COLOUR_WORDS = {
    "rot": _RED, "red": _RED, "blau": _BLUE, "blue": _BLUE, "grün": _GREEN, "gruen": _GREEN, "green": _GREEN,
    "gelb": _YELLOW, "yellow": _YELLOW, "gold": _GOLD, "golden": _GOLD, "weiss": WHITE, "white": WHITE,
    "schwarz": BLACK, "black": BLACK, "lila": _PURPLE, "violett": _PURPLE, "purple": _PURPLE,
    "orange": _ORANGE, "braun": "#5c3a21", "brown": "#5c3a21", "claret": _CLARET, "himmelblau": _SKY,
}  # fmt: skip
_COLOUR = "|".join(sorted(_COLOUR_WORDS, key=len, reverse=True))
# This matches "Rot", "Rote", "Reds" and "Rotweiß", but not "Rotenburg".
_COLOUR_WORD = re.compile(rf"\b({_COLOUR})({_COLOUR})?(?:e[nrs]?|s)?\b")
_PAIRS = (
    (_RED, WHITE), (_BLUE, WHITE), (_GREEN, WHITE), (BLACK, WHITE), (BLACK, _YELLOW), (_BLUE, _YELLOW),
    (_RED, BLACK), (_NAVY, _SKY), (_CLARET, _SKY), (_PURPLE, WHITE), (_ORANGE, BLACK), (_GREEN, _YELLOW),
    (_NAVY, _GOLD), (_CLARET, _GOLD), (_RED, _YELLOW), (_NAVY, _RED), (_SKY, WHITE), (_GREEN, BLACK),
    (_NAVY, _ORANGE), (_PURPLE, _GOLD),
)  # fmt: skip
_EMBLEM_WORDS = {
    "star": r"stern\b|\bstars?\b", "tower": r"burg\b|castle", "crown": r"könig|kaiser|royal|\bking|queen|\breal\b",
    "tree": r"wald|forest|wood|tann", "bolt": r"blitz|dynamo|energie|turbine",
}  # fmt: skip


@dataclass(frozen=True, slots=True)
class Crest:
    """The league file and the mail archive store these fields and their values."""

    main: str  # The colours have the form "#rrggbb".
    second: str
    shape: str = "shield"
    pattern: str = "plain"
    emblem: str = "none"
    picture: bytes = b""  # This is the GM's own PNG file, which is shown in place of the shield.


def brightness(colour: str) -> float:
    """How bright a colour looks, from 0 for black to 1 for white."""
    red, green, blue = bytes.fromhex(colour[1:])
    return (0.299 * red + 0.587 * green + 0.114 * blue) / 255


def ink_on(colour: str) -> str:
    """The colour of text that can be read on this one."""
    return BLACK if brightness(colour) > 0.55 else WHITE


@lru_cache(maxsize=512)
def generated_crest(name: str) -> Crest:
    """The same name always gives the same crest. Colours that the name mentions are used."""
    words = unicodedata.normalize("NFC", name).casefold()
    pair, shape, pattern, emblem = blake2b(words.encode(), digest_size=4).digest()
    named = [_COLOUR_WORDS[word] for found in _COLOUR_WORD.findall(words) for word in found if word]
    main, second, *_more = dict.fromkeys([*named, WHITE, _NAVY] if named else _PAIRS[pair % len(_PAIRS)])
    fitting = (each for each, word in _EMBLEM_WORDS.items() if re.search(word, words))
    # A plain shield needs an emblem, and "none" is the last of them.
    chosen = PATTERNS[pattern % len(PATTERNS)]
    emblems = EMBLEMS[:-1] if chosen in ("plain", "chief") else EMBLEMS
    return Crest(
        main, second, SHAPES[shape % len(SHAPES)], chosen, next(fitting, emblems[emblem % len(emblems)])
    )
