"""The list of clubs, and a page for each club."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby

from engine.match.setup import Side
from model.clubs.books import Account
from model.clubs.clubs import ClubView
from model.competitions.fixtures import FixtureView
from model.history.honours import HonourLine, honours
from model.ledger.text import amount_text
from model.website.clubs import ClubYear
from reports import document as d
from reports.site.addresses import division_address
from reports.site.crests import club_style
from reports.site.links import link, linked_table
from reports.site.page import SitePage, piece
from reports.site.players import absence_text, opponent_link
from reports.site.records import scorers_list
from reports.site.source import SiteSource
from resources.i18n import _

SCORERS_SHOWN = 10


def club_pages(source: SiteSource) -> Iterator[SitePage]:
    years, titles = source.club_years, defaultdict(list)
    for honour in honours(source.league):
        titles[honour.club_id].append(honour)
    goals: dict[int, Counter[int]] = defaultdict(Counter)
    for player, club_id, scored in source.career_goals:
        goals[club_id][player] = scored
    groups = [
        (division or _("Former clubs"), [(source.club_link(club.id), club.manager.name) for club in own])
        for division, own in groupby(source.clubs.values(), lambda club: club.division)
    ]
    pieces = [each for title, cards in groups for each in (d.Section(title), piece("cards", cards))]
    yield SitePage("clubs.html", _("Clubs"), pieces, "clubs.html")
    for club in source.clubs.values():
        own = years[club.id]
        main = [*_fixtures(source, club), *_seasons(club, own)]
        side = [
            *_squad(source, club),
            *_titles(titles[club.id]),
            *scorers_list(source, goals[club.id], SCORERS_SHOWN, _("All-time scorers"), with_clubs=False),
        ]
        yield SitePage(
            source.addresses.club(club.id),
            club.name,
            [piece("tiles", list(_figures(source, club))), piece("main_and_side", main, side)],
            "clubs.html",
            _("Manager: {name}", name=club.manager.name) if club.manager.name else "",
            [link(division_address(own[0].season, own[0].position), club.division)] if club.division else [],
            style=f"club {club_style(source, club.id)}",
        )


def _figures(source: SiteSource, club: ClubView) -> Iterator[tuple[str, object]]:
    for line in (line for table in source.now.tables for line in table.lines if line.club.id == club.id):
        if (s := line.standing).played:
            yield _("site|Place"), f"{s.rank}."
            yield _("table|Points"), line.points_text
            yield _("table|Goals"), f"{s.goals_for}:{s.goals_against}"
            yield "–".join((_("table|W"), _("table|D"), _("table|L"))), f"{s.won}–{s.drawn}–{s.lost}"
        if source.options.open_league and source.now.rules.money != "off":
            yield _("Cash"), amount_text(Account.CASH, source.now.balances[club.id, Account.CASH])


def _outcome(fixture: FixtureView, side: Side) -> str | d.FormCell:
    if fixture.result is None:
        return ""
    result = {side: 1, None: 0}.get(fixture.result.winner, -1)
    return d.FormCell((result,), _("table|W") + _("table|D") + _("table|L"))


def _fixtures(source: SiteSource, club: ClubView) -> Iterator[d.Block]:
    columns = (
        d.ReportColumn(_("Round"), "right"),
        d.ReportColumn(grow=True),
        d.ReportColumn(_("site|Opponent"), grow=True, strong=True),
        d.ReportColumn(_("site|Result"), "center", strong=True),
        d.ReportColumn(),
    )
    rows = tuple(
        d.ReportRow(
            (
                *(str(f.round), f.occasion, opponent_link(source, f, club.id), source.score_link(f, club.id)),
                _outcome(f, f.side_of(club.id)),
            )
        )
        for f in source.now.season_fixtures
        if club.id in (f.home.id, f.away.id)
    )
    if rows:
        yield d.ReportTable(columns, rows, _("Season {n}", n=source.season))


def _seasons(club: ClubView, years: Sequence[ClubYear]) -> list[d.Block]:
    columns = (
        d.ReportColumn(_("Season"), "right", strong=True),
        d.ReportColumn(_("Division"), grow=True),
        d.ReportColumn(_("site|Place"), "right", strong=True),
        *(d.ReportColumn(title, "right") for title in (_("table|W"), _("table|D"), _("table|L"))),
        d.ReportColumn(_("table|Goals"), "center"),
        d.ReportColumn(_("Manager"), grow=True),
        d.ReportColumn(_("Name"), grow=True),
    )
    rows = (
        (
            *(
                year.season,
                link(division_address(year.season, year.position), year.division),
                f"{year.rank}.",
            ),
            *(*year.balance[:3], f"{year.balance.scored}:{year.balance.conceded}", year.manager),
            year.name if year.name != club.name else "",
        )
        for year in years
        if year.rank
    )
    return linked_table(columns, rows, _("Season by season"))


def _squad(source: SiteSource, club: ClubView) -> list[d.Block]:
    goals: Counter[int] = Counter()
    for tally in source.now.tallies:
        if tally.club_id == club.id:
            goals[tally.player_id] += tally.goals
    columns = (
        d.ReportColumn(_("Player"), grow=True),
        d.ReportColumn(_("Rows, age, level")),
        d.ReportColumn(grow=True),
        d.ReportColumn(_("table|Goals"), "right"),
    )
    rows = (
        (source.player_link(p.id), p.data, absence_text(p), goals[p.id] or None)
        for p in source.squads[club.id]
    )
    return linked_table(columns, rows, _("Squad"))


def _titles(titles: Sequence[HonourLine]) -> list[d.Block]:
    columns = (d.ReportColumn(grow=True, strong=True), d.ReportColumn())
    return linked_table(
        columns, ((each.text, _("Season {n}", n=each.season)) for each in titles), _("site|Honours")
    )
