"""The phrases that stories are made of: those that come with the program, and a league's own.

A league file may come from a stranger. So its phrases run in jinja2's sandbox, and may only print values and
choose with `if`. Without loops, calls and arithmetic, no phrase can run long or grow large.
"""

import json
import re
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from typing import TYPE_CHECKING, Any

from sqlmodel import Session, select

from model.errors import Refusal
from model.league.settings import league_info
from model.report_data.german_articles import CASES, DeclinedName, finish_articles, verb_for, with_article
from model.report_data.story_grammar import StoryGrammar
from model.store.league_file import action, query
from model.tables.reports import PhraseOverride
from resources import resource_path
from resources.i18n import _, bundled_or_english, local_digits

if TYPE_CHECKING:
    from jinja2 import Environment, Template

LONGEST_PHRASE = 500
MOST_PHRASES = 100
_GRAMMAR = "grammar"  # This is the one table of a stories file that is not an occasion.
_FILTERS = ("capitalize", "lower", "title", "upper", "verb", *CASES)
_ALLOWED = {
    "Output",
    "TemplateData",
    "Name",
    "Const",
    "If",
    "CondExpr",
    "Compare",
    "Operand",
    "And",
    "Or",
    "Not",
}
# Nearly all bundled phrases have only tags like `{{ player }}`, `{{ team|dem }}` and `{{ team|verb('hat', 'haben') }}`.
_SIMPLE_TAG = re.compile(rf"\{{\{{ (\w+)(?:\|({'|'.join(CASES)})|\|verb\('(\w+)', '(\w+)'\))? \}}\}}")

Values = Mapping[str, str | int]


@dataclass(frozen=True, slots=True)
class Occasion:
    key: str
    about: str
    phrases: tuple[str, ...]


@cache
def _stories_file(language: str) -> dict[str, Any]:
    name = f"stories.{bundled_or_english(language)}.toml"
    return tomllib.loads(resource_path("templates", name).read_text(encoding="utf-8"))


@cache
def bundled_occasions(language: str) -> dict[str, Occasion]:
    return {
        key: Occasion(key, entry["about"], tuple(entry["phrases"]))
        for key, entry in _stories_file(language).items()
        if key != _GRAMMAR
    }


@cache
def story_grammar(language: str) -> StoryGrammar:
    return StoryGrammar(**_stories_file(language)[_GRAMMAR])


def example_values(key: str, language: str) -> dict[str, str | int]:
    """The values that the phrases for this occasion may use, each with an example."""
    grammar = story_grammar(language)
    clubs: dict[str, str | int] = {"team": "FC Nordstern", "opponent": "SV Talblick", **grammar.counted(3)}
    both = grammar.join_clubs([DeclinedName.of(clubs["team"]), DeclinedName.of(clubs["opponent"])])
    place: dict[str, str | int] = {"division": "1. Liga", "place": 4, "ordinal": grammar.ordinal(4)}
    result: dict[str, str | int] = {"result": grammar.score(2, 1), "reverse": grammar.score(1, 2)}
    cup: dict[str, str | int] = {"competition": "Super Cup"}
    side = bundled_occasions(language)["hosts"].phrases[0]
    scores: dict[str, str | int] = dict.fromkeys(("score", "tally", "lead"), grammar.score(2, 1))
    by_prefix: dict[tuple[str, ...], dict[str, str | int]] = {
        ("table_",): clubs | place | {"place_word": grammar.ordinal_word(4), "clubs": both},
        ("portrait_",): {
            **clubs,
            "place": 4,
            "place_word": grammar.ordinal_word(4),
            "other_place": 9,
            "other_place_word": grammar.ordinal_word(9),
            "points": local_digits("2.5"),
        },
        ("preview_",): clubs
        | place
        | result
        | cup
        | {"player": "Brandt", "opponent_place": 5, "opponent_ordinal": grammar.ordinal(5)},
        ("summary_",): clubs | result | {"clubs": both, "goals": 14},
        ("auction_",): clubs | {"player": "Jan Brandt", "price": "420 kKj"},
        ("when",): {"minute": 3, "ordinal": grammar.ordinal(3)},
        ("hosts", "visitors", "since_", "across_seasons"): {},
        ("effect_",): scores | {"side": side, "team": clubs["team"]},
        ("standing_",): scores | {"side": side},
        ("how_",): {"taker": "Okafor", "metres": 28},
    }
    for prefixes, values in by_prefix.items():
        if key.startswith(prefixes):
            return values
    when = grammar.example_when
    return {
        **clubs,
        **place,
        **result,
        **scores,
        **cup,
        "aggregate": grammar.score(4, 3),
        "home": clubs["team"],
        "away": clubs["opponent"],
        "club": clubs["team"],
        "side": side,
        "manager": "Eva Sommer",
        "opponent_manager": "Tom Winter",
        "goals": 3,
        "chances": grammar.score(9, 4),
        "player": "Brandt",
        "players": grammar.join_names(("Brandt", "Okafor")),
        "taker": "Okafor",
        "first": "Okafor",
        "first_minute": "12",
        "metres": 28,
        "minute": "67",
        "when": when,
        "When": when[:1].upper() + when[1:],
        "how": grammar.example_how,
        "effect": grammar.example_effect,
        "standing": fill(bundled_occasions(language)["standing_lead"].phrases[0], scores | {"side": side}),
        "since": grammar.example_since,
        "Since": grammar.example_since[:1].upper() + grammar.example_since[1:],
        "previous": grammar.score(0, 3),
        "previous_reverse": grammar.score(3, 0),
    }


