import pytest

from model.report_data.story_phrases import bundled_occasions, example_values, story_grammar


@pytest.mark.parametrize(
    ("language", "ordinals"),
    [
        ("en", "1st 2nd 3rd 4th 11th 12th 13th 21st 90th 101st 111th 113th"),
        ("de", "1. 2. 3. 4. 11. 12. 13. 21. 90. 101. 111. 113."),
    ],
)
def test_ordinals_have_the_endings_of_the_language(language, ordinals):
    numbers = (1, 2, 3, 4, 11, 12, 13, 21, 90, 101, 111, 113)
    assert [story_grammar(language).ordinal(number) for number in numbers] == ordinals.split()


def test_only_two_to_twelve_are_written_as_words():
    assert [story_grammar("de").number_word(n) for n in (0, 1, 2, 12, 13)] == [
        "0",
        "1",
        "zwei",
        "zwölf",
        "13",
    ]


def test_the_last_name_of_a_list_is_joined_with_and():
    assert story_grammar("de").join_names(["Ott", "Uhl", "Eck"]) == "Ott, Uhl und Eck"
    assert story_grammar("en").join_names(["Ott", "Uhl"]) == "Ott and Uhl"
    assert story_grammar("en").join_names(["Ott"]) == "Ott"


def test_only_german_gives_a_club_an_article():
    assert story_grammar("de").club_as_object("FC Nordstern") == "den FC Nordstern"
    assert story_grammar("en").club_as_object("FC Nordstern") == "FC Nordstern"


def test_english_has_an_before_a_score_that_starts_with_a_vowel():
    assert story_grammar("en").corrected("A 8:0 win, a 1:0 win") == "An 8:0 win, a 1:0 win"


def test_an_added_language_gets_the_english_stories_with_their_grammar():
    assert bundled_occasions("pl") == bundled_occasions("en")
    assert story_grammar("pl") == story_grammar("en")
    assert example_values("opener", "pl")["When"] == "In the 67th minute"
