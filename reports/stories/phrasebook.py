"""Choosing phrases so that none repeats within a matchday, and no story depends on another.

For each occasion the matchday shuffles the phrases, and each match takes the one at its own place in the
list of fixtures. Only when there are more matches than phrases does it matter what the others have used.
"""

import re
from collections.abc import Mapping, Sequence

from engine.dice import Dice
from model.errors import Refusal
from model.report_data.german_articles import declined, settled
from model.report_data.story_phrases import Values, bundled, fill, number_word

_BEFORE_A_VOWEL = re.compile(r"\b([Aa]) (?=(?:8\d?|11|18):)")  # an 8:0 win


def one_full_stop(text: str) -> str:
    """For a sentence that ends with a name such as `Nord e. V.`"""
    return re.sub(r"(?<=\w\.)\.(?= |$)", "", text)


class Phrasebook:
    """For one division's matchday, or any other run of texts that are read together."""

    def __init__(
        self, language: str, seed: str, overrides: Mapping[str, Sequence[str]] | None = None
    ) -> None:
        self.language = language
        self._dice = Dice(seed)
        self._overrides = overrides or {}
        self.used: list[tuple[str, str]] = []

    def _choices(self, key: str) -> list[str]:
        phrases = self._overrides.get(key) or bundled(self.language)[key].phrases
        return self._dice.shuffled(key, phrases)

    def _fill(self, key: str, phrase: str, values: Values) -> str:
        try:
            return fill(phrase, values)
        except Refusal:  # a broken override from another program's file must not stop the report
            return fill(self._dice.pick(key, bundled(self.language)[key].phrases), values)

    def say(self, key: str, place: int, values: Values, *, needed: bool = False) -> str:
        """Empty once the phrases are used up, unless the sentence is `needed`."""
        choices = self._choices(key)
        start = place % len(choices)
        fresh = [phrase for phrase in choices[start:] + choices[:start] if (key, phrase) not in self.used]
        if not fresh and not needed:
            return ""
        phrase = fresh[0] if fresh else choices[start]
        self.used.append((key, phrase))
        number = number_word(int(values.get("count", 0)), self.language)
        sentence = self._fill(key, phrase, {**values, "number": number, "Number": number.capitalize()})
        sentence = one_full_stop(sentence)
        return _BEFORE_A_VOWEL.sub(r"\1n ", sentence) if self.language == "en" else sentence

    def part(self, key: str, turn: int, values: Values) -> str:
        """A building block, such as `in the 12th minute`. These take turns."""
        choices = self._choices(key)
        return self._fill(key, choices[turn % len(choices)], values)

    def as_object(self, club: str) -> str:
        return settled(f" {declined(club, 'den')}").strip() if self.language == "de" else club

    def listed(self, names: Sequence[str]) -> str:
        last = " und " if self.language == "de" else " and "
        return last.join(filter(None, (", ".join(names[:-1]), *names[-1:])))

    def ordinal(self, number: int) -> str:
        if self.language == "de":
            return f"{number}."
        ending = "th" if 10 < number % 100 < 14 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
        return f"{number}{ending}"
