"""`bkick OUT`: plays a B-KICK match into a replay file."""

import json
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from engine.bkick.statistics import Statistic, Statistics
from engine.bkick.values import AWAY, HOME, EventKind, Replay
from model.bkick.matches import TEAM_NAMES, Entrant, find_team, fresh_seed, play_bkick
from model.bkick.parameters import parameters_from
from model.bkick.replay_file import is_replay, write_replay
from model.bkick.text import event_text, listed_events
from model.errors import Refusal
from model.league.rule_sets import parse_overrides
from model.store.commits import committing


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
    if not out.parent.is_dir():
        raise Refusal(f"There is no folder {out.parent} to write the replay into.")
    seed = fresh_seed() if args.seed is None else args.seed
    replay = play_bkick(home, away, rules, seed, note=lambda side, line: _tell(f"{side}: {line}"))
    with committing():
        write_replay(replay, out)
    _tell_faults(replay)
    home_goals, away_goals = replay.score
    print(json.dumps({"home_goals": home_goals, "away_goals": away_goals, "seed": seed}))
    return 0


def _tell(line: str) -> None:
    sys.stderr.write(f"{line}\n")  # One write keeps a line whole when both programs print at once.


def _tell_faults(replay: Replay) -> None:
    """Prints each side's first breach, and the reason if its program failed."""
    moments = listed_events(replay)
    for side in (HOME, AWAY):
        own = [moment for moment in moments if moment.event.side == side]
        failure = next((moment for moment in own if moment.event.kind is EventKind.FAILURE), None)
        playing = replay.parameters.steps if failure is None else failure.step - 1
        breach = next((moment for moment in own if moment.event.kind is EventKind.BREACH), None)
        if breach and breach.step <= playing:
            count = Statistics(replay).until(Statistic.BREACHES, playing)[side]
            _tell(f"Step {breach.step}: {event_text(replay, breach)}. Breaches of this side: {count}.")
        if failure:
            _tell(f"Step {failure.step}: {event_text(replay, failure)}")
