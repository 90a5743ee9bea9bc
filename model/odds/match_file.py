"""Reads and writes match files, which hold the rules, the kind of match and two team sheets as JSON."""

import json
from collections.abc import Collection, Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any

from engine.match.setup import Ending, FirstLeg, MatchKind, Side
from engine.odds.pairing import Pairing, TeamSheet
from engine.players import Row
from engine.rules import Rules
from model.errors import Refusal
from model.files import decode_text, reason_of
from model.league.rule_sets import (
    DEFAULT_RULE_SET,
    RULE_SETS,
    load_rules,
    nearest_rule_set,
    suggestion,
    with_values,
)
from model.league.rule_text import changed_settings
from model.odds.team_sheets import HIGHEST_LEVEL, MOST_POINTS, sheet_faults
from resources.i18n import _

_KEYS = ("rules", "set", "kind", "neutral", "ending", "first_leg", *Side)
_POINTS = ("hardness", "home", "bonuses")
_LARGEST_FILE = 1_000_000
_MOST_VALUES = 10_000
_MOST_GOALS = 99


def read_match_file(path: Path) -> tuple[Pairing, Rules]:
    """Every fault is refused with the file's name and the place in it, such as `home.V`."""
    try:
        with path.open("rb") as file:
            content = file.read(_LARGEST_FILE + 1)
        if len(content) > _LARGEST_FILE:
            raise Refusal(_("this is larger than 1 MB, which is the limit for a match file."))
        if sum(map(content.count, b",[")) > _MOST_VALUES:
            raise Refusal(_("this has more than 10,000 values, which is the limit for a match file."))
        data = json.loads(decode_text(content), object_pairs_hook=_each_key_once, parse_int=_whole_number)
        return _match(data, path.parent)
    except OSError as error:
        reasons: tuple[str, ...] = (_("odds|cannot be read: {reason}.", reason=reason_of(error)),)
    except json.JSONDecodeError as error:
        reasons = (_("line {n}: this is no JSON ({reason}).", n=error.lineno, reason=error.msg),)
    except (RecursionError, ValueError):
        reasons = (_("this is no match file."),)
    except Refusal as refusal:
        reasons = refusal.reasons
    raise Refusal(*(f"{path}: {reason}" for reason in reasons))


def match_file_text(pairing: Pairing, rules: Rules) -> str:
    """House rules are written as changes to the nearest named set, so no other file is needed."""
    name, values = nearest_rule_set(rules), rules.model_dump(mode="json")
    data: dict[str, object] = {"rules": name}
    if changes := changed_settings(rules, load_rules(name)):
        data["set"] = {setting.key: values[setting.key] for setting in changes}
    data["kind"] = pairing.kind
    if pairing.neutral:
        data["neutral"] = True
    if pairing.ending:
        data["ending"] = pairing.ending
    if pairing.first_leg:
        data["first_leg"] = asdict(pairing.first_leg)
    for side in Side:
        sheet = pairing.sheet(side)
        points = {key: getattr(sheet, key) for key in _POINTS if getattr(sheet, key)}
        data[side] = {row.value: sheet.levels.get(row, ()) for row in Row} | points
    return "{\n" + ",\n".join(f'  "{key}": {json.dumps(value)}' for key, value in data.items()) + "\n}\n"


def _whole_number(digits: str) -> int:
    if len(digits) > 100:
        raise Refusal(_("this has a number of more than 100 digits, which is the limit."))
    return int(digits)


