"""`hyper-united undo` takes back the last action in a league file."""

import argparse
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path)


def run(args: argparse.Namespace) -> int:
    from model.store.league_file import League

    with League.open(args.file) as league:
        print(f"Taken back: {league.undo()}")
    return 0
