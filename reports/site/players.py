"""The players' pages. Unless the league is open, they show only the matches in which a report named the player."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property

from engine.match.setup import Side
from model.competitions.fixtures import FixtureView
from model.history.player import STATUSES, MatchFigures, total
from model.website.players import (
    SETBACKS,
    DatedChange,
    PublicAppearance,
    PublicPlayer,
    player_news,
    public_appearances,
)
from reports import document as d
from reports.documents.round_report.club_news import public_text
from reports.site.addresses import season_address
from reports.site.links import joined, link, linked_table
from reports.site.page import SitePage, SitePiece, piece
from reports.site.source import SiteSource
from resources.i18n import _, plural


def figure_titles() -> tuple[str, ...]:
    return _("Matches"), _("table|Goals"), _("block|Wide"), _("block|Yellow"), _("block|Red")


def absence_text(player: PublicPlayer) -> str:
    banned = player.banned and plural("Banned for {n} match", "Banned for {n} matches", player.banned)
    injured = player.injured and plural("Injured for {n} match", "Injured for {n} matches", player.injured)
    return ", ".join(text for text in (banned, injured) if text and player.club_id)


def _cells(figures: MatchFigures) -> list[int | None]:
    return [figure or None for figure in figures]


class PlayerPages:
    """Reads the careers of all `wanted` players together, when the first page is asked for."""

    def __init__(self, source: SiteSource) -> None:
        self._source = source
        self.wanted: list[int] = []
        self._figures = [d.ReportColumn(title, "right") for title in figure_titles()]

    @cached_property
    def _appearances(self) -> defaultdict[int, list[PublicAppearance]]:
        return public_appearances(self._source.league, self.wanted)

    @cached_property
    def _news(self) -> defaultdict[int | None, list[DatedChange]]:
        news = defaultdict(list)
        for dated in player_news(self._source.league, self.wanted):
            news[dated.change.player_id].append(dated)
        return news

    def page(self, player_id: int) -> SitePage:
        source, matches = self._source, self._appearances[player_id]
        player = source.players[player_id]
        career = total([player.earlier, *(match.figures for match in matches)])
        tiles = list(zip(figure_titles(), career, strict=True))[0 if source.options.open_league else 1 :]
        pieces: list[SitePiece] = [piece("tiles", tiles)]
        for title, tables in (
            (_("Season by season"), self._seasons(player, matches)),
            (_("Matches") if source.options.open_league else _("Selected matches"), self._matches(matches)),
            (_("What happened to him"), self._events(player)),
        ):
            pieces += [d.Heading(title), *tables] if tables else []
        whose = source.club_link(player.club_id) or _(STATUSES.get(player.status, ""))
        kicker = joined((whose, player.data, absence_text(player)), " · ")
        return SitePage(source.addresses.players[player_id], player.name, pieces, "clubs.html", kicker)

    def _seasons(self, player: PublicPlayer, matches: Sequence[PublicAppearance]) -> list[d.Block]:
        spells: dict[tuple[int, str], list[MatchFigures]] = defaultdict(list)
        for fixture, club_id, figures, _played_as in reversed(matches):
            club = self._source.side_link(fixture.club(fixture.side_of(club_id)))
            spells[fixture.season, club].append(figures)
        rows: list[tuple[object, ...]] = [
            (link(season_address(season), season), club, *_cells(total(figures)))
            for (season, club), figures in spells.items()
        ]
        rows += [(None, _("Earlier seasons"), *_cells(player.earlier))] * any(player.earlier)
        columns = (d.ReportColumn(_("Season"), "right", strong=True), d.ReportColumn(_("Club"), grow=True))
        return linked_table((*columns, *self._figures), rows)

    def _matches(self, matches: Sequence[PublicAppearance]) -> list[d.Block]:
        source = self._source
        columns = (
            d.ReportColumn(_("Season"), "right"),
            d.ReportColumn(_("Round"), "right"),
            d.ReportColumn(_("site|Opponent"), grow=True),
            d.ReportColumn(_("site|Result"), "center", strong=True),
            d.ReportColumn(_("Played as")),
        )
        rows = (
            (
                f.season,
                f.round,
                opponent_link(source, f, club),
                source.score_link(f, club),
                role,
                *_cells(figures)[1:],
            )
            for f, club, figures, role in reversed(matches)
        )
        return linked_table((*columns, *self._figures[1:]), rows)

    def _events(self, player: PublicPlayer) -> list[d.Block]:
        columns = (d.ReportColumn(), d.ReportColumn(grow=True))
        return linked_table(columns, self._event_rows(player))

    def _event_rows(self, player: PublicPlayer) -> Iterator[tuple[str, str]]:
        source = self._source
        for round_id, change in reversed(self._news[player.id]):
            text = (
                change.text if change.cause in SETBACKS else public_text(change, source.options.open_league)
            )
            if text:
                club = source.club_link(change.club_id)
                told = joined((club, source.now.with_articles(text)), ": ")
                yield source.round_link(round_id, with_season=True), told


def opponent_link(source: SiteSource, fixture: FixtureView, club_id: int) -> str:
    side = fixture.side_of(club_id)
    venue = _("venue|N") if fixture.neutral else _("venue|H") if side is Side.HOME else _("venue|A")
    return joined((source.side_link(fixture.club(side.other)), f"({venue})"), " ")
