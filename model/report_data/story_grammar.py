"""The grammar that stories need. Each language states it in the `[grammar]` table of its stories file."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from model.report_data.german_articles import finish_articles, with_article


@dataclass(frozen=True, slots=True)
class StoryGrammar:
    # The words for 2, 3, 4 and so on. There is none for 1, because in German it depends on the sentence.
    numbers_from_two: Sequence[str]
    before_last_name: str  # This joins the last two names of a list.
    ordinal_ending: str
    example_when: str  # The phrase editor shows these two as examples of `when` and `effect`.
    example_effect: str
    # Other endings for ordinals, by the number's last two digits or else by its last digit.
    special_ordinal_endings: Mapping[str, str] = field(default_factory=dict)
    # Which of `german_articles.CASES` a club takes as an object. It is empty if clubs have no articles.
    club_object_case: str = ""
    # Regular expressions and their replacements, which are applied to every finished sentence.
    corrections: Mapping[str, str] = field(default_factory=dict)

    @property
    def clubs_have_articles(self) -> bool:
        return bool(self.club_object_case)

    def number_word(self, number: int) -> str:
        """The number as a word, or in digits if the language lists no word for it."""
        words = self.numbers_from_two
        return words[number - 2] if 2 <= number < len(words) + 2 else str(number)

    def ordinal(self, number: int) -> str:
        special = self.special_ordinal_endings
        ending = special.get(str(number % 100)) or special.get(str(number % 10)) or self.ordinal_ending
        return f"{number}{ending}"

    def join_names(self, names: Sequence[str]) -> str:
        return self.before_last_name.join(filter(None, (", ".join(names[:-1]), *names[-1:])))

    def club_as_object(self, club: str) -> str:
        if not self.clubs_have_articles:
            return club
        # The leading space stops the article from being capitalised as the start of a sentence.
        return finish_articles(f" {with_article(club, self.club_object_case)}").strip()

    def corrected(self, sentence: str) -> str:
        for pattern, replacement in self.corrections.items():
            sentence = re.sub(pattern, replacement, sentence)
        return sentence
