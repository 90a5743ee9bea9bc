"""`new`: start a league, or take over a running one."""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from model.errors import Refusal
from model.founding.found import LeagueSetup, complete_plan, create_league, plan_league
from model.founding.invented_clubs import starter_plan
from model.league.rule_sets import load_rules, parse_overrides
from model.spreadsheets.findings import CellPlace, Findings
from model.spreadsheets.header import ImportTable
from model.spreadsheets.kinds import TableKind
from model.spreadsheets.open import tables_in
from resources.i18n import languages

TABLES = {
    TableKind.SQUADS: "club,name,rows,age,level",
    TableKind.RESULTS: "matchday,home,away,home_goals,away_goals",
    TableKind.CLUBS: "club and any of division,tier,manager,email,cash,wp,popularity",
    TableKind.CUP: "stage,home,away,home_goals,away_goals",
    TableKind.COMPETITIONS: "the other competitions, as an export wrote them",
    TableKind.CHAMPIONS: "season,competition,champion",
    TableKind.ALL_TIME: "club,seasons,played,won,drawn,lost,goals_for,goals_against,points",
    TableKind.SCORERS: "club,name,season_goals",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="the league file to create")
    many: dict[str, Any] = {"type": Path, "metavar": "F", "action": "append", "default": []}
    for kind, columns in TABLES.items():
        parser.add_argument(f"--{kind}", dest=kind, help=f"CSV or a workbook with {columns}", **many)
    parser.add_argument("--workbook", help="an .xlsx, .xls or .ods with any of these, a sheet each", **many)
    parser.add_argument("--rules", default="hyper-united", metavar="hyper-united|united|oberfoul|F.toml")
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE", help="change one rule")
    parser.add_argument("--language", choices=languages(), default="de", help="of the reports (de)")
    parser.add_argument("--seed", type=int, metavar="N", help="of all dice (random)")
    parser.add_argument("--name", default="", help="of the league (FILE's name)")
    parser.add_argument("--season", type=_up_to(9999), metavar="N", help="the running season's number")
    parser.add_argument(
        "--round", type=_up_to(200), metavar="N", help="the open round (the first not played)"
    )
    parser.add_argument("--no-cup", action="store_true", help="draw no cup, now or later")
    parser.add_argument("--as-listed", action="store_true", help="add no fixtures to those in --results")


def run(args: argparse.Namespace) -> int:
    setup = LeagueSetup(
        name=args.name,
        rules=load_rules(args.rules, parse_overrides(args.set)),
        language=args.language,
        seed=args.seed,
        cup=not args.no_cup,
        season=args.season,
        round=args.round,
        draw_rest=not args.as_listed,
    )
    file_findings = Findings()
    tables = _tables(args, file_findings)
    file_findings.refuse_faults()
    if tables:
        plan, findings = plan_league(tables, setup)
    else:
        plan, findings = starter_plan(setup), Findings()
        findings.note(CellPlace(), f"No table is given, so the league has {len(plan.clubs)} invented clubs.")
        complete_plan(plan, setup, findings)
    findings.refuse_faults()
    create_league(args.file, plan, setup)
    for note in findings.shown_notes():
        print(f"Note: {note}", file=sys.stderr)
    print(f"{args.file}: {plan.summary}.")
    return 0


def _tables(args: argparse.Namespace, findings: Findings) -> list[ImportTable]:
    sources: list[tuple[Path, TableKind | None]] = [(path, None) for path in args.workbook]
    sources += [(path, kind) for kind in TABLES for path in getattr(args, kind)]
    tables = []
    for path, kind in sources:
        try:
            tables += tables_in(path, kind)
        except Refusal as refusal:
            findings.fault(CellPlace(), str(refusal))
    return tables


def _up_to(most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not 1 <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"must be from 1 to {most}")
        return int(text)

    return number