@cache
def _sandbox() -> "Environment":
    from jinja2 import StrictUndefined
    from jinja2.sandbox import ImmutableSandboxedEnvironment

    sandbox = ImmutableSandboxedEnvironment(undefined=StrictUndefined, optimized=False)
    sandbox.globals.clear()
    sandbox.filters.update({case: partial(with_article, case=case) for case in CASES}, verb=verb_for)
    return sandbox


@lru_cache(maxsize=4096)
def _compiled(phrase: str) -> "Template":
    from jinja2 import nodes

    if len(phrase) > LONGEST_PHRASE:
        raise Refusal(_("It is longer than {n} characters.", n=LONGEST_PHRASE))
    tree = _sandbox().parse(phrase)
    for node in tree.find_all(nodes.Node):
        harmless_filter = isinstance(node, nodes.Filter) and node.name in _FILTERS
        if type(node).__name__ not in _ALLOWED and not harmless_filter:
            raise Refusal(
                _(
                    "Only values, conditions and these filters are allowed: {names}.",
                    names=", ".join(_FILTERS),
                )
            )
    return _sandbox().from_string(tree)


def _fill_simple_tags(phrase: str, values: Values) -> str | None:
    """Give what jinja2 would, which needs fifty times as long to compile a phrase. None if it is needed after all."""

    def value_of(tag: re.Match[str]) -> str:
        name, case, singular, plural = tag.groups()
        if singular:
            return verb_for(values[name], singular, plural)
        return with_article(values[name], case) if case else str(values[name])

    names = _names_in_simple_tags(phrase)
    return _SIMPLE_TAG.sub(value_of, phrase) if names is not None and names <= values.keys() else None


@lru_cache(maxsize=4096)
def _names_in_simple_tags(phrase: str) -> frozenset[str] | None:
    if len(phrase) > LONGEST_PHRASE or "{" in _SIMPLE_TAG.sub("", phrase):
        return None
    return frozenset(tag[1] for tag in _SIMPLE_TAG.finditer(phrase))


def fill(phrase: str, values: Values) -> str:
    """Put the values into the phrase. A phrase that is broken or uses an unknown value is refused."""
    text = _fill_simple_tags(phrase, values) or _render(phrase, values)
    return finish_articles(" ".join(text.split()))


def _render(phrase: str, values: Values) -> str:
    from jinja2 import TemplateError

    try:
        return _compiled(phrase).render(values)
    except (TemplateError, TypeError, RecursionError) as error:
        raise Refusal(_("The template cannot be read: {reason}", reason=error)) from error


def try_phrase(key: str, phrase: str, language: str) -> str:
    """Fill the phrase with example values. Names in an `if` branch that is not taken are checked too."""
    from jinja2 import TemplateError, nodes

    examples = example_values(key, language)
    try:
        used = {node.name for node in _sandbox().parse(phrase[:LONGEST_PHRASE]).find_all(nodes.Name)}
    except (TemplateError, RecursionError):
        used = set()  # `fill` reports the error below.
    if unknown := sorted(used - set(examples)):
        raise Refusal(_("There is no value called “{name}” here.", name=unknown[0]))
    return story_grammar(language).corrected(fill(phrase, examples))


@query
def phrase_overrides(db: Session) -> dict[str, tuple[str, ...]]:
    """The league's own phrases in its language, by occasion."""
    rows = db.exec(select(PhraseOverride).where(PhraseOverride.language == league_info(db).language))
    return {row.key: tuple(map(str, json.loads(row.phrases)))[:MOST_PHRASES] for row in rows}


@action("Change story phrases")
def set_phrases(db: Session, key: str, phrases: Sequence[str]) -> None:
    """Replace the phrases for one occasion. An empty list restores the bundled phrases."""
    language = league_info(db).language
    if key not in bundled_occasions(language):
        raise Refusal(_("The stories have no occasion called “{key}”.", key=key))
    kept = tuple(dict.fromkeys(phrase.strip() for phrase in phrases if phrase.strip()))
    if len(kept) > MOST_PHRASES:
        raise Refusal(_("An occasion has room for {n} phrases.", n=MOST_PHRASES))
    faults = []
    for number, phrase in enumerate(phrases, 1):
        try:
            try_phrase(key, phrase, language)
        except Refusal as refusal:
            faults.append(_("Phrase {n}: {fault}", n=number, fault=refusal))
    if faults:
        raise Refusal(*faults)
    stored = select(PhraseOverride).where(PhraseOverride.language == language, PhraseOverride.key == key)
    row = db.exec(stored).first()
    if kept and kept != bundled_occasions(language)[key].phrases:
        row = row or PhraseOverride(language=language, key=key)
        row.phrases = json.dumps(kept)
        db.add(row)
    elif row:
        db.delete(row)
