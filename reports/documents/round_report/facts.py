"""Reads the data for one round's report and club sheets, and caches it so that each query runs once."""

from collections import Counter, defaultdict
from functools import cached_property

from engine.rules import Rules
from model.closing.talents import talents_left
from model.clubs.clubs import ClubView, club_names, clubs
from model.clubs.staff import motivation_left
from model.competitions.fixtures import ClubRef, FixtureView, round_fixtures, season_fixtures
from model.competitions.standings import DivisionTable, division_is_complete, league_tables
from model.league.calendar import RoundRef, last_closed_round, open_round, round_ref
from model.league.settings import current_rules
from model.ledger.changes import Change, round_changes
from model.ledger.lines import BookLine
from model.ledger.published import MatchCrowd, round_crowds
from model.matches.records import PlayedMatch, played_matches
from model.odds.luck import LuckTable, league_luck
from model.report_data.club_articles import ClubArticles, club_articles
from model.report_data.german_articles import DeclinedName
from model.report_data.options import report_options
from model.report_data.round_snapshot import (
    SquadMember,
    balances_after,
    players_after,
    round_after,
    round_bookings,
)
from model.report_data.season_statistics import Tally, tallies
from model.report_data.story_phrases import story_grammar
from model.store.league_file import League
from reports.documents.round_report.cup import CupState, cups_after
from resources.i18n import current_language


class RoundFacts:
    """The league as it was at the end of a round. Use it inside `reports.page_setup.reading_for_report`."""

    def __init__(self, league: League, round_id: int) -> None:
        self.league = league
        self.round = round_ref(league, round_id)
        self.options = report_options(league)

    @cached_property
    def rules(self) -> Rules:
        return current_rules(self.league)

    @cached_property
    def is_latest(self) -> bool:
        """Whether this is the last closed round, on whose report the managers base their next orders."""
        last = last_closed_round(self.league)
        return last is not None and last.id == self.round.id

    @cached_property
    def is_current(self) -> bool:
        """Whether the next orders are based on this round: it is the last closed one, or has not begun."""
        return self.is_latest or (self.round == self.open_round and not any(f.result for f in self.fixtures))

    @cached_property
    def talents_left(self) -> dict[int, int]:
        return talents_left(self.league)

    @cached_property
    def season_fixtures(self) -> list[FixtureView]:
        return season_fixtures(self.league, self.round.season)

    @cached_property
    def fixtures(self) -> list[FixtureView]:
        return round_fixtures(self.league, self.round.id)

    @cached_property
    def played(self) -> dict[int, PlayedMatch]:
        matches = played_matches(self.league, [fixture.id for fixture in self.fixtures])
        return {each.fixture.id: each for each in matches}

    @cached_property
    def crowds(self) -> dict[int, MatchCrowd]:
        return round_crowds(self.league, self.round.id)

    @cached_property
    def motivation_left(self) -> Counter[int]:
        return motivation_left(self.league)

    @cached_property
    def next_round(self) -> RoundRef | None:
        return round_after(self.league, self.round.id)

    @cached_property
    def next_fixtures(self) -> list[FixtureView]:
        return round_fixtures(self.league, self.next_round.id) if self.next_round else []

    @cached_property
    def tables(self) -> list[DivisionTable]:
        return league_tables(self.league, self.round.season, self.round.number)

    @cached_property
    def earlier_tables(self) -> dict[int, DivisionTable]:
        """The tables of the round before, by division id. Divisions that had not played yet are left out."""
        tables = league_tables(self.league, self.round.season, self.round.number - 1)
        return {table.id: table for table in tables if any(line.standing.played for line in table.lines)}

    @cached_property
    def luck(self) -> dict[int, LuckTable]:
        return {
            table.id: table for table in league_luck(self.league, self.round.season, self.round.number).tables
        }

    @cached_property
    def cups(self) -> list[CupState]:
        return cups_after(self.league, self.round)

    @cached_property
    def open_round(self) -> RoundRef | None:
        return open_round(self.league)

    @cached_property
    def clubs(self) -> dict[int, ClubView]:
        """All clubs as they are today, including those that have left the league."""
        return {club.id: club for club in clubs(self.league, include_former=True)}

    @cached_property
    def club_names(self) -> dict[int, str]:
        """The names of all clubs and amateur sides, as they were in this season."""
        then = {line.club.id: line.club.name for table in self.tables for line in table.lines}
        return club_names(self.league) | then

    @cached_property
    def articles(self) -> ClubArticles:
        return club_articles(self.league)

    @cached_property
    def declined_names(self) -> dict[int, DeclinedName]:
        return {club: self.articles.name(ClubRef(club, name)) for club, name in self.club_names.items()}

    def with_articles(self, text: str) -> str:
        """Give the clubs in one of the program's own texts their articles, if the league's language has them."""
        return story_grammar(current_language()).with_articles(text, self.declined_names.values())

    @cached_property
    def changes(self) -> list[Change]:
        return round_changes(self.league, self.round.id)

    @cached_property
    def players(self) -> dict[int, SquadMember]:
        return players_after(self.league, self.round.id)

    @cached_property
    def squads(self) -> defaultdict[int | None, list[SquadMember]]:
        squads = defaultdict(list)
        for member in self.players.values():
            squads[member.club_id].append(member)
        return squads

    @cached_property
    def balances(self) -> defaultdict[tuple[int, str], int]:
        return balances_after(self.league, self.round.id)

    @cached_property
    def bookings(self) -> list[BookLine]:
        return round_bookings(self.league, self.round.id)

    @cached_property
    def tallies(self) -> list[Tally]:
        return tallies(self.league, self.round.season, self.round.number)

    def is_complete(self, division_id: int) -> bool:
        return division_is_complete(self.league, division_id, self.round.number)
