"""A B-KICK team to copy and improve: hyper-united bkick match.bkick --home example_team.py

It reads one JSON line a step and answers with one. Every team attacks towards +x, and player 0 keeps goal.
Points are complex numbers here, so abs(a - b) is a distance. Print your own notes to stderr only.
"""

import json
import sys
from typing import Any

# Everyone's place, as parts of the pitch's length and width, measured from the centre spot.
PLACES = [(-0.48, 0), (-0.32, -0.15), (-0.32, 0.15), (-0.2, 0), (-0.12, -0.3), (-0.12, 0.3), (-0.04, 0)]


def pair(point: complex) -> list[float]:
    return [point.real, point.imag]


def at_most(vector: complex, limit: float) -> complex:
    return vector if abs(vector) <= limit else vector * limit / abs(vector)


def answer(state: dict[str, Any], rules: dict[str, float]) -> list[dict[str, list[float]]]:
    ball = complex(*state["ball"])
    own = [complex(*place) for place in state["own"]]
    places = [complex(x * rules["length"], y * rules["width"]) for x, y in PLACES]
    # Aim just inside the post that their keeper is further from.
    post = -0.4 if state["opponents"][0][1] > 0 else 0.4
    way = complex(rules["length"] / 2, post * rules["goal_width"]) - ball
    shot = pair(at_most(way * 100, rules["v_max"]))

    if state["restart"]:
        if state["own_restart"]:
            places[0 if state["restart"] == "goal_kick" else 6] = ball
        else:
            places[6] = complex(-rules["r_safe"])
        return [{"place": pair(place), "kick": shot} for place in places]

    # The nearest field player goes for the ball; the others shift with it.
    chaser = min(range(1, 7), key=lambda player: abs(own[player] - ball))
    targets = [place + complex(0.3 * ball.real + 0.15 * rules["length"], 0.3 * ball.imag) for place in places]
    targets[0] = places[0] + 1j * ball.imag * rules["goal_width"] / rules["width"]
    targets[chaser] = ball
    return [
        {"move": pair(at_most(target - place, rules["s_max"])), "kick": shot}
        for place, target in zip(own, targets, strict=True)
    ]


def main() -> None:
    rules = json.loads(sys.stdin.readline())["parameters"]
    for line in sys.stdin:
        print(json.dumps({"actions": answer(json.loads(line), rules)}), flush=True)


if __name__ == "__main__":
    main()
