import re

import pytest

from model.report_data.story_phrases import bundled_occasions, example_values
from reports.stories.phrasebook import Phrasebook


def said(book, key, times):
    return [book.say(key, example_values(key, "en")) for _time in range(times)]


def test_two_issues_in_a_row_use_different_phrases():
    for issue in range(4):
        first, second = (Phrasebook("en", n) for n in (issue, issue + 1))
        stock = first.stock("deserved_win")
        assert (
            len({*said(first, "deserved_win", stock), *said(second, "deserved_win", stock)}) >= 2 * stock - 1
        )


def test_a_phrase_that_would_repeat_three_words_is_passed_over():
    own = {
        "win": ["{{ team }} won very well."],
        "rout": ["The 3 of {{ team }} won very, in a well.", "Other words here."],
    }
    for issue in range(4):
        book = Phrasebook("en", issue, own)
        said(book, "win", 1)
        assert said(book, "rout", 1) == ["Other words here."]


def test_a_name_that_ends_in_a_full_stop_ends_the_sentence():
    assert Phrasebook("en", 1, {"win": ["{{ team }}."]}).say("win", {"team": "Nord e. V."}) == "Nord e. V."


def test_both_languages_have_the_same_occasions():
    assert list(bundled_occasions("de")) == list(bundled_occasions("en"))


@pytest.mark.parametrize("language", ["de", "en"])
def test_every_occasion_has_a_phrase_for_a_club_without_a_manager(language):
    occasions = bundled_occasions(language).values()
    assert not [each.key for each in occasions if all("manager" in phrase for phrase in each.phrases)]


def test_no_german_phrase_gives_a_club_a_verb_that_cannot_be_plural():
    """A club in the nominative needs the filter `verb`, unless it is one of two that are joined."""
    phrases = [phrase for occasion in bundled_occasions("de").values() for phrase in occasion.phrases]
    alone = [phrase for phrase in phrases if phrase.count("|der }}") == 1 and "|verb(" not in phrase]
    assert not [phrase for phrase in alone if not re.search(r"(als|wie) {{ \w+\|der|clubs\|der", phrase)]


def test_a_phrase_that_echoes_a_long_word_of_its_story_is_passed_over():
    own = {"win": ["The formation worked.", "It all went well."]}
    for issue in range(4):
        assert Phrasebook("en", issue, own).say("win", {}, after="Formations matter.") == "It all went well."
