"""The settings that are house formulas (F2), and the values that each may use."""

from pydantic import ValidationInfo, field_validator

from engine.dice import Dice
from engine.formulas import evaluate_formula
from engine.rules.setting import Settings, setting

_KIND = {"is_cup": 0, "is_relegation": 0, "is_charity": 0}
_RESULT = {"goals": 2, "goals_against": 1, "at_home": 1, "tier": 1, "is_cup": 0}
_WEALTH = {"cash": 1400, "squad_value": 6500, "tier": 1}
# For each formula, these are the values that it may use. The figures are an example, with which it is tried.
FORMULA_EXAMPLES: dict[str, dict[str, int]] = {
    "spectators": {
        "popularity": 12, "away_popularity": 5, "mean_popularity": 8, "place": 3, "away_place": 8, "clubs": 12,
        "tier": 1, **_KIND,
    },
    "gate_money": {"spectators": 18_000, "tier": 1, **_KIND},
    "win_premium": _RESULT,
    "draw_premium": {**_RESULT, "goals": 1},
    "wealth_tax": _WEALTH,
    "market_value": {**_WEALTH, "levels": 105, "wp": 3, "popularity": 12},
}  # fmt: skip


def example_result(key: str, formula: str) -> int:
    return evaluate_formula(formula, FORMULA_EXAMPLES[key], Dice("example"))


class FormulaRules(Settings):
    spectators: str = setting(
        "0",
        "F2",
        "D",
        "Spectators at a match",
        "With 0, the matches have no spectators and bring no gate money.",
    )
    gate_money: str = setting(
        "0",
        "F2",
        "D",
        "Gate money of a match, in kKj",
        "The home side keeps it in the league, the two sides share it in a cup, and a charity match donates it.",
    )
    win_premium: str = setting(
        "0", "F2", "O", "Premium for a win, in kKj", "It is paid at the end of the round."
    )
    draw_premium: str = setting(
        "0", "F2", "O", "Premium for a draw, in kKj", "It is paid at the end of the round."
    )
    wealth_tax: str = setting(
        "0", "F2", "O", "Wealth tax, in kKj", "Each club pays it at the end of a season."
    )
    market_value: str = setting(
        "0",
        "F2",
        "O",
        "A club's market value, in kKj",
        "It is published between seasons, with its change. With 0, none is published.",
    )

    @field_validator(*FORMULA_EXAMPLES, mode="before")
    @classmethod
    def _try_formula(cls, value: object, info: ValidationInfo) -> str:
        """A plain number is a formula too, and an empty one means 0 (F1, F3)."""
        formula = str(value).strip() or "0"
        example_result(info.field_name or "", formula)
        return " ".join(formula.split())
