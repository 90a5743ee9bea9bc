"""Describes the rule settings in words, for the Rules screen, the printed house rules and exported rule sets."""

from dataclasses import dataclass
from functools import cache
from typing import Any, Literal, get_args, get_origin

from pydantic.fields import FieldInfo

from engine.rules import Rules
from engine.rules.formulas import FORMULA_EXAMPLES
from resources.i18n import N_, _

# This says how a setting is entered. An `order` is a ranked selection of the choices; `numbers` is a list of
# numbers.
Shape = Literal["switch", "number", "choice", "order", "numbers", "matrix", "formula", "text"]

# These are the groups' titles by the letter of their rules, in the order in which they are shown.
GROUPS = {
    "S": N_("Season and tables"),
    "L": N_("rules|Line-up"),
    "R": N_("rules|Row values"),
    "K": N_("rules|Cards"),
    "C": N_("rules|Chances"),
    "G": N_("From chance to goal"),
    "T": N_("Playing time"),
    "X": N_("rules|Extra time"),
    "P": N_("rules|Shootout"),
    "B": N_("rules|Charity matches"),
    "D": N_("Discipline, injuries and doping"),
    "E": N_("Players and training"),
    "M": N_("Money and transfers"),
    "O": N_("The Oberfoul family"),
    "H": N_("Popularity, staff and police"),
    "N": N_("Orders of club life"),
    "F": N_("House formulas"),
}
MARKS = {
    "H": N_("mark|Hyper-United"),
    "U": N_("mark|Base United"),
    "O": N_("mark|Oberfoul"),
    "D": N_("mark|Our default"),
}
MARK_MEANINGS = {
    "H": N_("Stated for Hyper-United."),
    "U": N_("From base United, on which Hyper-United builds."),
    "O": N_("From Oberfoul and AUFSTIEG. Check its figure against your own rule book."),
    "D": N_("This program's default where the sources are silent. It is no official rule."),
}
CHOICES = {
    "automatic": N_("choice|Automatic"),
    "off": N_("choice|Off"),
    "entered": N_("choice|Entered by the GM"),
    "goal_difference": N_("choice|Goal difference"),
    "goal_ratio": N_("choice|Goal ratio"),
    "goals_for": N_("choice|Goals scored"),
    "head_to_head": N_("choice|Head-to-head"),
}


@dataclass(frozen=True, slots=True)
class Setting:
    """The description of one setting. `title` and `explanation` are English phrases; translate them with `_`."""

    key: str
    rule: str
    mark: str
    title: str
    explanation: str
    shape: Shape
    choices: tuple[str, ...]
    low: int | None
    high: int | None

    @property
    def group(self) -> str:
        return self.rule[0]


@cache
def all_settings() -> tuple[Setting, ...]:
    """Return all settings, sorted by group and rule. Those of one rule stay in the order of their declaration."""
    settings = (_describe(key, field) for key, field in Rules.model_fields.items())
    return tuple(sorted(settings, key=lambda setting: (list(GROUPS).index(setting.group), setting.rule)))


def changed_settings(rules: Rules, before: Rules) -> tuple[Setting, ...]:
    return tuple(each for each in all_settings() if getattr(rules, each.key) != getattr(before, each.key))


def value_text(value: object) -> str:
    """Return a setting's value as translated text."""
    if isinstance(value, bool):
        return _("choice|Yes") if value else _("choice|No")
    if isinstance(value, tuple) and value and isinstance(value[0], tuple):
        return "; ".join(f"H{hardness}: {' '.join(map(str, each))}" for hardness, each in enumerate(value))
    if isinstance(value, tuple):
        return ", ".join(map(value_text, value)) or _("choice|None")
    return _(CHOICES[value]) if isinstance(value, str) and value in CHOICES else str(value)


def _describe(key: str, field: FieldInfo) -> Setting:
    extra: Any = field.json_schema_extra
    low, high = (
        next((getattr(limit, bound) for limit in field.metadata if hasattr(limit, bound)), None)
        for bound in ("ge", "le")
    )
    shape: Shape
    shape, choices = ("formula", ()) if key in FORMULA_EXAMPLES else _shape(field.annotation)
    return Setting(
        key,
        extra["rule"],
        extra["mark"],
        field.title or key,
        field.description or "",
        shape,
        choices,
        low,
        high,
    )


def _shape(annotation: object) -> tuple[Shape, tuple[str, ...]]:
    if annotation is bool:
        return "switch", ()
    if annotation is int:
        return "number", ()
    if get_origin(annotation) is Literal:
        return "choice", get_args(annotation)
    if get_origin(annotation) is tuple:
        shape, choices = _shape(get_args(annotation)[0])
        if shape == "numbers":
            return "matrix", ()
        return "order" if shape == "choice" else "numbers", choices
    return "text", ()
