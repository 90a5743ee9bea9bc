"""`hyper-united report` writes the report and the club sheets of a closed round, and the order pages."""

import argparse
import sys
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path)
    parser.add_argument("folder", metavar="DIR", type=Path, help="for round.pdf, round.html and round.txt")
    parser.add_argument("--round", metavar="N", type=int, help="a closed round (the last one)")
    parser.add_argument("--sheets", metavar="DIR", type=Path, help="write the private club sheets here")
    parser.add_argument("--pages", metavar="DIR", type=Path, help="write the private order pages here")


def run(args: argparse.Namespace) -> int:
    from model.league.calendar import open_round
    from model.report_data.round_snapshot import closed_round
    from model.store.league_file import League
    from reports.publish import report_warnings, write_report

    with League.open(args.file, read_only=True) as league:
        for path in write_report(league, args.folder, args.round, args.sheets, args.pages):
            print(path)
        if args.pages and open_round(league) is None:
            print("Note: No round is open, so there are no order pages.", file=sys.stderr)
        for note in report_warnings(league, closed_round(league, args.round).id):
            print(f"Note: {note}", file=sys.stderr)
    return 0
