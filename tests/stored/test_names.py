"""Everything that the first release stored under a name still has that name and that meaning.

You may add fields with defaults, values, settings and phrases, and you may rename or move classes.
"""

import bz2
import json
import pkgutil
from dataclasses import MISSING, fields, is_dataclass
from enum import StrEnum
from importlib import import_module
from typing import Literal, get_args, get_origin, get_type_hints

import pytest

import engine
import model
from engine.match.record import Match
from engine.match.rolls import Roll
from engine.match.setup import MatchSetup
from engine.rules import Rules
from model.inbox.messages import Understood
from model.inbox.replies import LineAuthor
from model.league.backup import second_folder
from model.league.calendar import last_closed_round
from model.league.rule_sets import load_rules
from model.league.settings import set_option
from model.mail_log.settings import MailSettings, mail_settings
from model.orders.order import Order
from model.report_data.options import ReportOptions, report_options
from model.report_data.story_phrases import bundled_occasions, example_values
from model.tables import whole_schema
from reports import document
from reports.documents.round_report.facts import RoundFacts
from reports.documents.round_report.texts import report_texts
from reports.mail.archive_format import CLASS_OF_TAG, pack, unpack
from reports.mail.editions import _fingerprint
from resources.i18n import _, in_language
from tests.stored.first_release import open_released_league, released, rows

REQUIRED = "(required)"
STORED_CLASSES = {
    "match": Match,
    "setup": MatchSetup,
    "roll": Roll,
    "order": Order,
    "message": Understood,
    "mail option": MailSettings,
    "reports option": ReportOptions,
} | {f"archive {tag}": kind for tag, kind in CLASS_OF_TAG.items()}


def defaults_of(kind):
    if not is_dataclass(kind):
        return {name: kind._field_defaults.get(name, MISSING) for name in kind._fields}
    return {
        field.name: field.default if field.default_factory is MISSING else field.default_factory()
        for field in fields(kind)
    }


def stored_fields(kind, path):
    """Yield each field's path, default and allowed values. A path is made of field names, not class names."""
    hints = get_type_hints(kind)
    for name, default in defaults_of(kind).items():
        values, inner = [], [hints[name]]
        while inner:
            hint = inner.pop()
            if get_origin(hint) is Literal:
                values += get_args(hint)
            elif get_args(hint):
                inner += get_args(hint)
            elif isinstance(hint, type) and issubclass(hint, StrEnum):
                values += hint
            elif is_dataclass(hint) and hint not in STORED_CLASSES.values():
                yield from stored_fields(hint, f"{path}.{name}")
        shown = REQUIRED if default is MISSING else json.dumps(default, default=lambda value: "(an object)")
        yield f"{path}.{name}", shown, sorted(map(str, values))


def all_stored_fields():
    return [field for path, kind in STORED_CLASSES.items() for field in stored_fields(kind, path)]


def setting_schemas():
    """The JSON schema of each setting, with any enum's values written in place."""
    schema = Rules.model_json_schema()

    def resolved(part):
        part = part | resolved(part["items"]) if "items" in part else part
        return part | schema["$defs"][part["$ref"].rpartition("/")[2]] if "$ref" in part else part

    return {key: resolved(part) for key, part in schema["properties"].items()}


def text_bases(league):
    texts = report_texts(RoundFacts(league, last_closed_round(league).id))
    return {key: text.basis for key, text in texts.items()}


@pytest.fixture(scope="module")
def then():
    return released("names")


@pytest.fixture(scope="module")
def old_league(tmp_path_factory):
    with open_released_league(tmp_path_factory.mktemp("names")) as league:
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
    """An enum is recognised by its values, so it may be renamed or moved."""
    for package in (engine, model):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            import_module(module.name)
    unmatched = sorted(({member.value for member in kind} for kind in StrEnum.__subclasses__()), key=len)
    for subject, values in sorted(then["enums"].items(), key=lambda entry: -len(entry[1])):
        found = next((each for each in unmatched if each.issuperset(values)), None)
        assert found, f"No enum has all the stored values of {subject}: {values}"
        unmatched.remove(found)  # Otherwise a large enum could hide a change in a small one.


def test_the_letters_for_the_authors_of_a_messages_lines_keep_their_meanings():
    letters = {"MANAGER": "m", "FORM": "f", "UNTOUCHED": "u", "GM": "g", "EARLIER": "e", "UNKNOWN": "?"}
    assert {name: LineAuthor[name] for name in letters} == letters


def test_tables_and_columns_keep_their_names(then):
    now = {f"{table.name}.{column.name}" for table in whole_schema().tables.values() for column in table.c}
    assert {f"{table}.{column}" for table, names in then["tables"].items() for column in names} - now == set()


def test_options_are_read_from_the_keys_that_the_release_wrote(league, tmp_path):
    set_option(league, "reports", {"title": "Anstoß"})
    set_option(league, "mail", {"name": "Uta"})
    set_option(league, "second backup folder", str(tmp_path))
    assert report_options(league).title == "Anstoß"
    assert mail_settings(league).name == "Uta"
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
    [(content,)] = rows(old_league.path, "SELECT content FROM edition")
    letters = unpack(content)
    assert bz2.decompress(pack(letters)) == bz2.decompress(content)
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
