"""Reads the team sheets that people type for a what-if, and finds what a real match would not allow in them."""

import re
from dataclasses import replace

from engine.club.stand_in import spread_evenly
from engine.match.lineup import home_allowance
from engine.match.rows import BACK_ROWS
from engine.match.setup import MatchKind, Side
from engine.odds.pairing import Pairing, TeamSheet
from engine.players import FIELD_ROWS, Row
from engine.rules import Rules
from model.errors import Refusal
from resources.i18n import _, plural

HIGHEST_LEVEL = 99
MOST_POINTS = 99
# The what-if screen starts with this pairing.
EXAMPLE = Pairing(
    MatchKind.LEAGUE,
    TeamSheet(
        dict(zip(Row, [(7,), (5,), (7, 7, 6), (8, 7, 6), (9, 8, 8)], strict=True)), home={Row.M: 2, Row.S: 4}
    ),
    TeamSheet(
        dict(zip(Row, [(8,), (4,), (7, 6, 6), (7, 7), (9, 8, 8, 7)], strict=True)), hardness={Row.V: 2}
    ),
)


def parse_levels(text: str) -> tuple[int, ...]:
    """Read levels that are written like `8 7 7`, `8+7+7` or `8, 7, 7`."""
    words = re.findall(r"[^\s,;+]+", text)
    for word in words:
        if not re.fullmatch("[0-9]{1,3}", word) or int(word) > HIGHEST_LEVEL:
            raise Refusal(_('"{text}" is no level from 0 to {highest}.', text=word, highest=HIGHEST_LEVEL))
    return tuple(map(int, words))


def adapted_sheet(sheet: TeamSheet, side: Side, kind: MatchKind, neutral: bool, rules: Rules) -> TeamSheet:
    """Adapt a sheet to this side of another match. If its home advantage does not fit there, it is spread evenly."""
    allowance = home_allowance(kind, neutral, side, rules)
    return sheet if sum(sheet.home.values()) == allowance else replace(sheet, home=spread_evenly(allowance))


def sheet_faults(sheet: TeamSheet, rules: Rules) -> list[str]:
    """List the faults that make a sheet impossible to play."""
    faults = []
    for row in BACK_ROWS:
        if len(sheet.levels.get(row, ())) > 1:
            faults.append(_("{row} takes one player at most.", row=row))
        if not sheet.levels.get(row) and (sheet.hardness.get(row) or sheet.bonuses.get(row)):
            faults.append(_("{row} has points but no player.", row=row))
        if sheet.home.get(row):
            faults.append(_("Home advantage goes to V, M and S, not to {row}.", row=row))
    if sheet.size > rules.team_size:
        faults.append(_("{n} players are named, but a side has {size}.", n=sheet.size, size=rules.team_size))
    if (hardness := sum(sheet.hardness.values())) > rules.max_hardness:
        faults.append(_("Hardness is {n}, but the rules allow {most}.", n=hardness, most=rules.max_hardness))
    return faults


def sheet_remarks(pairing: Pairing, side: Side, rules: Rules) -> list[str]:
    """List the weaknesses that a what-if accepts, although a real match would repair them or a manager avoid them."""
    sheet, remarks = pairing.sheet(side), []
    if not any(sheet.levels.get(row) for row in FIELD_ROWS):
        return [_("Without a field player this side forfeits.")]
    allowance = home_allowance(pairing.kind, pairing.neutral, side, rules)
    if (spent := sum(sheet.home.values())) > allowance:
        remarks.append(_("Home advantage is {n}, but this match gives {most}.", n=spent, most=allowance))
    if not sheet.levels.get(Row.T):
        remarks.append(_("odds|The goal is empty."))
    elif sheet.size < rules.team_size:
        remarks.append(
            plural(
                "odds|One player is missing.", "odds|{n} players are missing.", rules.team_size - sheet.size
            )
        )
    for row in FIELD_ROWS:
        if not sum(sheet.levels.get(row, ())):
            remarks.append(_("{row} is worth nothing, which cuts the other rows to 0.", row=row))
        elif len(sheet.levels[row]) < rules.min_per_row:
            remarks.append(_("{row} has fewer than {n} players.", row=row, n=rules.min_per_row))
    return remarks
