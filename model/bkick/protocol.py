"""The JSON lines that a team program reads and writes. docs/bkick.md describes them."""

import json
from math import nan

from engine.bkick.parameters import Parameters
from engine.bkick.values import TEAM_SIZE, Action, View

PROTOCOL = 1
_NO_NUMBER = complex(nan, nan)


def _line(**message: object) -> bytes:
    # Adding zero turns the -0.0 of a turned pitch into 0.0, so that a program's angles are alike on both sides.
    return json.dumps(message, default=lambda point: [point.real + 0.0, point.imag + 0.0]).encode() + b"\n"


def start_line(rules: Parameters, seed: str) -> bytes:
    return _line(type="start", protocol=PROTOCOL, seed=seed, parameters=rules.model_dump())


def step_line(view: View) -> bytes:
    return _line(type="step", **view._asdict())


def parse_answer(line: bytes, view: View) -> list[Action] | None:
    """None if the line is not seven actions. A bad vector is passed on, and the referee records a breach."""
    try:
        answer = json.loads(line, parse_int=float)
    except (ValueError, RecursionError):
        return None
    orders = answer.get("actions") if isinstance(answer, dict) else None
    if not isinstance(orders, list) or len(orders) != TEAM_SIZE:
        return None
    orders = [{} if order is None else order for order in orders]
    if not all(isinstance(order, dict) for order in orders):
        return None
    actions = []
    for order, place in zip(orders, view.own, strict=True):
        move = _vector(order.get("place" if view.restart else "move"))
        stay = place if view.restart else 0j
        actions.append(Action(stay if move is None else move, _vector(order.get("kick"))))
    return actions


def _vector(value: object) -> complex | None:
    match value:
        case None:
            return None
        case [float(x), float(y)]:
            return complex(x, y)
    return _NO_NUMBER
