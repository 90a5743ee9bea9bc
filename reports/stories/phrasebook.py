"""Chooses the phrases of the stories so that none is repeated within a matchday.

The phrases for an occasion, such as an equaliser, are shuffled once for the matchday. The first match of the
matchday uses the first of them, the second match the second, and so on. So correcting one match does not
change the stories of the others, unless there are more matches than phrases.
"""

import re
from collections.abc import Mapping, Sequence

from engine.dice import Dice
from model.errors import Refusal
from model.report_data.story_phrases import Values, bundled_occasions, fill, story_grammar


def without_double_full_stop(text: str) -> str:
    """Remove the second full stop from a sentence that ends with a name such as `Nord e. V.`"""
    return re.sub(r"(?<=\w\.)\.(?= |$)", "", text)


class Phrasebook:
    """Chooses phrases for texts that are read together, such as the stories of one division's matchday."""

    def __init__(
        self, language: str, seed: str, overrides: Mapping[str, Sequence[str]] | None = None
    ) -> None:
        self.language = language
        self.grammar = story_grammar(language)
        self._dice = Dice(seed)
        self._overrides = overrides or {}
        self.used: list[tuple[str, str]] = []

    def _choices(self, key: str) -> list[str]:
        phrases = self._overrides.get(key) or bundled_occasions(self.language)[key].phrases
        return self._dice.shuffled(key, phrases)

    def _fill(self, key: str, phrase: str, values: Values) -> str:
        try:
            return fill(phrase, values)
        except Refusal:  # A broken phrase in a league file must not stop the report.
            return fill(self._dice.pick(key, bundled_occasions(self.language)[key].phrases), values)

    def say(self, key: str, place: int, values: Values, *, needed: bool = False) -> str:
        """A sentence for this occasion. Once all its phrases are used it is empty, unless it is `needed`."""
        choices = self._choices(key)
        start = place % len(choices)
        fresh = [phrase for phrase in choices[start:] + choices[:start] if (key, phrase) not in self.used]
        if not fresh and not needed:
            return ""
        phrase = fresh[0] if fresh else choices[start]
        self.used.append((key, phrase))
        number = self.grammar.number_word(int(values.get("count", 0)))
        sentence = self._fill(key, phrase, {**values, "number": number, "Number": number.capitalize()})
        return self.grammar.corrected(without_double_full_stop(sentence))

    def part(self, key: str, turn: int, values: Values) -> str:
        """A part of a sentence, such as `in the 12th minute`.

        These phrases are used in turn and may repeat.
        """
        choices = self._choices(key)
        return self._fill(key, choices[turn % len(choices)], values)
