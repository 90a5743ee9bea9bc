"""The pages of the records and of the all-time table."""

from collections import Counter
from collections.abc import Iterator, Mapping
from heapq import nlargest

from model.history.honours import title_counts
from model.history.lists import all_time_table, division_levels, ranked
from model.history.records import RECORDS, RecordEntry, RecordHolder, record_entries
from model.names import fold
from reports import document as d
from reports.site.links import joined, link, linked_table
from reports.site.page import SitePage
from reports.site.source import SiteSource
from resources.i18n import _

ENTRIES_SHOWN = 5
SCORERS_SHOWN = 50


def scorers_list(
    source: SiteSource, goals: Mapping[int, int], most: int, title: str, *, with_clubs: bool
) -> list[d.Block]:
    """Players with as many goals are sorted by name, because their numbers of matches are secret."""
    players = source.players
    fewest = max(1, min(nlargest(most, goals.values()), default=0))
    shown = (key for key, scored in goals.items() if scored >= fewest)
    best = sorted(shown, key=lambda key: (-goals[key], fold(players[key].name), key))
    rows = (
        (f"{rank}.", source.player_link(key), with_clubs * source.club_link(players[key].club_id), goals[key])
        for rank, key in ranked(best[: 2 * most], goals.get)
    )
    columns = (
        d.ReportColumn(align="right"),
        d.ReportColumn(_("Player"), grow=True),
        d.ReportColumn(_("Club"), grow=True),
        d.ReportColumn(_("table|Goals"), "right", strong=True),
    )
    return linked_table(columns, rows, title)


def record_pages(source: SiteSource) -> Iterator[SitePage]:
    pages = {
        "records.html": (_("site|Records"), list(_records(source))),
        "all-time.html": (_("All-time table"), list(_all_time_tables(source))),
        "scorers.html": (_("All-time scorers"), _scorers(source)),
    }
    links = [link(address, title) for address, (title, _blocks) in pages.items()]
    for address, (title, blocks) in pages.items():
        nothing = [d.Prose(_("Nothing has been played yet."), "lead")]
        yield SitePage(
            address,
            title,
            blocks or nothing,
            "records.html",
            links=links,
            style=address.removesuffix(".html"),
        )


def _scorers(source: SiteSource) -> list[d.Block]:
    goals = Counter({key: player.earlier.goals for key, player in source.players.items()})
    for player, _club, scored in source.career_goals:
        goals[player] += scored
    return scorers_list(source, goals, SCORERS_SHOWN, "", with_clubs=True)


def _holder(source: SiteSource, holder: RecordHolder, entry: RecordEntry) -> str:
    fixture, club = entry.fixture, source.side_link(entry.club) if entry.club else ""
    if fixture and holder is RecordHolder.MATCH:
        return joined(
            (source.side_link(fixture.home), source.score_link(fixture), source.side_link(fixture.away)), " "
        )
    player = source.player_link(*entry.player) if entry.player else ""
    score = source.score_link(fixture) if fixture and holder is RecordHolder.PLAYER_MATCH else ""
    return joined((player, club, score, _("record|still running") * entry.running), " · ")


def _records(source: SiteSource) -> Iterator[d.Block]:
    tables = []
    for key, record in RECORDS.items():
        columns = (
            d.ReportColumn(align="right"),
            d.ReportColumn(grow=True),
            d.ReportColumn(_("Season"), "right"),
            d.ReportColumn(_(record.unit), "right", strong=True),
        )
        entries = record_entries(source.league, key)[:ENTRIES_SHOWN]
        rows = ((f"{e.rank}.", _holder(source, record.holder, e), e.season, e.value) for e in entries)
        tables += linked_table(columns, rows, _(record.title))
    yield from (d.Columns(tuple(tables[n : n + 2])) for n in range(0, len(tables), 2))


def _all_time_tables(source: SiteSource) -> Iterator[d.Block]:
    levels = division_levels(source.league)
    columns = (
        d.ReportColumn(align="right", strong=True),
        d.ReportColumn(_("Club"), grow=True, strong=True),
        d.ReportColumn(_("Seasons"), "right"),
        *(
            d.ReportColumn(title, "right")
            for title in (_("table|P"), _("table|W"), _("table|D"), _("table|L"))
        ),
        d.ReportColumn(_("table|Goals"), "center"),
        d.ReportColumn(_("table|Points"), "right", strong=True),
    )
    for level, name in [*levels.items(), *[(None, _("All divisions"))] * (len(levels) > 1)]:
        rows = (
            (
                *(f"{x.rank}.", source.club_link(x.id, x.name), x.seasons, x.played),
                *(figure if x.has_balance else "–" for figure in (x.won, x.drawn, x.lost)),
                *(f"{x.scored}:{x.conceded}", x.points),
            )
            for x in all_time_table(source.league, level)
        )
        if table := linked_table(columns, rows):
            yield from (d.Section(name), *table)
    titles = (_("site|Championships"), _("site|Cups"), _("site|Lower divisions"), _("site|Other titles"))
    counts = (
        (source.club_link(c.club_id, c.club), *(n or None for n in c[2:]))
        for c in title_counts(source.league)
    )
    if table := linked_table((columns[1], *(d.ReportColumn(title, "right") for title in titles)), counts):
        yield from (d.Section(_("site|Honours")), *table)
