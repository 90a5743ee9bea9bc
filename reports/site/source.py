"""What the website's pages are made from, read once for each build."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property

from markupsafe import Markup

from model.clubs.clubs import ClubView, clubs
from model.competitions.fixtures import ClubRef, FixtureView
from model.league.calendar import RoundRef, last_closed_round, open_round, rounds_so_far
from model.league.settings import league_info
from model.names import fold
from model.report_data.options import report_options
from model.store.league_file import League
from model.website.clubs import ClubYear, club_identities, club_years
from model.website.players import PublicPlayer, career_goals, public_players
from reports import document as d
from reports.documents.round_report.facts import RoundFacts
from reports.documents.round_report.report import build_round_report
from reports.site.addresses import SiteAddresses, round_address
from reports.site.links import NameLinker, link
from resources.i18n import _


class SiteSource:
    """Use it inside `reading_for_report` and `closed_rounds_only`."""

    def __init__(self, league: League) -> None:
        self.league = league
        self.options = report_options(league)
        self.league_name = league_info(league).name
        self.name = self.options.title or self.league_name
        self.open_round, self.latest = open_round(league), last_closed_round(league)
        so_far = rounds_so_far(league)[::-1]
        self.rounds = {each.id: each for each in so_far if each.closed}
        # A season is shown as it stood after its last closed round, or else before its first.
        self.seasons = {each.season: each for each in so_far[-1:] + list(self.rounds.values())}
        self.season = max(self.seasons)
        self.clubs: dict[int, ClubView] = {club.id: club for club in clubs(league, include_former=True)}
        self.players = public_players(league)
        self.identities = club_identities(league)
        self.addresses = SiteAddresses(self.identities, self.players.values())
        self._facts: dict[int, RoundFacts] = {}

    def facts(self, round_: RoundRef) -> RoundFacts:
        """The facts of a season's last round are kept, since several pages need them."""
        facts = self._facts.get(round_.id) or RoundFacts(self.league, round_.id)
        if self.latest is None:
            facts.is_latest = True  # It then shows the lots on offer, and not those of the coming report.
        if self.seasons[round_.season] == round_:
            self._facts[round_.id] = facts
        return facts

    @property
    def now(self) -> RoundFacts:
        return self.facts(self.seasons[self.season])

    @cached_property
    def latest_report(self) -> d.Document | None:
        return build_round_report(self.facts(self.latest)) if self.latest else None

    @cached_property
    def squads(self) -> defaultdict[int | None, list[PublicPlayer]]:
        """The players are sorted by name, because a squad's own order follows their rows."""
        squads = defaultdict(list)
        playing = (player for player in self.players.values() if player.club_id)
        for player in sorted(playing, key=lambda player: fold(player.name).split()[::-1]):
            squads[player.club_id].append(player)
        return squads

    @cached_property
    def club_years(self) -> defaultdict[int, list[ClubYear]]:
        return club_years(self.league)

    @cached_property
    def career_goals(self) -> list[tuple[int, int, int]]:
        return [line for line in career_goals(self.league) if line[0] in self.players]

    def club_link(self, club_id: int | None, name: str = "") -> str:
        """A club that left before the league came into this file has no page, and so no link."""
        return link(self.addresses.club(club_id), name or self.clubs[club_id].name) if club_id else name

    def side_link(self, club: ClubRef) -> str:
        return self.club_link(club.id, club.name)

    def player_link(self, player_id: int | None, name: str = "") -> str:
        player = self.players.get(player_id or 0)
        return link(self.addresses.players[player.id], name or player.name) if player else name

    def score_link(self, fixture: FixtureView, seen_by: int | None = None) -> str:
        """The goals of the club with the id `seen_by` come first, or else those of the home side."""
        if (result := fixture.result) is None:
            return "–"
        if seen_by == fixture.away.id:
            penalties = result.penalties and result.penalties[::-1]
            result = replace(
                result, home_goals=result.away_goals, away_goals=result.home_goals, penalties=penalties
            )
        return link(self.addresses.match(fixture), result.text)

    def round_link(self, round_id: int, *, with_season: bool = False) -> Markup:
        round_ = self.rounds[round_id]
        return link(round_address(round_), round_.title if with_season else _("Round {n}", n=round_.number))

    def linker(
        self, facts: RoundFacts, fixtures: Iterable[FixtureView], players: Iterable[tuple[int, str]]
    ) -> NameLinker:
        """The linker for the clubs of this round's season, these matches, and these players' ids and names."""
        fixtures = list(fixtures)
        sides = {line.club for table in facts.tables for line in table.lines}
        sides |= {club for fixture in fixtures for club in (fixture.home, fixture.away)}
        sides |= {ClubRef(c.id, self.clubs[c.id].name) for c in sides if c.id in self.clubs}
        names = [(club.name, Markup(self.side_link(club))) for club in sides]
        names += [(n, Markup(self.player_link(key, n))) for key, n in set(players) if key in self.players]
        scores = defaultdict(list)
        for fixture in fixtures:
            if fixture.result:
                scores[fixture.home.name, fixture.result.text, fixture.away.name].append(fixture)
        return NameLinker(
            names, {key: Markup(self.score_link(f)) for key, (f, *more) in scores.items() if not more}
        )
