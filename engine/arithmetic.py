"""Rounding as the rules define it."""


def rounded(numerator: int, denominator: int) -> int:
    """Divide and round halves up. Python's `round` would round halves to the nearest even number."""
    return (2 * numerator + denominator) // (2 * denominator)
