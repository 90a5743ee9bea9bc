from string import Formatter

import pytest
from babel.messages import Catalog

from model.league.journal import journal, write_journal
from model.league.settings import edit_league
from model.ledger.text import amount_text
from model.orders.keywords import Key
from model.orders.slots import slot_title
from reports.publish import write_report
from resources import i18n
from resources.i18n import _, in_language, languages, plural
from scripts import phrases

GERMAN = phrases.FOLDER / "de.po"


def fields(template):
    return {name for _text, name, _spec, _conversion in Formatter().parse(template) if name}


def forms(text):
    return (text,) if isinstance(text, str) else text


@pytest.fixture(scope="module")
def german():
    return phrases.read(GERMAN)


@pytest.fixture
def own_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(i18n, "own_translations_folder", lambda: tmp_path)
    i18n._catalogues.cache_clear()
    yield tmp_path
    i18n._catalogues.cache_clear()


@pytest.fixture
def polish(own_folder):
    catalogue = Catalog(locale="pl")
    catalogue.add("English", "Polski", context="the name of this language")
    missing = ("Brakuje {n} zlecenia", "Brakuje {n} zleceń (2-4)", "Brakuje {n} zleceń")
    catalogue.add(("{n} order is missing", "{n} orders are missing"), missing)
    catalogue.add("{club} has won the cup.", "{klub} zdobywa puchar.")
    (own_folder / "pl.mo").write_bytes(phrases.compiled(catalogue))


def test_the_catalogue_holds_exactly_the_phrases_of_the_source(german):
    def keys(catalogue):
        return {(message.context, message.id) for message in catalogue if message.id}

    assert keys(german) == keys(phrases.template()), "run scripts/phrases.py"


def test_every_phrase_has_its_german_and_is_compiled(german):
    assert phrases.untranslated(german) == []
    assert GERMAN.with_suffix(".mo").read_bytes() == phrases.compiled(german), "run scripts/phrases.py"


def test_german_asks_for_no_argument_that_english_lacks(german):
    wrong = [
        message.id
        for message in german
        for text in forms(message.string)
        if message.id and not fields(text) <= fields(" ".join(forms(message.id))) | {"n"}
    ]
    assert wrong == []


def test_braces_in_a_name_stay_text_and_a_context_is_not_shown():
    assert _("{club} has won the cup.", club="{0} {x}") == "{0} {x} has won the cup."
    assert _("cup|Final") == "Final"
    with in_language("de"):
        assert plural("{n} order is missing", "{n} orders are missing", 2) == "2 Züge fehlen"
        assert _("") == ""


@pytest.mark.usefixtures("polish")
def test_a_gm_adds_a_language_with_its_own_plural_forms():
    assert languages() == {"de": "Deutsch", "en": "English", "pl": "Polski"}
    with in_language("pl"):
        assert [plural("{n} order is missing", "{n} orders are missing", n) for n in (1, 3, 5, 22)] == [
            "Brakuje 1 zlecenia",
            "Brakuje 3 zleceń (2-4)",
            "Brakuje 5 zleceń",
            "Brakuje 22 zleceń (2-4)",
        ]
        assert amount_text("half_wp", 5) == "2,5 WP"


@pytest.mark.usefixtures("polish")
def test_a_phrase_that_is_missing_or_has_a_wrong_argument_stays_english():
    with in_language("pl"):
        assert _("cup|Final") == "Final"
        assert _("{club} has won the cup.", club="Aue") == "Aue has won the cup."


@pytest.mark.usefixtures("polish")
def test_a_league_in_an_added_language_gets_its_report(make_league, tmp_path):
    league = make_league(4, rounds=1)
    edit_league(league, name="Liga", language="pl", has_cup=True)
    write_report(league, tmp_path / "report")
    assert 'lang="pl"' in (tmp_path / "report" / "round.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(("choice", "words"), [("", ("Sell", "Cup")), ("German", ("Verkauf", "Pokal"))])
def test_a_translation_chooses_the_language_of_an_orders_keywords(own_folder, choice, words):
    catalogue = Catalog(locale="nl")
    catalogue.add(
        "English", choice, context="the language of the keywords in orders: write English or German"
    )
    (own_folder / "nl.mo").write_bytes(phrases.compiled(catalogue))
    with in_language("nl"):
        assert (Key.SELL.word, slot_title("cup")) == words


def test_a_file_that_is_no_catalogue_or_names_no_language_is_left_out(own_folder):
    (own_folder / "fr.mo").write_text("not compiled")
    (own_folder / "my copy.mo").write_bytes(GERMAN.with_suffix(".mo").read_bytes())
    assert list(languages()) == ["de", "en"]


def test_a_stored_journal_phrase_is_translated_when_it_is_read(league):
    phrase = "{pairing} (round {round}) was evaluated again: {new}, and before {old}."
    with league.step("Edit league") as db:
        write_journal(db, phrase, pairing="Aue – Bonn", round=1, new="1:0", old="0:0")
    with in_language("de"):
        assert "Runde 1" in journal(league)[-1].text
        assert league.undo_name() != "Edit league"
