"""Writes the website, or brings it up to date.

The site is divided into parts: each round with its matches, each season, each player, and the rest. Writing
a round's report is slow, so a part is made again only if the fingerprint of its facts has changed.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path

from model.league.calendar import RoundRef
from model.report_data.club_articles import club_articles
from model.store.league_file import League, Progress, no_progress
from model.website.closed_rounds import closed_rounds_only
from model.website.fingerprints import digest, round_fingerprints
from reports import document as d
from reports.page_setup import reading_for_report
from reports.render.html import html_environment
from reports.site.addresses import round_address, season_address
from reports.site.clubs import club_pages
from reports.site.crests import crest_files
from reports.site.feed import feed
from reports.site.folder import SiteChanges, SiteFolder, WrittenPart
from reports.site.front import front_pages
from reports.site.page import SiteFrame, SitePage
from reports.site.players import PlayerPages
from reports.site.records import record_pages
from reports.site.rounds import lead_article, round_pages, round_report_of
from reports.site.search import main_search_list, search_page, season_search_list
from reports.site.seasons import season_pages
from reports.site.source import SiteSource
from resources import VERSION, resource_path

_ALWAYS = ""  # A part with this fingerprint is made each time.
_PLAYERS_PER_STEP = 100  # The pages of this many players take about as long as a round.
_COPIED = {
    "search.js": "site/search.js",
    "icon.svg": "icons/app.svg",
    "text.ttf": "fonts/Roboto-Regular.ttf",
    "bold.ttf": "fonts/Roboto-Bold.ttf",
    "headlines.ttf": "fonts/RobotoCondensed-Bold.ttf",
    "font-licence.txt": "fonts/LICENSE-Roboto",
}
_Made = tuple[dict[str, bytes], list[str]]


def write_site(league: League, path: Path, progress: Progress = no_progress) -> SiteChanges:
    folder = SiteFolder(path)
    with reading_for_report(league), closed_rounds_only(league):
        build = _SiteBuild(SiteSource(league), folder)
        build.run(progress)
    return folder.update(build.parts, build.made)


class _SiteBuild:
    def __init__(self, source: SiteSource, folder: SiteFolder) -> None:
        self._source, self._folder = source, folder
        self._frame = SiteFrame(source.name, source.league_name)
        self._players = PlayerPages(source)
        options = replace(source.options, web_address="", paper="A4", chances_by_row=False)
        empty_page = self._frame.render(SitePage("", "", ()))
        self._shared = digest(VERSION, empty_page, options, club_articles(source.league))
        self._due: list[tuple[str, str, Callable[[], _Made], int]] = []
        self.parts: dict[str, WrittenPart] = {}
        self.made: dict[str, bytes] = {}

    def run(self, progress: Progress) -> None:
        self._plan()
        done, total = 0, sum(weight for *_rest, weight in self._due)
        for key, fingerprint, make, weight in self._due:
            progress(done, total)
            files, lead = make()
            self.parts[key] = WrittenPart(fingerprint, sorted(files), lead)
            self.made |= files
            done += weight

    def _want(
        self, key: str, facts: object, make: Callable[[], _Made], weight: int = _PLAYERS_PER_STEP
    ) -> bool:
        """Add a part to the site, and return whether it has to be made."""
        fingerprint = _ALWAYS if facts is None else digest(self._shared, facts)
        if part := self._folder.current_part(key, fingerprint):
            self.parts[key] = part
        else:
            self._due.append((key, fingerprint, make, weight))
        return part is None

    def _plan(self) -> None:
        source = self._source
        rounds = round_fingerprints(source.league)
        # The latest report also shows what the GM has changed since closing its round.
        settled = {key: each for key, each in rounds.items() if source.latest and key != source.latest.id}
        for key, round_ in source.rounds.items():
            facts = settled[key].report if key in settled else None
            self._want(round_address(round_), facts, partial(self._round, round_))
        for season, last in source.seasons.items():
            facts = settled[last.id].season if last.id in settled else None
            self._want(season_address(season), facts, partial(self._season, season))
        links = {club: source.club_link(club) for club in (None, *source.clubs)}
        for key, player in source.players.items():
            history = rounds[player.last_heard_of].history if player.last_heard_of else ""
            page = (player[1:], links[player.club_id], history)
            if self._want(source.addresses.players[key], page, partial(self._player, key), 1):
                self._players.wanted.append(key)
        self._want("index.html", None, self._rest)

    def _rendered(self, pages: Iterable[SitePage]) -> dict[str, bytes]:
        return {page.address: self._frame.render(page) for page in pages}

    def _round(self, round_: RoundRef) -> _Made:
        facts = self._source.facts(round_)
        report = round_report_of(self._source, facts)
        lead = lead_article(report)
        return self._rendered(round_pages(self._source, facts, report)), [lead.headline, lead.text]

    def _season(self, season: int) -> _Made:
        pages = list(season_pages(self._source, season))
        return self._rendered(pages) | season_search_list(self._source, season, pages), []

    def _player(self, player_id: int) -> _Made:
        return self._rendered([self._players.page(player_id)]), []

    def _rest(self) -> _Made:
        source = self._source
        leads = {key: d.Article(*self.parts[round_address(each)].lead) for key, each in source.rounds.items()}
        pages = [*front_pages(source, leads), *club_pages(source), *record_pages(source)]
        files = {
            **self._rendered([*pages, search_page(source)]),
            **main_search_list(source, pages),
            **crest_files(source),
            "feed.xml": feed(source, leads),
            "site.css": html_environment().get_template("site.css").render().encode(),
            **{name: resource_path(resource).read_bytes() for name, resource in _COPIED.items()},
        }
        return files, []
