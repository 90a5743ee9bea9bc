"""The settings in words, for the Rules screen, the printed house rules and an exported rule set."""

from dataclasses import dataclass
from functools import cache
from typing import Any, Literal, get_args, get_origin

from pydantic.fields import FieldInfo

from engine.rules import Rules
from resources.i18n import _, later

# How a setting is entered. An `order` is some of the choices, in an order; `numbers` is a list of them.
Shape = Literal["switch", "number", "choice", "order", "numbers", "text"]

# By the letter of the paragraph, in the order in which a GM meets them.
GROUPS = {
    "S": later("Season and tables"),
    "L": later("rules|Line-up"),
    "R": later("rules|Row values"),
    "K": later("rules|Cards"),
    "C": later("rules|Chances"),
    "G": later("From chance to goal"),
    "T": later("Playing time"),
    "X": later("rules|Extra time"),
    "P": later("rules|Shootout"),
    "B": later("rules|Charity matches"),
    "D": later("Discipline, injuries and doping"),
    "E": later("Players and training"),
    "M": later("Money and transfers"),
}
MARKS = {"H": later("mark|Hyper-United"), "U": later("mark|Base United"), "D": later("mark|Our default")}
MARK_MEANINGS = {
    "H": later("Stated for Hyper-United."),
    "U": later("From base United, on which Hyper-United builds."),
    "D": later("This program's default where the sources are silent. It is no official rule."),
}
CHOICES = {
    "automatic": later("choice|Automatic"),
    "off": later("choice|Off"),
    "entered": later("choice|Entered by the GM"),
    "goal_difference": later("choice|Goal difference"),
    "goal_ratio": later("choice|Goal ratio"),
    "goals_for": later("choice|Goals scored"),
    "head_to_head": later("choice|Head-to-head"),
}


@dataclass(frozen=True, slots=True)
class Setting:
    """One setting. `title` and `explanation` are English phrases, for `_`."""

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
    """By group and paragraph, and within a paragraph as declared."""
    settings = (_describe(key, field) for key, field in Rules.model_fields.items())
    return tuple(sorted(settings, key=lambda setting: (list(GROUPS).index(setting.group), setting.rule)))


def changed_settings(rules: Rules, before: Rules) -> tuple[Setting, ...]:
    return tuple(each for each in all_settings() if getattr(rules, each.key) != getattr(before, each.key))


def value_text(value: object) -> str:
    """A setting's value as a GM reads it."""
    if isinstance(value, bool):
        return _("choice|Yes") if value else _("choice|No")
    if isinstance(value, tuple):
        return ", ".join(map(value_text, value)) or _("choice|None")
    return _(CHOICES[value]) if isinstance(value, str) and value in CHOICES else str(value)


def _describe(key: str, field: FieldInfo) -> Setting:
    extra: Any = field.json_schema_extra
    low, high = (
        next((getattr(limit, bound) for limit in field.metadata if hasattr(limit, bound)), None)
        for bound in ("ge", "le")
    )
    shape, choices = _shape(field.annotation)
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
        return "order" if shape == "choice" else "numbers", choices
    return "text", ()
