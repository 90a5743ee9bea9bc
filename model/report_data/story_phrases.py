"""The sentences of the stories: the bundled ones, and a league's own.

A league file may come from a stranger. So its templates run in jinja2's sandbox, and may only print
values and choose with `if`: without loops, calls and arithmetic none can run long or grow large.
"""

import json
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from typing import TYPE_CHECKING

from sqlmodel import Session, select

from model.errors import Refusal
from model.league.settings import league_info
from model.report_data.german_articles import CASES, declined, settled
from model.store.league_file import action, query
from model.tables.reports import PhraseOverride
from resources import resource_path
from resources.i18n import BUNDLED_LANGUAGES, SOURCE_LANGUAGE, _

if TYPE_CHECKING:
    from jinja2 import Environment, Template

LONGEST_PHRASE = 500
MOST_PHRASES = 100
_FILTERS = ("capitalize", "lower", "title", "upper", *CASES)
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

_NUMBERS = {
    "de": "zwei drei vier fünf sechs sieben acht neun zehn elf zwölf",
    "en": "two three four five six seven eight nine ten eleven twelve",
}

Values = Mapping[str, str | int]


@dataclass(frozen=True, slots=True)
class Occasion:
    key: str
    about: str
    phrases: tuple[str, ...]


@cache
def bundled(language: str) -> dict[str, Occasion]:
    path = resource_path(
        "templates", f"stories.{language if language in BUNDLED_LANGUAGES else SOURCE_LANGUAGE}.toml"
    )
    source = tomllib.loads(path.read_text(encoding="utf-8"))
    return {key: Occasion(key, entry["about"], tuple(entry["phrases"])) for key, entry in source.items()}


def number_word(number: int, language: str) -> str:
    """Two to twelve are spelt out. One is not, since its German changes with the sentence."""
    words = _NUMBERS.get(language, _NUMBERS[SOURCE_LANGUAGE]).split()
    return words[number - 2] if 2 <= number < len(words) + 2 else str(number)


def example_values(key: str, language: str) -> dict[str, str | int]:
    """The values that the phrases for this occasion may use, each with an example."""
    german = language == "de"
    clubs: dict[str, str | int] = {"team": "FC Nordstern", "opponent": "SV Talblick"}
    clubs |= {"count": 3, "number": number_word(3, language), "Number": number_word(3, language).capitalize()}
    if key.startswith("table_"):
        return {**clubs, "division": "1. Liga", "place": 4, "ordinal": "4." if german else "4th"}
    if key.startswith("when"):
        return {"minute": 3, "ordinal": "3." if german else "3rd"}
    if key in ("hosts", "visitors"):
        return {}
    side = bundled(language)["hosts"].phrases[0]
    if key.startswith("effect_"):
        return {"score": "2:1", "side": side}
    when = "in der 67. Minute" if german else "in the 67th minute"
    return {
        **clubs,
        "home": clubs["team"],
        "away": clubs["opponent"],
        "side": side,
        "score": "2:1",
        "result": "2:1",
        "reverse": "1:2",
        "goals": 3,
        "chances": "9:4",
        "player": "Brandt",
        "players": "Brandt und Okafor" if german else "Brandt and Okafor",
        "taker": "Okafor",
        "metres": 28,
        "minute": "67",
        "when": when,
        "When": when.replace("i", "I", 1),
        "effect": "zum 2:1" if german else "to make it 2:1",
    }


@cache
def _sandbox() -> "Environment":
    from jinja2 import StrictUndefined
    from jinja2.sandbox import ImmutableSandboxedEnvironment

    sandbox = ImmutableSandboxedEnvironment(undefined=StrictUndefined, optimized=False)
    sandbox.globals.clear()
    sandbox.filters.update({case: partial(declined, case=case) for case in CASES})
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


def fill(phrase: str, values: Values) -> str:
    """Refuses a phrase that is broken, or that uses a value it cannot have."""
    from jinja2 import TemplateError

    try:
        return settled(" ".join(_compiled(phrase).render(values).split()))
    except (TemplateError, TypeError, RecursionError) as error:
        raise Refusal(_("The template cannot be read: {reason}", reason=error)) from error


def try_phrase(key: str, phrase: str, language: str) -> str:
    """The phrase filled with the examples. Values in a branch that is not taken are checked too."""
    from jinja2 import TemplateError, nodes

    examples = example_values(key, language)
    try:
        used = {node.name for node in _sandbox().parse(phrase[:LONGEST_PHRASE]).find_all(nodes.Name)}
    except (TemplateError, RecursionError):
        used = set()  # filling it in says what is wrong
    if unknown := sorted(used - set(examples)):
        raise Refusal(_("There is no value called “{name}” here.", name=unknown[0]))
    return fill(phrase, examples)


@query
def phrase_overrides(db: Session) -> dict[str, tuple[str, ...]]:
    """The league's own phrases in its language, by occasion."""
    rows = db.exec(select(PhraseOverride).where(PhraseOverride.language == league_info(db).language))
    return {row.key: tuple(map(str, json.loads(row.phrases)))[:MOST_PHRASES] for row in rows}


@action("Change story phrases")
def set_phrases(db: Session, key: str, phrases: Sequence[str]) -> None:
    """Replace the phrases for one occasion. With none, the bundled ones return."""
    language = league_info(db).language
    if key not in bundled(language):
        raise Refusal(_("The stories have no occasion called “{key}”.", key=key))
    faults = []
    for number, phrase in enumerate(phrases, 1):
        try:
            try_phrase(key, phrase, language)
        except Refusal as refusal:
            faults.append(_("Phrase {n}: {fault}", n=number, fault=refusal))
    kept = tuple(dict.fromkeys(phrase.strip() for phrase in phrases if phrase.strip()))
    if len(kept) > MOST_PHRASES:
        faults.append(_("An occasion has room for {n} phrases.", n=MOST_PHRASES))
    if faults:
        raise Refusal(*faults)
    stored = select(PhraseOverride).where(PhraseOverride.language == language, PhraseOverride.key == key)
    row = db.exec(stored).first()
    if kept and kept != bundled(language)[key].phrases:
        row = row or PhraseOverride(language=language, key=key)
        row.phrases = json.dumps(kept)
        db.add(row)
    elif row:
        db.delete(row)
