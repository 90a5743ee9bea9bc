"""The search page and its lists of names. The lists are scripts, because a page on disk may load nothing else."""

import json
from collections.abc import Iterable, Iterator

from model.history.player import STATUSES
from reports.render.plain import one_line
from reports.site.addresses import round_address
from reports.site.page import SitePage, piece
from reports.site.source import SiteSource
from resources.i18n import _

SearchEntry = tuple[str, str, str]  # This is an address, a title, and a line that is searched too.


def _script(entries: Iterable[SearchEntry]) -> bytes:
    lines = (json.dumps([one_line(text) for text in entry]) for entry in entries)
    return ("addToSearch([\n" + ",\n".join(lines) + "\n]);\n").encode()


def _list_address(season: int) -> str:
    return f"season-{season}/names.js"


def season_search_list(source: SiteSource, season: int, pages: Iterable[SitePage]) -> dict[str, bytes]:
    name = _("Season {n}", n=season)
    entries = [(page.address, page.title, name) for page in pages]
    entries += [
        (round_address(r), r.title, _("Round report")) for r in source.rounds.values() if r.season == season
    ]
    entries += [
        (
            source.addresses.match(f),
            f"{f.pairing} {f.result.text}",
            " · ".join(filter(None, (name, f.division, f.occasion))),
        )
        for f in reversed(source.facts(source.seasons[season]).season_fixtures)
        if f.result
    ]
    return {_list_address(season): _script(entries)}


def _clubs_and_players(source: SiteSource) -> Iterator[SearchEntry]:
    for club in source.clubs.values():
        former = dict.fromkeys(year.name for year in source.club_years[club.id] if year.name != club.name)
        details = filter(None, (club.division, club.manager.name, *former))
        yield source.addresses.club(club.id), club.name, " · ".join(details)
    statuses = {status: _(text) for status, text in STATUSES.items()}
    for player in sorted(source.players.values(), key=lambda player: not player.club_id):
        whose = source.clubs[player.club_id].name if player.club_id else statuses.get(player.status, "")
        yield source.addresses.players[player.id], player.name, whose


def main_search_list(source: SiteSource, pages: Iterable[SitePage]) -> dict[str, bytes]:
    top = [(page.address, page.title, "") for page in pages if "/" not in page.address]
    return {"names.js": _script([*_clubs_and_players(source), *top])}


def search_page(source: SiteSource) -> SitePage:
    words = {
        "label": _("Club, player, manager, match or round"),
        "none": _("site|Nothing was found."),
        "count": _("Found: {n}", n="{n}"),
        "more": _("Found: {n}. The first {shown} are shown.", n="{n}", shown="{shown}"),
        "no_script": _("The search needs a browser that runs scripts. Each club's page lists its players."),
    }
    lists = ["names.js", *map(_list_address, sorted(source.seasons, reverse=True))]
    return SitePage("search.html", _("site|Search"), [piece("search", words, lists)])
