import json
from collections import Counter
from string import Formatter

from resources import resource_path
from resources.i18n import _, catalogue, in_language, plural
from scripts.phrases import phrases


def fields(template):
    return {name for _text, name, _spec, _conversion in Formatter().parse(template) if name}


def test_the_catalogue_holds_exactly_the_phrases_of_the_source():
    assert {phrase for phrase, _file in phrases()} == set(catalogue("de"))


def test_no_phrase_stands_twice():
    pairs = json.loads(resource_path("translations", "de.json").read_bytes(), object_pairs_hook=list)
    assert [phrase for phrase, count in Counter(phrase for phrase, _de in pairs).items() if count > 1] == []


def test_german_asks_for_no_argument_that_english_lacks():
    assert [en for en, de in catalogue("de").items() if not fields(de) <= fields(en) | {"n"}] == []


def test_braces_in_a_name_stay_text_and_a_context_is_not_shown():
    assert _("{club} has won the cup.", club="{0} {x}") == "{0} {x} has won the cup."
    assert _("cup|Final") == "Final"
    with in_language("de"):
        assert plural("{n} order is missing", "{n} orders are missing", 2) == "2 Züge fehlen"
