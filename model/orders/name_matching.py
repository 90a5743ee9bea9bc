"""Which player a typed name means.

A name matches when it fits exactly one player: in full, by surname or with an initial, whatever its
case and accents. Anything less is only a suggestion.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import islice, product

from engine.players import Player
from model.names import fold, tidy

_SPELT_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa", "đ": "dj"})
_NO_PART_OF_A_NAME = re.compile(r"[.,*_\"„“”«»!]")
_APOSTROPHE = re.compile(r"['’‘`´]")
_HYPHEN = re.compile(r"\s*[-‐‑–]\s*")
_FAMILY_NAME_FIRST = re.compile(r"\S+ [^\s-]+-[a-z]+")  # An example is Han Ji-ho.
_PLAIN_WORDS = re.compile(r"[A-Za-z]+(?: [A-Za-z]+)*")
_MOST_SPELLINGS = 64
_LEAST_LIKENESS = 70  # Likeness runs from 0 to 100.


@lru_cache(maxsize=1 << 14)
def spellings(name: str) -> frozenset[str]:
    """The spellings of a name without accents and punctuation. Two names match if they share a spelling."""
    if _PLAIN_WORDS.fullmatch(name):
        return frozenset((name.lower(),))
    plain = _NO_PART_OF_A_NAME.sub(" ", _APOSTROPHE.sub("", tidy(name).lower()))
    choices = [_word_spellings(word) for word in _HYPHEN.sub("-", plain).split()]
    found = (" ".join(" ".join(words).split()) for words in islice(product(*choices), _MOST_SPELLINGS))
    return frozenset(found) - {""}


@lru_cache(maxsize=1 << 12)
def _word_spellings(word: str) -> tuple[str, ...]:
    if word.isascii() and word.isalpha():
        return (word,)
    forms = {fold(word), fold(word.translate(_SPELT_OUT)), fold(word.replace("æ", "a"))}
    return tuple(sorted({form.replace("-", joint) for form in forms for joint in (" ", "")}))


def _surnames(name: str) -> Iterator[tuple[list[str], str]]:
    """Each way to cut a name into given names and a surname."""
    words = name.split()
    for cut in range(1, len(words)):
        yield words[:cut], " ".join(words[cut:])
    if _FAMILY_NAME_FIRST.fullmatch(name):
        yield words[1:], words[0]


def _forms(name: str) -> Iterator[str]:
    yield name
    for given, surname in _surnames(name):
        yield surname
        initials = " ".join(part[0] for part in re.findall(r"[^\s-]+", " ".join(given)))
        for first in (" ".join(given), given[0], given[0][0], initials):
            yield f"{first} {surname}"
            yield f"{surname} {first}"


@lru_cache(maxsize=1 << 12)
def name_spellings(name: str) -> frozenset[str]:
    """Every spelling by which a player of this name can be named."""
    if _PLAIN_WORDS.fullmatch(name):
        return frozenset(_forms(name.lower()))
    return frozenset(spelling for form in set(_forms(name)) for spelling in spellings(form))


def nickname_key(typed: str) -> str:
    """The form in which a nickname is remembered."""
    return fold(_NO_PART_OF_A_NAME.sub(" ", typed))


def labels(squad: Sequence[Player]) -> dict[int, str]:
    """The name that an order uses for each player. His id is added if a team-mate has the same name."""
    count = Counter(player.name.casefold() for player in squad)
    return {p.id: p.name if count[p.name.casefold()] == 1 else f"{p.name} #{p.id}" for p in squad}


class SquadNames:
    """The names of one club's players."""

    def __init__(self, squad: Sequence[Player], nicknames: Mapping[str, int] | None = None) -> None:
        self.players = {player.id: player for player in squad}
        self.labels = labels(squad)
        self._exact = {label.casefold(): self.players[id_] for id_, label in self.labels.items()}
        self._nicknames = {key: id_ for key, id_ in (nicknames or {}).items() if id_ in self.players}

    @cached_property
    def _fitting(self) -> dict[str, set[int]]:
        found = defaultdict(set)
        for player in self.players.values():
            for spelling in name_spellings(player.name):
                found[spelling].add(player.id)
        return found

    @cached_property
    def _words(self) -> set[str]:
        names = (player.name for player in self.players.values())
        return {word for name in names for spelling in spellings(name) for word in spelling.split()}

    def fitting(self, typed: str) -> list[Player]:
        """Every player whose real name fits the typed text. Nicknames are not considered."""
        if exact := self._exact.get(tidy(typed).casefold()):
            return [exact]
        ids = {id_ for spelling in spellings(typed) for id_ in self._fitting.get(spelling, ())}
        return [player for player in self.players.values() if player.id in ids] if ids else []

    def match(self, typed: str) -> Player | None:
        """The one player whom the text names, or None. A real name takes precedence over a nickname."""
        if fitting := self.fitting(typed):
            return fitting[0] if len(fitting) == 1 else None
        nicknamed = self._nicknames.get(nickname_key(typed))
        return None if nicknamed is None else self.players[nicknamed]

    def mentioned_in(self, text: str) -> bool:
        """Whether a surname or a nickname stands anywhere in a text."""
        words = re.findall(r"[^\W\d_][\w'’-]+", text)
        return any(self.fitting(word) or nickname_key(word) in self._nicknames for word in words)

    def players_in(self, text: str) -> set[int]:
        """The ids of all the players whose surname stands in a text."""
        return {player.id for word in re.findall(r"[^\W\d_][\w'’-]+", text) for player in self.fitting(word)}

    def shares_a_word_with(self, text: str) -> bool:
        return any(spellings(word) & self._words for word in re.findall(r"[^\W\d_]{2,}", text))

    def suggestions(self, typed: str) -> list[Player]:
        """Players whose names look like this, the likeliest first."""
        from rapidfuzz import fuzz

        wanted = nickname_key(typed)[:80]
        scores: dict[int, float] = {}
        for player in self.players.values():
            name = fold(player.name)
            parts = [part for part in re.split(r"[ -]", name) if len(part) > 1]
            score = max(fuzz.ratio(wanted, form) for form in (name, *parts))
            for word, part in product(re.findall(r"\w{3,}", wanted), parts):
                is_short_form = len(part) > 3 and part.startswith(word.rstrip("iy")[:4].ljust(3, "?"))
                score = max(score, fuzz.ratio(word, part) - 10, _LEAST_LIKENESS if is_short_form else 0)
            if score >= _LEAST_LIKENESS:
                scores[player.id] = score
        return [self.players[id_] for id_ in sorted(scores, key=lambda id_: -scores[id_])]
