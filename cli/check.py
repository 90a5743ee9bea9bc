"""`hyper-united check` checks a league file and replays its matches."""

import argparse
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path)


def run(args: argparse.Namespace) -> int:
    from model.errors import Refusal
    from model.rounds.check_file import check_league
    from model.store.league_file import League

    with League.open(args.file, read_only=True, verify=False) as league:
        audit = check_league(league)
    if audit.faults:
        raise Refusal(*(f"{args.file}: {fault}" for fault in audit.faults))
    print(f"{args.file} is sound. Matches replayed: {audit.replayed}.")
    return 0
