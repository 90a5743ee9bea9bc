"""The known cases, and seeded random sides and house rules."""

import json
import random
from pathlib import Path

from engine.odds.pairing import TeamSheet
from engine.players import FIELD_ROWS, Row
from model.league.rule_sets import load_rules, with_values
from model.league.rule_text import all_settings

CASES = Path(__file__).parent / "cases"
EXPECTED = json.loads((Path(__file__).parent / "expected.json").read_text())


def sheet(keeper, sweeper, defence, midfield, attack, **points):
    back = [() if level is None else (level,) for level in (keeper, sweeper)]
    return TeamSheet(dict(zip(Row, [*back, defence, midfield, attack], strict=True)), **points)


def random_sheet(chance: random.Random) -> TeamSheet:
    levels = {row: [chance.randint(2, 10), chance.randint(2, 10)] for row in FIELD_ROWS}
    levels |= {row: [chance.randint(0, 11)] for row in (Row.T, Row.A) if chance.random() < 0.85}
    for _player in range(3):
        levels[chance.choice(FIELD_ROWS)].append(chance.randint(0, 10))

    def scattered(points, rows):
        drawn = chance.choices(rows, k=points)
        return {row: drawn.count(row) for row in rows if row in drawn}

    return TeamSheet(
        {row: tuple(each) for row, each in levels.items()},
        scattered(chance.randint(0, 10), list(levels)),
        scattered(chance.randint(0, 6), FIELD_ROWS),
        scattered(chance.randint(0, 2), list(levels)),
    )


def random_rules(chance: random.Random):
    """About half of all settings for the 90 minutes are changed, including any that are added later."""
    rules, values = load_rules(chance.choice(["hyper-united", "hyper-united", "united"])), {}
    for setting in all_settings():
        if setting.group in "RKCGTB" and chance.random() < 0.5:
            now = getattr(rules, setting.key)
            if setting.shape == "switch":
                values[setting.key] = not now
            elif setting.shape == "number":
                values[setting.key] = chance.randint(
                    max(setting.low, now // 2), min(setting.high, 2 * now + 3)
                )
    return with_values(rules, values)
