"""`hyper-united site` writes or updates the league's website, and uploads it if asked."""

import argparse
from dataclasses import replace
from pathlib import Path

from cli.passwords import password_for
from model.errors import Refusal
from model.store.commits import running_command
from model.store.league_file import League
from model.website.settings import SiteSettings, checked_site_settings, site_settings
from reports.site.build import write_site

PASSWORD_VARIABLE = "HYPER_UNITED_SITE_PASSWORD"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path)
    parser.add_argument("folder", metavar="DIR", type=Path, help="for index.html and all below it")
    parser.add_argument("--publish", action="store_true", help="upload what has changed, by FTPS")
    parser.add_argument("--server", metavar="HOST[:PORT]", help="with --publish (as set in the window)")
    parser.add_argument("--user", metavar="NAME", help="with --publish (as set in the window)")
    parser.add_argument("--remote-folder", metavar="PATH", help="with --publish (as set in the window)")


def _server(league: League, args: argparse.Namespace) -> SiteSettings | None:
    given = {"host": args.server, "user": args.user, "remote_folder": args.remote_folder}
    given = {name: value for name, value in given.items() if value is not None}
    if not args.publish:
        if given:
            raise Refusal("--server, --user and --remote-folder need --publish.")
        return None
    settings = checked_site_settings(
        replace(SiteSettings() if args.server else site_settings(league), **given)
    )
    if not settings.host:
        raise Refusal("No server is set up for the website. Give --server and --user.")
    return settings


def run(args: argparse.Namespace) -> int:
    with League.open(args.file, read_only=True) as league:
        settings = _server(league, args)
        password = password_for(settings, PASSWORD_VARIABLE) if settings else ""
        running_command.how_to_resume = "The website may be incomplete. Run the same command to finish it."
        changes = write_site(league, args.folder)
    print(
        f"{args.folder / 'index.html'}: {changes.written} of {changes.total} files written, {changes.removed} removed."
    )
    if settings:
        from reports.site.upload import upload_site

        changes = upload_site(args.folder, settings, password)
        print(
            f"{settings.server}: {changes.written} of {changes.total} files uploaded, {changes.removed} removed."
        )
    return 0
