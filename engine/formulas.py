"""House formulas (F1): exact arithmetic over named values, which can reach nothing else.

simpleeval evaluates them. This module narrows it to numbers, keeps every value small, and says what is wrong.
"""

import ast
import operator
import re
import warnings
from collections.abc import Callable, Collection, Mapping
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache
from itertools import count
from typing import Any

from engine.arithmetic import rounded
from engine.dice import Dice

LONGEST_FORMULA = 300
LARGEST_RESULT = 1_000_000_000
HIGHEST_POWER = 10
# Each function has the least and the greatest number of arguments that it takes.
FUNCTIONS = {"min": (2, LONGEST_FORMULA), "max": (2, LONGEST_FORMULA), "round": (1, 1), "die": (1, 1)}
_MOST_BITS = 512
_DEEPEST = 60
# Python would read `0,5` as two numbers and `1.000` as one, where a German GM means a half and a thousand.
_AMBIGUOUS_NUMBER = re.compile(r"\d+,\d+|(?<![\w.])[1-9]\d{0,2}\.\d{3}(?!\d)")
_PLAIN_NUMBER = re.compile(r"\d+\.?\d*|\.\d+")


class FormulaFault(StrEnum):
    TOO_LONG = "too-long"
    SYNTAX = "syntax"
    AMBIGUOUS_NUMBER = "ambiguous-number"
    NOT_ALLOWED = "not-allowed"
    UNKNOWN_NAME = "unknown-name"
    ARGUMENTS = "arguments"
    DIVISION_BY_ZERO = "division-by-zero"
    POWER = "power"
    DIE = "die"
    TOO_LARGE = "too-large"


class FormulaError(ValueError):
    def __init__(self, fault: FormulaFault, part: str = "") -> None:
        super().__init__(fault, part)
        self.fault, self.part = fault, part  # `part` is the piece of the formula that is at fault, if known.


def _power(base: Fraction, exponent: Fraction) -> Fraction:
    if exponent.denominator != 1 or abs(exponent) > HIGHEST_POWER:
        raise FormulaError(FormulaFault.POWER)
    return base ** int(exponent)


def _bounded(operation: Callable[..., Any]) -> Callable[..., Fraction]:
    """A comparison gives 1 or 0, so that it can be used in a sum."""

    def run(*operands: Fraction | bool) -> Fraction:
        result = Fraction(operation(*map(Fraction, operands)))
        if max(result.numerator.bit_length(), result.denominator.bit_length()) > _MOST_BITS:
            raise FormulaError(FormulaFault.TOO_LARGE)
        return result

    return run


_OPERATIONS: dict[type[ast.AST], Callable[..., Any]] = {
    ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul, ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv, ast.Pow: _power, ast.USub: operator.neg, ast.UAdd: operator.pos,
    ast.Not: operator.not_, ast.Eq: operator.eq, ast.NotEq: operator.ne, ast.Lt: operator.lt, ast.LtE: operator.le,
    ast.Gt: operator.gt, ast.GtE: operator.ge,
}  # fmt: skip
_OPERATORS = {kind: _bounded(operation) for kind, operation in _OPERATIONS.items()}


@lru_cache(maxsize=64)
def _parsed(formula: str, names: frozenset[str]) -> ast.expr:
    if len(formula) > LONGEST_FORMULA:
        raise FormulaError(FormulaFault.TOO_LONG)
    text = " ".join(formula.split())
    if number := _AMBIGUOUS_NUMBER.search(text):
        raise FormulaError(FormulaFault.AMBIGUOUS_NUMBER, number[0])
    if "#" in text:  # Python would drop the rest as a comment.
        raise FormulaError(FormulaFault.NOT_ALLOWED, "#")
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(text, mode="eval").body
    except (SyntaxError, ValueError, MemoryError) as error:
        start = (getattr(error, "offset", None) or len(text) + 1) - 1
        raise FormulaError(FormulaFault.SYNTAX, text[start : start + 20] or text[-20:]) from None
    _prepare(tree, text, names, _DEEPEST)
    return tree


def _prepare(node: ast.expr, text: str, names: Collection[str], depth: int) -> None:
    """Refuse everything but arithmetic, also in a branch that is rarely taken. Make each number exact."""
    written = ast.get_source_segment(text, node) or text
    parts = [child for child in ast.iter_child_nodes(node) if isinstance(child, ast.expr)]
    if not depth:
        raise FormulaError(FormulaFault.TOO_LONG)
    match node:
        case ast.Constant() if _PLAIN_NUMBER.fullmatch(written):
            vars(node)["value"] = Fraction(written)
        case ast.Name(name) if name in names:
            pass
        case ast.Call(ast.Name(name), parts, []) if name in FUNCTIONS:
            if not FUNCTIONS[name][0] <= len(parts) <= FUNCTIONS[name][1]:
                raise FormulaError(FormulaFault.ARGUMENTS, written)
        case ast.Name(name) | ast.Call(ast.Name(name), _, []):
            raise FormulaError(FormulaFault.UNKNOWN_NAME, name)
        case ast.BinOp(op=op) | ast.UnaryOp(op=op) if type(op) in _OPERATORS:
            pass
        case ast.Compare(ops=ops) if all(type(op) in _OPERATORS for op in ops):
            pass
        case ast.BoolOp() | ast.IfExp():
            pass
        case _:
            raise FormulaError(FormulaFault.NOT_ALLOWED, written)
    for part in parts:
        _prepare(part, text, names, depth - 1)


def _whole(value: Fraction) -> int:
    return rounded(value.numerator, value.denominator)


def evaluate_formula(formula: str, values: Mapping[str, int | Fraction], dice: Dice) -> int:
    """Return the formula's value as a whole number, rounding halves up. Raises `FormulaError`."""
    if formula.isascii() and formula.isdecimal() and len(formula) < len(str(LARGEST_RESULT)):
        return int(formula)  # Most leagues then never import the evaluator.
    from simpleeval import SimpleEval  # type: ignore[import-untyped]

    tree, rolls = _parsed(formula, frozenset(values)), count(1)

    def die(sides: Fraction) -> int:
        if sides < 1 or sides.denominator != 1:
            raise FormulaError(FormulaFault.DIE)
        return dice.roll(f"die/{next(rolls)}", int(sides))

    functions = {"min": min, "max": max, "round": _whole, "die": die}
    try:
        result = _whole(SimpleEval(_OPERATORS, functions, dict(values)).eval(formula, tree))
    except ZeroDivisionError:
        raise FormulaError(FormulaFault.DIVISION_BY_ZERO) from None
    if abs(result) > LARGEST_RESULT:
        raise FormulaError(FormulaFault.TOO_LARGE)
    return result
