"""Loads and saves rule sets, both the bundled ones and TOML files, and changes single settings in them."""

import textwrap
import tomllib
from collections.abc import Iterable, Iterator, Mapping
from difflib import get_close_matches
from functools import cache
from pathlib import Path

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from engine.formulas import FormulaError
from engine.rules import Rules
from engine.rules.oberfoul import MOST_CAUTIONS, MOST_MATRIX_COLUMNS, MatrixFault
from model.errors import Refusal
from model.files import decode_text, reason_of, write_whole
from model.league.formulas import formula_fault_text
from model.league.rule_text import GROUPS, MARK_MEANINGS, Setting, all_settings, changed_settings
from model.league.toml_limits import refuse_costly_toml
from resources import resource_path
from resources.i18n import N_, _, plural

DEFAULT_RULE_SET = "hyper-united"
RULE_SETS = {
    DEFAULT_RULE_SET: N_("rule set|Hyper-United"),
    "united": N_("rule set|Classic United"),
    "oberfoul": N_("rule set|Oberfoul"),
}
_LARGEST_FILE = 1_000_000
_MOST_FAULTS = 50


class RuleFaults(Refusal):
    """Some settings cannot be used. `keys` names them, so that an editor can mark them."""

    def __init__(self, faults: Iterable[tuple[str, str]]) -> None:
        self.faults = tuple(faults)
        super().__init__(*(reason for _key, reason in self.faults))

    @property
    def keys(self) -> frozenset[str]:
        return frozenset(key for key, _reason in self.faults if key)


def load_rules(source: str | Path = DEFAULT_RULE_SET, overrides: Mapping[str, str] | None = None) -> Rules:
    """Loads a bundled rule set or a TOML file, and replaces the values that `overrides` gives."""
    rules = (
        _bundled_rules(source)
        if isinstance(source, str) and source in RULE_SETS
        else _from_file(Path(source))
    )
    return with_values(rules, overrides) if overrides else rules


def nearest_rule_set(rules: Rules) -> str:
    return min(RULE_SETS, key=lambda name: len(changed_settings(rules, _bundled_rules(name))))


def rules_title(rules: Rules) -> str:
    """Names the most similar bundled rule set, and the number of settings that differ from it."""
    name = nearest_rule_set(rules)
    title, changes = _(RULE_SETS[name]), len(changed_settings(rules, _bundled_rules(name)))
    return (
        plural("{name} with one change", "{name} with {n} changes", changes, name=title) if changes else title
    )


def parse_overrides(assignments: Iterable[str]) -> dict[str, str]:
    """Reads `KEY=VALUE` as on the command line. The last value of a key wins."""
    overrides = {}
    for assignment in assignments:
        key, equals, value = assignment.partition("=")
        if not equals or not key.strip():
            raise Refusal(_('"{text}" is not of the form KEY=VALUE.', text=assignment))
        overrides[key.strip()] = value.strip()
    return overrides


def with_values(rules: Rules, values: Mapping[str, object]) -> Rules:
    """Returns these rules with other values, which may be text such as `3`, `yes`, `goal_ratio,goals_for`."""
    settings = {setting.key: setting for setting in all_settings()}
    merged, faults = rules.model_dump(), list[tuple[str, str]]()
    for key, value in values.items():
        if len(faults) == _MOST_FAULTS:
            break
        setting = settings.get(key)
        if setting is None:
            faults.append((key, _unknown_key(key, settings)))
        elif isinstance(value, bool) and setting.shape != "switch":  # pydantic would take it for 1
            faults.append((key, _wrong_value(setting, value)))
        else:
            merged[key] = _from_text(setting, value) if isinstance(value, str) else value
    try:
        changed = Rules.model_validate(merged)
    except ValidationError as error:
        faults += dict.fromkeys(_fault(detail, settings, merged) for detail in error.errors()[:_MOST_FAULTS])
    if faults:
        raise RuleFaults(faults)
    return changed


def rules_from_toml(text: str) -> Rules:
    """A setting that the text leaves out has the value that it had in the first release."""
    refuse_costly_toml(text)
    try:
        return with_values(Rules(), tomllib.loads(text))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise Refusal(_("This is no TOML file: {reason}.", reason=error)) from error


def rules_to_toml(rules: Rules) -> str:
    """Writes every setting below its explanation, so that the file also serves as a rule book."""
    return "\n".join(_toml_lines(rules)) + "\n"


def export_rules(rules: Rules, path: Path) -> None:
    write_whole(path, rules_to_toml(rules).encode())


@cache
def _bundled_rules(name: str) -> Rules:
    return rules_from_toml(resource_path("rules", f"{name}.toml").read_text(encoding="utf-8"))


