"""`hyper-united odds` prints the odds of a match file, computed exactly or by playing many matches."""

import argparse
import json
import secrets
import sys
from dataclasses import asdict
from pathlib import Path

from engine.match.setup import Side
from engine.odds.pairing import Pairing
from engine.rules import Rules
from model.odds.match_file import read_match_file
from model.odds.team_sheets import sheet_remarks

_DECIMALS = 12  # Further decimals of the exact odds are only rounding errors.


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("match", metavar="MATCH.json", type=Path, help="two sides as effective levels by row")
    parser.add_argument(
        "--simulate", metavar="N", type=_count, help="play N matches instead, and add `final`"
    )
    parser.add_argument("--seed", metavar="N", type=int, help="for the same simulated matches each time")


def run(args: argparse.Namespace) -> int:
    pairing, rules = read_match_file(args.match)
    for side in Side:
        for remark in sheet_remarks(pairing, side, rules):
            print(f"{args.match}: {side}: note: {remark}", file=sys.stderr)
    odds = _simulated(pairing, rules, args.simulate, args.seed) if args.simulate else _exact(pairing, rules)
    print(json.dumps(odds, indent=2))
    return 0


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f'"{text}" is no number of matches; give 1 or more')
    return int(text)


def _exact(pairing: Pairing, rules: Rules) -> dict[str, object]:
    from engine.odds.exact import from_pairing

    return {key: round(value, _DECIMALS) for key, value in asdict(from_pairing(pairing, rules).odds).items()}


def _simulated(pairing: Pairing, rules: Rules, matches: int, seed: int | None) -> dict[str, object]:
    from engine.odds.simulation import simulate

    played = simulate(pairing.setup(), rules, matches, secrets.token_hex(16) if seed is None else str(seed))
    final = {"home_win": played.home_win, "draw": played.draw, "away_win": played.away_win}
    return {**asdict(played.after_90), "final": final}
