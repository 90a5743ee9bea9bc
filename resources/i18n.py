"""Finds the German for an English phrase.

The catalogue is `translations/de.json`, an object from English to German. A phrase is a
`str.format` template; users' text goes in as an argument, so braces in a name stay text.
"""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache

from resources import resource_path

LANGUAGES = {"de": "Deutsch", "en": "English"}

_default = "en"
_override: ContextVar[str | None] = ContextVar("language", default=None)


@cache
def catalogue(language: str) -> dict[str, str]:
    if language == "en":
        return {}
    phrases: dict[str, str] = json.loads(resource_path("translations", f"{language}.json").read_bytes())
    return phrases


def set_language(language: str) -> None:
    """Set the language of the whole process: the window's."""
    global _default
    _default = language


def current_language() -> str:
    return _override.get() or _default


@contextmanager
def in_language(language: str) -> Iterator[None]:
    """Speak another language in this thread for a while: a report has the league's."""
    token = _override.set(language)
    try:
        yield
    finally:
        _override.reset(token)


def _(phrase: str, /, **arguments: object) -> str:
    """Translate and fill in. `"verb|Draw"` tells two meanings apart; the part before the bar is not shown."""
    text = catalogue(current_language()).get(phrase) or phrase.rpartition("|")[2]
    return text.format(**arguments) if arguments else text


def plural(one: str, many: str, n: int, /, **arguments: object) -> str:
    """Choose by number, which the phrases know as `{n}`. German and English count alike."""
    return _(one if n == 1 else many, n=n, **arguments)


def later(phrase: str) -> str:
    """Mark a phrase for the catalogue where it is defined; `_` translates it where it is shown."""
    return phrase
