"""`export`: print a table of the current season as CSV."""

import argparse
import sys
from pathlib import Path

from model.errors import Refusal
from model.founding.export_tables import EXPORTS, export_sheets
from model.spreadsheets.write import csv_text, save_sheets
from model.store.league_file import League


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="the league file")
    parser.add_argument("table", choices=[*EXPORTS, "all"], help="all needs --output F.xlsx")
    parser.add_argument("--output", type=Path, metavar="F", help="write F.csv or F.xlsx instead of printing")


def run(args: argparse.Namespace) -> int:
    if args.table == "all" and args.output is None:
        raise Refusal("All tables fit only into a workbook: add --output F.xlsx.")
    with League.open(args.file, read_only=True) as league:
        sheets = export_sheets(league, EXPORTS if args.table == "all" else [args.table])
    if args.output is None:
        sys.stdout.write(csv_text(sheets[0]))
    else:
        save_sheets(args.output, sheets)
    return 0
