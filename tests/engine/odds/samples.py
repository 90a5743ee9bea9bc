"""Test data for the odds: cases with known answers, and random sides and house rules from a seed."""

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


def random_sheet(generator: random.Random) -> TeamSheet:
    levels = {row: [generator.randint(2, 10), generator.randint(2, 10)] for row in FIELD_ROWS}
    levels |= {row: [generator.randint(0, 11)] for row in (Row.T, Row.A) if generator.random() < 0.85}
    for _player in range(3):
        levels[generator.choice(FIELD_ROWS)].append(generator.randint(0, 10))

    def scattered(points, rows):
        drawn = generator.choices(rows, k=points)
        return {row: drawn.count(row) for row in rows if row in drawn}

    return TeamSheet(
        {row: tuple(each) for row, each in levels.items()},
        scattered(generator.randint(0, 10), list(levels)),
        scattered(generator.randint(0, 6), FIELD_ROWS),
        scattered(generator.randint(0, 2), list(levels)),
    )


def random_rules(generator: random.Random):
    """Return rules in which about half of the settings for normal time have random values."""
    rules, values = load_rules(generator.choice(["hyper-united", "hyper-united", "united"])), {}
    for setting in all_settings():
        if setting.group in "RKCGTB" and generator.random() < 0.5:
            now = getattr(rules, setting.key)
            if setting.shape == "switch":
                values[setting.key] = not now
            elif setting.shape == "number":
                values[setting.key] = generator.randint(
                    max(setting.low, now // 2), min(setting.high, 2 * now + 3)
                )
    return with_values(rules, values)
