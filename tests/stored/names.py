"""Lists what today's program stores under a name."""

import ast
import json
import pkgutil
from dataclasses import MISSING, fields, is_dataclass
from enum import StrEnum
from importlib import import_module
from pathlib import Path
from typing import Literal, get_args, get_origin, get_type_hints

import engine
import model
from engine.club.staff import StaffRole
from engine.competitions.format import CompetitionFormat
from engine.match.record import Match
from engine.match.rolls import Roll
from engine.match.setup import MatchSetup
from engine.rules import Rules
from model.clubs import crest_design
from model.inbox.messages import Understood
from model.league.calendar import last_closed_round
from model.mail_log.fetched import FetchedKind
from model.mail_log.settings import MailSettings
from model.orders.order import Order
from model.orders.verdicts import ConditionOutcome
from model.report_data.german_articles import ClubArticle
from model.report_data.options import ReportOptions
from model.report_data.story_phrases import bundled_occasions, example_values
from model.store.backups import BackupOccasion
from model.tables import whole_schema
from model.website.settings import SiteSettings
from reports.documents.round_report.facts import RoundFacts
from reports.documents.round_report.texts import report_texts
from reports.mail.archive_format import CLASS_OF_TAG
from resources.i18n import _, in_language
from tests.stored.releases import released

REQUIRED = "(required)"
STORED_CLASSES = {
    "match": Match,
    "setup": MatchSetup,
    "roll": Roll,
    "order": Order,
    "message": Understood,
    "mail option": MailSettings,
    "reports option": ReportOptions,
    "website option": SiteSettings,
    "competition": CompetitionFormat,
} | {f"archive {tag}": kind for tag, kind in CLASS_OF_TAG.items()}
# These are stored outside the classes above, and the first release's list does not have them.
LATER_ENUMS = (BackupOccasion, ClubArticle, ConditionOutcome, FetchedKind, StaffRole)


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


def todays_enums(listed):
    """Today's enum for each listed one, or None. It is recognised by its values, so it may be renamed or moved."""
    for package in (engine, model):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            import_module(module.name)
    unmatched, found = sorted(StrEnum.__subclasses__(), key=len), {}
    for subject, values in sorted(listed.items(), key=lambda entry: -len(entry[1])):
        found[subject] = next((kind for kind in unmatched if {*kind}.issuperset(values)), None)
        if found[subject]:
            unmatched.remove(found[subject])  # Otherwise a large enum could hide a change in a small one.
    return found


def stored_words():
    return {
        "crest shapes": crest_design.SHAPES,
        "crest patterns": crest_design.PATTERNS,
        "crest emblems": crest_design.EMBLEMS,
    }


def stored_phrases():
    """The names of actions, and the phrases that are marked in a module which writes to the journal."""
    for file in Path(model.__file__).parent.rglob("*.py"):
        source = file.read_text(encoding="utf-8")
        markers = ("action", "N_") if "write_journal(" in source else ("action",)
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Call) and ast.unparse(node.func) in markers:
                yield from (each.value for each in node.args if isinstance(each, ast.Constant))


def todays_names(league):
    """All that `test_names.py` will compare a later program with."""
    stored, settings = all_stored_fields(), setting_schemas()
    enums = {*todays_enums(released("names")["enums"]).values(), *LATER_ENUMS}
    occasions = {}
    for occasion in bundled_occasions("en"):
        occasions.setdefault(" ".join(example_values(occasion, "en")), []).append(occasion)
    with in_language("de"):
        phrases = sorted({each for each in stored_phrases() if _(each) != each.rpartition("|")[2]})
    return {
        "defaults": {path: default for path, default, _values in stored},
        "values": {path: values for path, _default, values in stored if values},
        "enums": dict(sorted((kind.__name__, list(kind)) for kind in enums)),
        "words": stored_words(),
        "tables": {table.name: table.c.keys() for table in whole_schema().sorted_tables},
        "settings": Rules().model_dump(mode="json"),
        "setting ranges": {
            key: [each["minimum"], each["maximum"]] for key, each in settings.items() if "maximum" in each
        },
        "setting choices": {key: each["enum"] for key, each in settings.items() if "enum" in each},
        "text bases": text_bases(league),
        "story values": occasions,
        "phrases": phrases,
    }
