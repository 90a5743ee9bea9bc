"""`bkick OUT`: plays a B-KICK match into a replay file."""

import json
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from engine.bkick.values import Kind
from model.bkick.matches import TEAM_NAMES, Entrant, find_team, fresh_seed, play_bkick
from model.bkick.parameters import parameters_from
from model.bkick.replay_file import is_replay, write_replay
from model.bkick.wording import moment_text, notable_moments
from model.errors import Refusal
from model.rule_sets import parse_overrides


def add_arguments(parser: ArgumentParser) -> None:
    team = f"{', '.join(TEAM_NAMES)}, or a program file (default: %(default)s)"
    parser.add_argument("out", metavar="OUT", type=Path, help="the replay file to write")
    parser.add_argument("--home", metavar="TEAM", default="tiki-taka", help=team)
    parser.add_argument("--away", metavar="TEAM", default="pressing", help=team)
    parser.add_argument("--seed", metavar="N", type=int, help="the same seed gives the same file")
    parser.add_argument(
        "--set", metavar="KEY=VALUE", action="append", default=[], help="a parameter, such as steps=1000"
    )


def run(args: Namespace) -> int:
    rules = parameters_from(parse_overrides(args.set))
    home, away = Entrant(find_team(args.home)), Entrant(find_team(args.away))
    out: Path = args.out
    if out.exists() and not (out.is_file() and (out.stat().st_size == 0 or is_replay(out))):
        raise Refusal(f"{out} is not a B-KICK replay, so it is not overwritten. Choose another name.")
    seed = fresh_seed() if args.seed is None else args.seed
    replay = play_bkick(home, away, rules, seed)
    write_replay(replay, out)
    for moment in notable_moments(replay):
        if moment.event.kind is Kind.FAILURE:
            print(f"Step {moment.step}: {moment_text(replay, moment)}", file=sys.stderr)
    home_goals, away_goals = replay.score
    print(json.dumps({"home_goals": home_goals, "away_goals": away_goals, "seed": seed}))
    return 0
