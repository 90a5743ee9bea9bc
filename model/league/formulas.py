"""Computes a house formula for a club, and says in words what is wrong with one."""

from collections.abc import Mapping
from difflib import get_close_matches
from fractions import Fraction

from engine.dice import Dice
from engine.formulas import (
    FUNCTIONS,
    HIGHEST_POWER,
    LONGEST_FORMULA,
    FormulaError,
    FormulaFault,
    evaluate_formula,
)
from engine.rules import Rules
from engine.rules.formulas import FORMULA_EXAMPLES
from model.errors import Refusal
from resources.i18n import N_, _

VALUE_MEANINGS = {
    "popularity": N_("formula|the club's popularity; at a match, the home side's"),
    "away_popularity": N_("formula|the visitors' popularity"),
    "mean_popularity": N_("formula|the mean popularity of the league's clubs"),
    "place": N_("formula|the home side's place in its table"),
    "away_place": N_("formula|the visitors' place in their table"),
    "clubs": N_("formula|the number of clubs in the home side's division"),
    "tier": N_("formula|1 in the top division, 2 in those below it, and so on"),
    "is_cup": N_("formula|1 in a cup match, else 0"),
    "is_relegation": N_("formula|1 in a relegation match, else 0"),
    "is_charity": N_("formula|1 in a charity match, else 0"),
    "spectators": N_("formula|the spectators at the match"),
    "goals": N_("formula|the club's goals"),
    "goals_against": N_("formula|its opponent's goals"),
    "at_home": N_("formula|1 at home, else 0"),
    "cash": N_("formula|the club's cash"),
    "squad_value": N_("formula|what all its players would fetch in a sale"),
    "levels": N_("formula|the sum of its players' levels"),
    "wp": N_("formula|its WP"),
}
_FAULTS = {
    FormulaFault.TOO_LONG: N_(
        "The formula is too long. It may have {longest} characters, and must not nest deeply."
    ),
    FormulaFault.SYNTAX: N_('The formula cannot be read at "{part}". Check its brackets and signs.'),
    FormulaFault.AMBIGUOUS_NUMBER: N_(
        '"{part}" can be read in two ways. Write a half as 0.5 and a thousand as 1000, and put a space after a comma.'
    ),
    FormulaFault.NOT_ALLOWED: N_(
        '"{part}" is not allowed. A formula has numbers, named values, + - * / // **, comparisons, and x if c else y.'
    ),
    FormulaFault.UNKNOWN_NAME: N_('This formula knows no "{part}". It can use: {names}.'),
    FormulaFault.ARGUMENTS: N_(
        '"{part}" is wrong: min and max take two values or more, round and die take one.'
    ),
    FormulaFault.DIVISION_BY_ZERO: N_("The formula divides by zero."),
    FormulaFault.POWER: N_("After ** there must be a whole number from -{highest} to {highest}."),
    FormulaFault.DIE: N_("A die needs a whole number of sides, and at least one."),
    FormulaFault.TOO_LARGE: N_("The formula's numbers grow too large. Its result may be a billion at most."),
}


def formula_fault_text(key: str, error: FormulaError) -> str:
    names = [*FORMULA_EXAMPLES[key], *(f"{function}()" for function in FUNCTIONS)]
    part = error.part or "…"
    text = _(
        _FAULTS[error.fault],
        part=part,
        names=", ".join(names),
        longest=LONGEST_FORMULA,
        highest=HIGHEST_POWER,
    )
    if error.fault is FormulaFault.UNKNOWN_NAME and (close := get_close_matches(part.lower(), names, n=1)):
        return f"{text} {_('setting|Did you mean {name}?', name=close[0])}"
    return text


def formula_result(
    rules: Rules, key: str, values: Mapping[str, int | Fraction], dice: Dice, club: str
) -> int:
    """Compute the formula `key` with the values that it may use. A failure is refused, naming formula and club (F3)."""
    formula = getattr(rules, key)
    try:
        return evaluate_formula(formula, {name: values[name] for name in FORMULA_EXAMPLES[key]}, dice)
    except FormulaError as error:
        text = _(
            "{key} = {formula} fails for {club}. {reason} Correct it on the Rules screen.",
            key=key, formula=formula, club=club, reason=formula_fault_text(key, error),
        )  # fmt: skip
        raise Refusal(text) from error
