"""The grammar that stories need. Each language states it in the `[grammar]` table of its stories file."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from model.report_data.german_articles import (
    DeclinedName,
    articles_after_prepositions,
    finish_articles,
    joined,
    with_article,
)


@dataclass(frozen=True, slots=True)
class StoryGrammar:
    # The words for 2, 3, 4 and so on. There is none for 1, because in German it depends on the sentence.
    numbers_from_two: Sequence[str]
    ordinals_from_one: Sequence[str]
    before_last_name: str  # This joins the last two names of a list.
    ordinal_ending: str
    score_separator: str
    # A story that has named a club goes on to call it by one of these plural nouns, or after its manager.
    home_side_names: Sequence[str]
    away_side_names: Sequence[str]
    managers_side: str
    # These words do not count when the wording of two sentences is compared.
    articles_and_prepositions: str
    example_when: str  # The phrase editor shows these as examples of `when`, `effect`, `how` and `since`.
    example_effect: str
    example_how: str
    example_since: str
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

    def ordinal_word(self, number: int) -> str:
        words = self.ordinals_from_one
        return words[number - 1] if 1 <= number <= len(words) else self.ordinal(number)

    def counted(self, count: int) -> dict[str, str | int]:
        """The values with which a phrase can print this number."""
        word = self.number_word(count)
        return {"count": count, "number": word, "Number": word.capitalize(), "nth": self.ordinal_word(count)}

    def score(self, first: int, second: int) -> str:
        return f"{first}{self.score_separator}{second}"

    def join_names(self, names: Sequence[str]) -> str:
        return joined(names, self.before_last_name)

    def join_clubs(self, clubs: Sequence[DeclinedName]) -> DeclinedName:
        return DeclinedName.listed(clubs, self.before_last_name)

    def club_as_object(self, club: str) -> str:
        if not self.clubs_have_articles:
            return club
        # The leading space stops the article from being capitalised as the start of a sentence.
        return finish_articles(f" {with_article(club, self.club_object_case)}").strip()

    def with_articles(self, text: str, clubs: Iterable[DeclinedName]) -> str:
        return articles_after_prepositions(text, clubs) if self.clubs_have_articles else text

    def corrected(self, sentence: str) -> str:
        for pattern, replacement in self.corrections.items():
            sentence = re.sub(pattern, replacement, sentence)
        return sentence
