"""`hyper-united restore` puts a league back to one of its backups, or makes a new league file from one."""

import argparse
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path)
    parser.add_argument("backup", metavar="BACKUP", type=Path)


def run(args: argparse.Namespace) -> int:
    from model.league.backup import restore

    kept = restore(args.file, args.backup)
    print(f"{args.file} is restored." + (f" The file that it replaced is kept as {kept}." if kept else ""))
    return 0
