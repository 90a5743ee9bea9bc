import re

import pytest

from model.errors import Refusal
from model.report_data.story_phrases import bundled_occasions, fill, phrase_overrides, set_phrases, try_phrase


@pytest.mark.parametrize("language", ["de", "en"])
def test_every_bundled_phrase_can_be_filled_in(language):
    assert bundled_occasions("de").keys() == bundled_occasions("en").keys()
    for key, occasion in bundled_occasions(language).items():
        assert len(set(occasion.phrases)) == len(occasion.phrases)
        for phrase in occasion.phrases:
            assert not re.search(r"[{}<>]|^$", try_phrase(key, phrase, language)), phrase


@pytest.mark.parametrize(
    "phrase",
    [
        "{{ player.__class__.__mro__ }}",
        "{{ player['upper']() }}",
        "{{ 'x' * 10 ** 10 }}",
        "{% for a in player %}{{ a }}{% endfor %}",
        "{% include 'page.css' %}",
        "{{ player|center(1000000000) }}",
        "{{ lipsum }}",
        "{{ self }}",
        "{{ player ",
        "{{ player > 3 }}",
        "{% if goals == 9 %}{{ plaier }}{% endif %}",
        "{{ " + "(" * 240 + "1" + ")" * 240 + " }}",
        "x" * 501,
    ],
)
def test_a_template_that_does_more_than_print_and_choose_is_refused(phrase):
    with pytest.raises(Refusal):
        try_phrase("opener", phrase, "en")


def test_one_bad_phrase_is_named_and_none_is_stored(league):
    with pytest.raises(Refusal, match=r"^Phrase 2: "):
        set_phrases(league, "opener", ["{{ player }} scores.", "{{ player.__class__ }}"])
    assert phrase_overrides(league) == {}


def test_own_phrases_are_kept_until_the_bundled_ones_are_restored(league):
    set_phrases(league, "opener", [" {{ player }}{% if goals > 1 %}!{% endif %} ", ""])
    assert phrase_overrides(league) == {"opener": ("{{ player }}{% if goals > 1 %}!{% endif %}",)}
    set_phrases(league, "opener", [])
    assert phrase_overrides(league) == {}
    league.undo()
    assert "opener" in phrase_overrides(league)


@pytest.mark.parametrize("team", ["FC Nordstern", "Kickers Au", "{{ goals }} \\1 <b>"])
@pytest.mark.parametrize(
    "phrase",
    [
        "{{ team|der }} {{ team|verb('lässt', 'lassen') }}  {{ goals }} Tore von {{ team|dem }} zu.",
        "{{ team }} }} {{ team|des }} #} {{ team|den }}",
        "{{{ team }}",
        "{{ team|verb('a b', 'c') }}{# {{ goals }} #}",
    ],
)
def test_a_simple_phrase_reads_the_same_inside_a_condition(phrase, team):
    def filled(text):
        try:
            return fill(text, {"team": team, "goals": 3})
        except Refusal:
            return None

    assert filled(phrase) == filled("{% if goals %}" + phrase + "{% endif %}")
    assert filled(phrase) or phrase.startswith("{{{")
