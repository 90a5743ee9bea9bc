"""Rounding as the rule book means it: halves up, in whole numbers, where Python's `round` goes to even."""


def rounded(numerator: int, denominator: int) -> int:
    return (2 * numerator + denominator) // (2 * denominator)