def _from_file(path: Path) -> Rules:
    try:
        with path.open("rb") as file:
            data = file.read(_LARGEST_FILE + 1)
    except (FileNotFoundError, ValueError) as error:
        reason = _(
            'There is no rule set "{name}". Give {names} or a TOML file.',
            name=path,
            names=", ".join(RULE_SETS),
        )
        raise Refusal(reason + suggestion(str(path), RULE_SETS)) from error
    except OSError as error:
        raise Refusal(
            _("Cannot read the rules in {file}: {reason}.", file=path, reason=reason_of(error))
        ) from error
    if len(data) > _LARGEST_FILE:
        raise Refusal(_("{file} is larger than 1 MB, which is the limit for a rule set.", file=path))
    try:
        return rules_from_toml(decode_text(data))
    except Refusal as refusal:
        raise Refusal(*(f"{path}: {reason}" for reason in refusal.reasons)) from refusal


def _from_text(setting: Setting, text: str) -> object:
    if setting.shape in ("order", "numbers"):
        return text.replace(",", " ").split()
    if setting.shape == "matrix":
        return [column.rpartition(":")[2].replace(",", " ").split() for column in text.strip("; ").split(";")]
    return text.strip()


def suggestion(word: str, among: Iterable[str]) -> str:
    """Returns " Did you mean …?" with the most similar name, or an empty text if none is similar."""
    spellings = {name.lower(): name for name in among}
    close = get_close_matches(word.lower(), spellings, n=1)
    return " " + _("setting|Did you mean {name}?", name=spellings[close[0]]) if close else ""


def _unknown_key(key: str, known: Iterable[str]) -> str:
    return _('There is no setting "{key}".', key=key) + suggestion(key, known)


def _fault(
    detail: ErrorDetails, settings: Mapping[str, Setting], values: Mapping[str, object]
) -> tuple[str, str]:
    key = str(detail["loc"][0]) if detail["loc"] else ""
    if detail["type"] == "value_error":  # A validator of `Rules` has written its own message.
        error = detail["ctx"]["error"]
        reason = _validator_text(key, error)
        return key, f"{key}: {reason}" if key else reason
    return key, _wrong_value(settings[key], detail["input"] if settings[key].choices else values[key])


def _validator_text(key: str, error: Exception) -> str:
    if isinstance(error, FormulaError):
        return formula_fault_text(key, error)
    if not isinstance(error, MatrixFault):
        return _(str(error))
    if error.hardness is None:
        text = N_(
            "The matrix can go up to hardness {hardness} and {cautions} cautions, and must not be empty."
        )
        return _(text, hardness=MOST_MATRIX_COLUMNS - 1, cautions=MOST_CAUTIONS)
    return _(
        "The percentages for hardness {hardness} add up to {total}, not 100.",
        hardness=error.hardness,
        total=error.total,
    )


def _wrong_value(setting: Setting, value: object) -> str:
    given = ", ".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
    given = given.lower() if isinstance(value, bool) else given
    reason = _(
        '{key} cannot be "{value}": it takes {what}.',
        key=setting.key,
        value=given if len(given) <= 200 else given[:200] + "…",
        what=_allowed_values(setting),
    )
    return reason + suggestion(given, setting.choices)


def _allowed_values(setting: Setting) -> str:
    choices = ", ".join(setting.choices)
    match setting.shape:
        case "switch":
            return _("true or false")
        case "number" if setting.low is not None and setting.high is not None:
            return _("a whole number from {low} to {high}", low=setting.low, high=setting.high)
        case "number" if setting.low is not None:
            return _("a whole number from {low} up", low=setting.low)
        case "number":
            return _("a whole number")
        case "choice":
            return _("one of {choices}", choices=choices)
        case "order":
            return _("a list of {choices}", choices=choices)
        case "numbers":
            return _("a list of whole numbers")
        case "matrix":
            return _("a list of whole percentages for each hardness, such as 90 10; 70 30")
        case "formula":
            return _("a number or a formula")
        case "text":
            return _("setting|text")


def _toml_lines(rules: Rules) -> Iterator[str]:
    import tomli_w

    yield from _comment(
        _("House rules for Hyper-United GM. A setting that is left out has its value of the first release.")
    )
    for mark, meaning in MARK_MEANINGS.items():
        yield from _comment(f"[{mark}] {_(meaning)}")
    values, group = rules.model_dump(mode="json"), ""
    for setting in all_settings():
        if setting.group != group:
            group = setting.group
            yield from ("", "", f"# ---- {group}. {_(GROUPS[group])} ----")
        yield ""
        yield from _comment(f"{setting.rule} [{setting.mark}] {_(setting.title)}. {_(setting.explanation)}")
        yield f"# ({_allowed_values(setting)})"
        yield tomli_w.dumps({setting.key: values[setting.key]}).rstrip()


def _comment(text: str) -> list[str]:
    return textwrap.wrap(text, 100, initial_indent="# ", subsequent_indent="# ")