def _each_key_once(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise Refusal(_('"{key}" is given twice.', key=key))
        found[key] = value
    return found


def _match(data: object, folder: Path) -> tuple[Pairing, Rules]:
    if not isinstance(data, dict) or not all(side in data for side in Side):
        raise Refusal(_('a match file is an object with "home" and "away".'))
    faults: list[str] = []
    _object(data, "", _KEYS, faults)
    kind, neutral = data.get("kind", MatchKind.LEAGUE), data.get("neutral", False)
    if kind not in list(MatchKind):
        faults.append(_wrong("kind", kind, _("one of {choices}", choices=", ".join(MatchKind))))
    if not isinstance(neutral, bool):
        faults.append(_wrong("neutral", neutral, _("true or false")))
    leg = _first_leg(data["first_leg"], faults) if "first_leg" in data else None
    ending = data.get("ending", Ending.SHOOTOUT if leg else Ending.USUAL)
    endings = [Ending.SHOOTOUT] if leg else [each for each in Ending if each]
    if "ending" in data and ending not in endings:
        faults.append(_wrong("ending", ending, _("one of {choices}", choices=", ".join(endings))))
    elif ending and kind not in (MatchKind.CUP, MatchKind.CUP_REPLAY):
        faults.append(_('only a cup match can have an "ending" or a "first_leg".'))
    sheets = {side: _sheet(data[side], side, faults) for side in Side}
    try:
        rules = _rules(data.get("rules", DEFAULT_RULE_SET), data.get("set", {}), folder)
    except Refusal as refusal:
        raise Refusal(*faults, *refusal.reasons) from refusal
    faults = faults or [f"{side}: {fault}" for side in Side for fault in sheet_faults(sheets[side], rules)]
    if faults:
        raise Refusal(*faults)
    return Pairing(MatchKind(kind), sheets[Side.HOME], sheets[Side.AWAY], neutral, Ending(ending), leg), rules


def _first_leg(data: object, faults: list[str]) -> FirstLeg | None:
    known = len(faults)
    given = _object(data, "first_leg", (*Side, "away_goals"), faults)
    for side in Side if isinstance(data, dict) else ():
        if not _within(given.get(side), 0, _MOST_GOALS):
            takes = _("a whole number from {low} to {high}", low=0, high=_MOST_GOALS)
            faults.append(_wrong(f"first_leg.{side}", given.get(side), takes))
    if not isinstance(away_goals := given.get("away_goals", False), bool):
        faults.append(_wrong("first_leg.away_goals", away_goals, _("true or false")))
    return None if faults[known:] else FirstLeg(int(given["home"]), int(given["away"]), away_goals)


def _rules(name: object, changes: object, folder: Path) -> Rules:
    if not isinstance(name, str):
        raise Refusal(_wrong("rules", name, _("the name of a rule set or of a TOML file")))
    if not isinstance(changes, dict):
        raise Refusal(_wrong("set", changes, _("an object of settings and their values")))
    is_rule_file = name not in RULE_SETS and name.lower().endswith(".toml")
    return with_values(load_rules(folder / name if is_rule_file else name), changes)


def _sheet(data: object, side: Side, faults: list[str]) -> TeamSheet:
    given, levels = _object(data, side, (*Row, *_POINTS), faults), {}
    for row in Row:
        listed = given.get(row, [])
        if isinstance(listed, list) and all(_within(level, 0, HIGHEST_LEVEL) for level in listed):
            levels[row] = tuple(map(int, listed))
        else:
            faults.append(
                _wrong(f"{side}.{row}", listed, _("a list of levels from 0 to {n}", n=HIGHEST_LEVEL))
            )
    points = (_points(given.get(key, {}), f"{side}.{key}", key == "bonuses", faults) for key in _POINTS)
    return TeamSheet(levels, *points)


def _points(data: object, place: str, signed: bool, faults: list[str]) -> dict[Row, int]:
    points, low = {}, -MOST_POINTS if signed else 0
    for row, amount in _object(data, place, list(Row), faults).items():
        if not _within(amount, low, MOST_POINTS):
            takes = _("a whole number from {low} to {high}", low=low, high=MOST_POINTS)
            faults.append(_wrong(f"{place}.{row}", amount, takes))
        elif amount:
            points[Row(row)] = int(amount)
    return points


def _object(data: object, place: str, keys: Collection[str], faults: list[str]) -> Mapping[str, Any]:
    """Returns the entries whose keys are known, and adds a fault for each other key."""
    known = ", ".join(keys)
    if not isinstance(data, dict):
        faults.append(_wrong(place, data, _("an object with the keys {keys}", keys=known)))
        return {}
    for key in data:
        if key not in keys:
            fault = _('there is no key "{key}"; the keys are {keys}.', key=key, keys=known)
            faults.append((f"{place}: " if place else "") + fault + suggestion(key, keys))
    return {key: value for key, value in data.items() if key in keys}


def _within(value: object, low: int, high: int) -> bool:
    """Accepts a whole number in the range, also in the form `7.0` that R and spreadsheets write."""
    return not isinstance(value, bool) and value in range(low, high + 1)


def _wrong(place: str, value: object, takes: str) -> str:
    shown = json.dumps(value, ensure_ascii=False)
    return _("{place} cannot be {value}: it takes {what}.", place=place, value=shown[:60], what=takes)
