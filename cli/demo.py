"""`hyper-united demo` writes the sample league."""

import argparse
from pathlib import Path

from resources.i18n import languages


def _count(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"{text!r} is not 0 or a whole number above")
    return int(text)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path)
    parser.add_argument("--seasons", metavar="N", type=_count, default=0, help="whole seasons to play (0)")
    parser.add_argument("--rounds", metavar="N", type=_count, default=3, help="rounds to play after them (3)")
    parser.add_argument(
        "--rules", default="hyper-united", metavar="SET", help="hyper-united, united, oberfoul or a TOML file"
    )
    parser.add_argument("--language", choices=languages(), default="de", help="of the reports (de)")
    parser.add_argument("--seed", metavar="N", type=int, help="random unless given")
    parser.add_argument("--report", metavar="DIR", type=Path, help="write the last round's report here")


def run(args: argparse.Namespace) -> int:
    from cli.evaluate import check_report_folder
    from model.errors import Refusal
    from model.league.calendar import current_round
    from model.league.rule_sets import load_rules
    from model.sample.league import write_sample
    from model.store.league_file import League

    def report(league: League) -> None:
        if args.report:
            from reports.publish import write_report

            write_report(league, args.report)

    if args.report and not (args.seasons or args.rounds):
        raise Refusal("With no round played there is nothing to report. Give --rounds 1 or more.")
    check_report_folder(args.report)
    write_sample(
        args.file,
        seasons=args.seasons,
        rounds=args.rounds,
        language=args.language,
        seed=args.seed,
        rules=load_rules(args.rules),
        finish=report,  # The file appears only if the report could be written.
    )
    with League.open(args.file, read_only=True) as league:
        print(f"{args.file}: {current_round(league).title} is open.")
    return 0
