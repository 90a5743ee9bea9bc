"""Chooses the phrases of one issue of the report, so that the issue repeats itself as little as possible.

An issue starts with one half of each occasion's phrases, and the next issue with the other half. So two issues
in a row differ, although neither knows the other's text. Within an issue, a phrase is passed over if it would
repeat a run of three words. Within a story, one is preferred that echoes no long word.
"""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache

from engine.dice import Dice
from model.errors import Refusal
from model.report_data.german_articles import DeclinedName
from model.report_data.story_phrases import Values, bundled_occasions, fill, story_grammar

_WORD = re.compile(r"[^\W\d_]+(?![^\W_])")
_MANAGER = re.compile(r"{{ *(\w*manager)\b")
_TAG = re.compile(r"{{ *\w+|{%.*?%}|\|\w+")
_STEM = re.compile(r"\b([^\W\d_]{5})")  # Two words echo each other if they begin with the same five letters.
_NAMES = (
    "team", "opponent", "home", "away", "club", "clubs", "division", "manager", "opponent_manager", "player",
    "players", "taker", "first", "competition",
)  # fmt: skip


def without_double_full_stop(text: str) -> str:
    """Remove the second full stop from a sentence that ends with a name such as `Nord e. V.`"""
    return re.sub(r"(?<=\w\.)\.(?= |$)", "", text)


@lru_cache(maxsize=4096)
def _stems_and_managers(phrase: str) -> tuple[frozenset[str], tuple[str, ...]]:
    """The beginnings of the phrase's long words, and the values with which it names managers."""
    return frozenset(_STEM.findall(_TAG.sub("", phrase).lower())), tuple(_MANAGER.findall(phrase))


class Phrasebook:
    def __init__(self, language: str, issue: int, own: Mapping[str, Sequence[str]] | None = None) -> None:
        """`issue` counts the league's rounds through all seasons. `own` has the GM's phrases by occasion."""
        self.grammar = grammar = story_grammar(language)
        self.own = {key: phrases for key, phrases in (own or {}).items() if phrases}
        self.dice = Dice(f"issue {issue}")
        self._bundled, self._issue = bundled_occasions(language), issue
        self._orders: dict[str, list[str]] = {}
        self._uses: Counter[tuple[str, str]] = Counter()
        self._turns: Counter[str] = Counter()
        self._runs: set[tuple[str, ...]] = set()
        self._headlines: set[str] = set()
        self._ignored = {*grammar.articles_and_prepositions.split(), *grammar.numbers_from_two}

    def stock(self, key: str) -> int:
        """How many sentences on this occasion an issue can have without repeating itself or the issue before."""
        return len(self.own[key]) if key in self.own else max(1, len(self._bundled[key].phrases) // 2)

    def has_unused(self, key: str) -> bool:
        return self._turns[key] < self.stock(key)

    def say(self, key: str, values: Values, other_names: Values | None = None, after: str = "") -> str:
        """A sentence for this occasion.

        `other_names` replace the clubs' names, except in the GM's phrases and in those that name a manager.
        `after` is the text that the sentence follows.
        """
        return self._choose(key, values, other_names or {}, (), after)

    def headline(self, key: str, values: Values) -> str:
        """A headline that the issue does not have yet. It is empty if this occasion has none left."""
        headline = self._choose(key, values, {}, self._headlines, "")
        self._headlines.add(headline)
        return headline

    def part(self, key: str, values: Values) -> str:
        """A part of a sentence, such as `in the 12th minute`. These phrases are used in turn and may repeat."""
        phrases = self.own.get(key) or self._bundled[key].phrases
        self._turns[key] += 1
        return self._filled(key, phrases[(self._turns[key] + self._issue) % len(phrases)], values, {})

    def across_seasons(self, sentence: str) -> str:
        """Add to a sentence about a run that it began last season, because the table shows fewer matches."""
        words = sentence.rstrip(".!?")
        return f"{words} ({self.part('across_seasons', {})}){sentence[len(words) :]}"

    def _choose(
        self, key: str, values: Values, other_names: Values, taken: Collection[str], after: str
    ) -> str:
        values = {**self.grammar.counted(int(values.get("count", 0))), **values}
        names = {word for name in _NAMES for word in _WORD.findall(str(values.get(name, "")).lower())}
        best: tuple[float, str, str, set[tuple[str, ...]]] | None = None
        for cost, phrase in self._candidates(key, values, after):
            if best and best[0] <= cost:
                break
            filled = self._filled(key, phrase, values, other_names)
            sentence = self.grammar.corrected(without_double_full_stop(filled))
            words = [w for w in _WORD.findall(sentence.lower()) if w not in names and w not in self._ignored]
            runs = set(zip(words, words[1:], words[2:], strict=False))
            total = cost + 1.5 * bool(runs & self._runs)
            if sentence not in taken and (best is None or total < best[0]):
                best = total, phrase, sentence, set(runs)
        if best is None:
            return ""
        _total, phrase, sentence, used_runs = best
        self._uses[key, phrase] += 1
        self._turns[key] += 1
        self._runs |= used_runs
        return sentence

    def _candidates(self, key: str, values: Values, after: str) -> Iterator[tuple[float, str]]:
        """The phrases with what it costs to use them, the cheapest first.

        A phrase from the next issue's half costs 1, and each earlier use in this issue costs 2. Echoing a word
        of `after` costs a half. A phrase that names a manager is left out if the club has none.
        """
        stock, said = self.stock(key), _STEM.findall(after.lower())
        usable = []
        for place, phrase in enumerate(self._order(key)):
            stems, managers = _stems_and_managers(phrase)
            if all(map(values.get, managers)):
                echo = 0 if stems.isdisjoint(said) else 0.5
                usable.append(((place >= stock) + 2 * self._uses[key, phrase] + echo, phrase))
        if not usable:
            return ((0, phrase) for phrase in self._bundled[key].phrases if not _MANAGER.search(phrase))
        return iter(sorted(usable, key=lambda each: each[0]))

    def _order(self, key: str) -> list[str]:
        if key not in self._orders:
            phrases, stock = list(self.own.get(key) or self._bundled[key].phrases), self.stock(key)
            start = self._issue * stock % len(phrases)
            turned = phrases[start:] + phrases[:start]
            self._orders[key] = self.dice.shuffled(key, turned[:stock]) + turned[stock:]
        return self._orders[key]

    def _filled(self, key: str, phrase: str, values: Values, other_names: Values) -> str:
        bundled = self._bundled[key].phrases
        if phrase in bundled:
            return fill(phrase, values if _MANAGER.search(phrase) else {**values, **other_names})
        try:
            return fill(phrase, values if "verb" in re.findall(r"\| *(\w+)", phrase) else _singular(values))
        except Refusal:  # A broken phrase in a league file must not stop the report.
            return fill(next(each for each in bundled if not _MANAGER.search(each)), values)


def _singular(values: Values) -> Values:
    """A GM's phrase that does not use the filter `verb` has its verbs in the singular."""
    return {key: v.as_singular() if isinstance(v, DeclinedName) else v for key, v in values.items()}
