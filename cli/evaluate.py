"""`hyper-united evaluate` plays and closes the open round."""

import argparse
import sys
from pathlib import Path

from model.errors import Refusal


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path)
    parser.add_argument("--report", metavar="DIR", type=Path, help="write the round's report here")


def check_report_folder(folder: Path | None) -> None:
    """Refuse a path that cannot become a folder. This creates nothing, so it can run before the work starts."""
    if folder is not None:
        nearest = next(path for path in (folder.absolute(), *folder.absolute().parents) if path.exists())
        if not nearest.is_dir():
            raise Refusal(f"{nearest} is not a folder, so the report cannot be written to {folder}.")


def run(args: argparse.Namespace) -> int:
    from model.competitions.fixtures import round_fixtures
    from model.inbox.todos import unticked_warning
    from model.league.calendar import open_round
    from model.rounds.close import play_round
    from model.store.league_file import League
    from model.store.read_cache import only_reading
    from resources.i18n import N_

    check_report_folder(args.report)
    with League.open(args.file) as league:
        # The round and its report are one step, so the round stays open if the report cannot be written.
        with league.step(N_("Play round")) as db:
            if open_round(league) is None:
                from model.mail_log.take_in import take_in
                from model.rounds.season_end import end_season

                end_season(league)
                take_in(league)  # These orders were fetched while no round was open.
            closed = play_round(league)
            with only_reading(db):
                fixtures = round_fixtures(db, closed.id)
                unticked = unticked_warning(db, closed.id)
                if args.report:
                    from reports.publish import write_report

                    write_report(league, args.report)
        print(f"{closed.title} is closed.")
        for fixture in fixtures:
            print(f"{fixture.occasion}: {fixture.pairing} {fixture.result.text if fixture.result else ''}")
        if unticked:
            print(f"note: {unticked}", file=sys.stderr)
    return 0
