"""Translates English phrases with gettext.

A phrase is a `str.format` template. Users' text goes in as an argument, so braces in a name stay text.
In `"verb|Draw"`, the part before the bar is gettext's context: it tells two meanings apart and is not shown.
"""

import gettext
import struct
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import cache
from pathlib import Path

from platformdirs import user_data_path

from resources import resource_path

SOURCE_LANGUAGE = "en"
BUNDLED_LANGUAGES = ("de", SOURCE_LANGUAGE)
# Where a language's code alone would give other dates than we want.
_LOCALES = {SOURCE_LANGUAGE: "en_GB"}

_default = SOURCE_LANGUAGE
_override: ContextVar[str | None] = ContextVar("language", default=None)


def own_translations_folder() -> Path:
    """Where a GM puts a translation of his own, such as `fr.mo`."""
    return user_data_path("hyper-united", appauthor=False) / "translations"


@cache
def _catalogues(only: str | None = None) -> dict[str, gettext.NullTranslations]:
    """By language, all or `only` one. A GM's own file comes before the bundled one, unless it cannot be used."""
    found = {SOURCE_LANGUAGE: gettext.NullTranslations()}
    for path in (*resource_path("translations").glob("*.mo"), *own_translations_folder().glob("*.mo")):
        if only not in (None, path.stem):
            continue
        with suppress(OSError, ValueError, LookupError, struct.error), path.open("rb") as file:
            catalogue = gettext.GNUTranslations(file)
            if path.stem in found:
                catalogue.add_fallback(found[path.stem])
            if path.stem in BUNDLED_LANGUAGES or _is_locale(path.stem):
                found[path.stem] = catalogue
    return found


def _is_locale(code: str) -> bool:
    from babel.localedata import exists

    return exists(code)


def languages() -> dict[str, str]:
    """The code of each language that is installed, with its name for itself."""
    names = zip(
        sorted(_catalogues()), in_every_language(N_("the name of this language|English")), strict=True
    )
    return {code: code if name == "English" and code != SOURCE_LANGUAGE else name for code, name in names}


def in_every_language(phrase: str) -> list[str]:
    translations = []
    for code in sorted(_catalogues()):
        with in_language(code):
            translations.append(_(phrase))
    return translations


def set_language(language: str) -> None:
    """Set the language of the whole process, which is the window's."""
    global _default
    _default = language


def current_language() -> str:
    return _override.get() or _default


def bundled_or_english(language: str) -> str:
    """Help, names and stories exist only in the bundled languages, so any other language gets the English ones."""
    return language if language in BUNDLED_LANGUAGES else SOURCE_LANGUAGE


def current_locale() -> str:
    """The locale for dates and numbers in the current language."""
    return _LOCALES.get(current_language(), current_language())


@cache
def _number_marks(locale: str) -> tuple[str, str]:
    from babel.numbers import get_decimal_symbol, get_group_symbol

    return get_decimal_symbol(locale), get_group_symbol(locale)


def local_digits(number: str) -> str:
    """Takes a number as Python formats it, `1,200.5`, and gives it the marks of the current language."""
    decimal, group = _number_marks(current_locale())
    return number.translate({ord("."): decimal, ord(","): group})


@contextmanager
def in_language(language: str) -> Iterator[None]:
    """Use another language in this thread for a while. Reports do, since they have the league's language."""
    token = _override.set(language)
    try:
        yield
    finally:
        _override.reset(token)


def _catalogue() -> gettext.NullTranslations:
    """A league whose language is not installed on this computer is shown in English."""
    catalogues = _catalogues(current_language())
    return catalogues.get(current_language()) or catalogues[SOURCE_LANGUAGE]


def _filled(text: str, english: str, arguments: dict[str, object]) -> str:
    try:
        return text.format(**arguments)
    except (LookupError, ValueError, AttributeError):  # a slip in a GM's translation must not stop a round
        return english.format(**arguments)


def _(phrase: str, /, **arguments: object) -> str:
    """Translate a phrase and fill in its arguments."""
    context, _bar, english = phrase.rpartition("|")
    if not english:  # gettext keeps the catalogue's header under the empty phrase
        return ""
    text = _catalogue().pgettext(context, english) if context else _catalogue().gettext(english)
    return _filled(text, english, arguments) if arguments else text


def plural(one: str, many: str, n: int, /, **arguments: object) -> str:
    """Translate a phrase in the form that the language uses for this number, which it knows as `{n}`."""
    context, _bar, one = one.rpartition("|")
    many = many.rpartition("|")[2]
    text = _catalogue().npgettext(context, one, many, n) if context else _catalogue().ngettext(one, many, n)
    return _filled(text, one if n == 1 else many, {"n": n, **arguments})


def N_(phrase: str) -> str:  # noqa: N802 (gettext's tools know this name)
    """Mark a phrase for the catalogue where it is defined. `_` translates it where it is shown."""
    return phrase
