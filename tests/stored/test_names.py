"""Everything that a release stored under a name still has that name and that meaning.

You may add fields with defaults, values, settings and phrases, and you may rename or move classes.
"""

import bz2
from dataclasses import is_dataclass
from functools import partial
from typing import get_args

import pytest

from engine.rules import Rules
from model.clubs.pictures import stored_picture
from model.inbox.replies import LineAuthor
from model.league.backup import second_folder
from model.league.rule_sets import load_rules
from model.league.settings import set_option
from model.mail_log.settings import mail_settings
from model.report_data.options import report_options
from model.report_data.story_phrases import bundled_occasions, example_values
from model.store.schema import REVISIONS
from model.tables import whole_schema
from model.website.settings import site_settings
from reports import document
from reports.mail.archive_format import CLASS_OF_TAG, pack, unpack
from reports.mail.editions import _fingerprint
from resources.i18n import _, in_language
from tests.stored.names import (
    REQUIRED,
    all_stored_fields,
    setting_schemas,
    stored_words,
    text_bases,
    todays_enums,
)
from tests.stored.releases import open_released_league, released, rows


@pytest.fixture(scope="module", params=REVISIONS)
def revision(request):
    return request.param


@pytest.fixture(scope="module")
def then(revision):
    return released("names", revision)


@pytest.fixture(scope="module")
def old_league(revision, tmp_path_factory):
    with open_released_league(tmp_path_factory.mktemp("names"), revision) as league:
        yield league


def test_stored_fields_keep_their_names_and_defaults(then):
    now = {path: default for path, default, _values in all_stored_fields()}
    assert then["defaults"].keys() - now.keys() == set()
    optional = {path: default for path, default in then["defaults"].items() if default != REQUIRED}
    assert {path: now[path] for path in optional} == optional


def test_a_field_that_is_added_to_a_stored_class_has_a_default(then):
    old_classes = {path.rpartition(".")[0] for path in then["defaults"]}
    required = {path for path, default, _values in all_stored_fields() if default == REQUIRED}
    added = {path for path in required if path.rpartition(".")[0] in old_classes}
    assert added - {path for path, default in then["defaults"].items() if default == REQUIRED} == set()


def test_stored_fields_still_take_every_value_that_they_took(then):
    now = {path: values for path, _default, values in all_stored_fields()}
    assert {path: lost for path, values in then["values"].items() if (lost := {*values} - {*now[path]})} == {}


def test_stored_enums_keep_their_values(then):
    assert [subject for subject, kind in todays_enums(then["enums"]).items() if kind is None] == []


def test_stored_words_are_still_known(then):
    now = stored_words()
    assert [kind for kind, words in then.get("words", {}).items() if not {*words} <= {*now[kind]}] == []


def test_the_letters_for_the_authors_of_a_messages_lines_keep_their_meanings():
    letters = {"MANAGER": "m", "FORM": "f", "UNTOUCHED": "u", "GM": "g", "EARLIER": "e", "UNKNOWN": "?"}
    assert {name: LineAuthor[name] for name in letters} == letters


def test_tables_and_columns_keep_their_names(then):
    now = {f"{table.name}.{column.name}" for table in whole_schema().tables.values() for column in table.c}
    assert {f"{table}.{column}" for table, names in then["tables"].items() for column in names} - now == set()


def test_options_are_read_from_the_keys_that_the_release_wrote(league, tmp_path):
    set_option(league, "reports", {"title": "Anstoß"})
    set_option(league, "mail", {"name": "Uta"})
    set_option(league, "website", {"user": "uta"})
    set_option(league, "second backup folder", str(tmp_path))
    assert report_options(league).title == "Anstoß"
    assert mail_settings(league).name == "Uta"
    assert site_settings(league).user == "uta"
    assert second_folder(league) == tmp_path


def test_a_setting_that_a_stored_version_or_a_toml_file_lacks_means_what_it_meant(then, tmp_path):
    (tmp_path / "empty.toml").write_text("")
    for rules in (Rules.model_validate_json("{}"), load_rules(tmp_path / "empty.toml")):
        now = rules.model_dump(mode="json")
        assert {key: now.get(key) for key in then["settings"]} == then["settings"]


def test_settings_still_take_every_value_that_they_took(then):
    now = setting_schemas()
    for key, (low, high) in then["setting ranges"].items():
        assert now[key].get("minimum", low) <= low, key
        assert now[key].get("maximum", high) >= high, key
    for key, choices in then["setting choices"].items():
        assert set(choices) <= set(now[key]["enum"]), key


def test_every_class_of_a_document_has_one_tag_for_the_archive():
    classes = {kind for kind in vars(document).values() if isinstance(kind, type) and is_dataclass(kind)}
    assert (classes | set(get_args(document.Block))) - set(CLASS_OF_TAG.values()) == set()
    assert len(set(CLASS_OF_TAG.values())) == len(CLASS_OF_TAG)


def test_an_archived_edition_is_written_and_fingerprinted_as_the_release_did(old_league):
    """Otherwise the GM would be told that every report he has sent is out of date."""
    editions = [content for (content,) in rows(old_league.path, "SELECT content FROM edition")]
    pictures = partial(stored_picture, old_league)
    for content in editions:
        assert bz2.decompress(pack(unpack(content, pictures))) == bz2.decompress(content)
    letters = [letter for content in editions for letter in unpack(content, pictures) if letter.documents]
    assert letters
    for letter in letters:
        assert tuple(map(_fingerprint, letter.documents)) == letter.basis


def test_the_gms_edited_texts_keep_their_keys_and_the_digests_of_their_facts(then, old_league):
    """Otherwise the stories that the GM has rewritten would be left out of his reports."""
    now = text_bases(old_league)
    assert {key: now.get(key) for key in then["text bases"]} == then["text bases"]


@pytest.mark.parametrize("language", ["de", "en"])
def test_a_leagues_own_story_phrases_keep_their_occasions_and_values(then, language):
    for values, occasions in then["story values"].items():
        assert set(occasions) <= bundled_occasions(language).keys()
        for occasion in occasions:
            assert set(values.split()) <= example_values(occasion, language).keys(), occasion


def test_the_phrases_of_undo_and_the_journal_still_have_their_german(then):
    with in_language("de"):
        assert [phrase for phrase in then["phrases"] if _(phrase) == phrase.rpartition("|")[2]] == []
