"""Spectators, gate money, police and crowd trouble (H1, H2, H5), popularity (H3, B4) and premiums (O4)."""

from collections import Counter
from typing import NamedTuple

from engine.club.crowds import gate_shares, mean_popularity, popularity_lost, popularity_won, trouble_percent
from engine.club.progress import popularity_gained
from engine.match.setup import MatchKind, Side
from model.closing.context import ClosingContext
from model.closing.entered_values import EnteredValue
from model.clubs.books import Account
from model.clubs.causes import Cause, Reason
from model.competitions.fixtures import CUP_KINDS, RELEGATION_KINDS, FixtureView, club_fixtures
from model.competitions.standings import league_tables
from model.league.formulas import formula_result
from model.matches.records import PlayedMatch
from model.orders.kinds import POLICE


class _ClubPlace(NamedTuple):
    place: int
    clubs: int
    tier: int


def settle_popularity(closing: ClosingContext) -> None:
    rules, won, lost = closing.rules, Counter[int](), Counter[int]()
    for each in closing.match_sides:
        gained = popularity_gained(each.fixture.kind, each.record.total_hardness, rules)
        closing.books.book(each.club_id, Account.POPULARITY, gained, Cause.FAIR_PLAY)
        won[each.club_id] += popularity_won(each.played.match, each.side, each.fixture.kind, rules)
        lost[each.club_id] -= popularity_lost(each.played.match, each.side, rules)
    for club_id in closing.books.clubs_noted(Cause.DOPING):
        lost[club_id] -= rules.popularity_per_doping
    entered = closing.entered(EnteredValue.POPULARITY)
    earned = () if rules.money == "entered" else ((Cause.ACCLAIM, won), (Cause.DISREPUTE, lost))
    for cause, amounts in (*earned, (Cause.ENTERED, entered)):
        for club_id, amount in amounts.items():
            closing.books.book(club_id, Account.POPULARITY, amount, cause)


def settle_crowds(closing: ClosingContext) -> None:
    """The formulas see the popularity and the tables from before the round."""
    policed = _policed_matches(closing)
    played = {each.fixture.id: each.played for each in closing.match_sides if not each.played.match.forfeit}
    for match in played.values() if POLICE.is_on(closing.rules) else ():
        _settle_order_in_the_ground(closing, match, match.fixture.id in policed)
    rules = closing.rules
    if closing.fixtures and {rules.spectators, rules.win_premium, rules.draw_premium} != {"0"}:
        takings = _Takings(closing)
        for fixture in closing.fixtures:
            if fixture.id in played and rules.spectators != "0":
                takings.book_gate(fixture)
            takings.book_premiums(fixture)


def _policed_matches(closing: ClosingContext) -> set[int]:
    policed = set()
    for club_id, order in closing.orders():
        if not order.police:
            continue
        # A rehearsal has no fixtures of its own.
        fixtures = closing.fixtures or club_fixtures(closing.db, closing.round.id, club_id)
        hosted = {each.slot: each.id for each in fixtures if each.home.id == club_id and not each.neutral}
        for slot in order.police:
            if slot == "charity":
                closing.refuse(club_id, POLICE, slot, Reason.CHARITY_MATCH)
            elif slot not in hosted:
                closing.refuse(club_id, POLICE, slot, Reason.NOT_THE_HOST)
            else:
                policed.add(hosted[slot])
    return policed


def _settle_order_in_the_ground(closing: ClosingContext, played: PlayedMatch, is_policed: bool) -> None:
    fixture, rules = played.fixture, closing.rules
    host, risk = fixture.home.id, trouble_percent(played.match, rules)
    has_host = host in closing.clubs and not fixture.neutral
    if is_policed:
        closing.book_cash(host, -rules.police_fee, Cause.POLICE)
    elif risk and has_host and closing.dice_for(fixture, "crowd").percent("trouble", risk):
        closing.books.club_event(host, Cause.TROUBLE, fixture=fixture.id, pairing=fixture.pairing)
        closing.book_cash(host, -rules.crowd_trouble_fine, Cause.TROUBLE)
        closing.books.book(host, Account.POPULARITY, -rules.crowd_trouble_popularity, Cause.TROUBLE)


class _Takings:
    def __init__(self, closing: ClosingContext) -> None:
        self._closing = closing
        tables = league_tables(closing.db, closing.round.season, closing.round.number - 1)
        # Before its first match, a club counts as being in the middle of its table.
        self._places = {
            line.club.id: _ClubPlace(
                line.standing.rank if line.standing.played else (len(table.lines) + 1) // 2,
                len(table.lines),
                table.level,
            )
            for table in tables
            for line in table.lines
        }
        size = len(tables[-1].lines)
        self._amateurs = _ClubPlace(size, size, max(table.level for table in tables) + 1)
        held = closing.balances(Account.POPULARITY)
        self._popularity = {club_id: held[club_id] for club_id in closing.clubs}
        self._mean = mean_popularity(self._popularity.values())

    def _amount(self, key: str, values: dict[str, int], fixture: FixtureView, side: Side) -> int:
        kind = {
            "is_cup": int(fixture.kind in CUP_KINDS),
            "is_relegation": int(fixture.kind in RELEGATION_KINDS),
            "is_charity": int(fixture.kind == MatchKind.CHARITY),
        }
        club, dice = fixture.club(side), self._closing.dice_for(fixture, key, side)
        values = {**kind, **self._places.get(club.id, self._amateurs)._asdict(), **values}
        return max(formula_result(self._closing.rules, key, values, dice, club.name), 0)

    def book_gate(self, fixture: FixtureView) -> None:
        closing, home, away = self._closing, fixture.home.id, fixture.away.id
        appeal = {
            "popularity": self._popularity.get(home, self._mean),
            "away_popularity": self._popularity.get(away, self._mean),
            "mean_popularity": self._mean,
            "away_place": self._places.get(away, self._amateurs).place,
        }
        spectators, takings = self._amount("spectators", appeal, fixture, Side.HOME), 0
        if spectators and closing.rules.money == "automatic" and fixture.counts.money:
            takings = self._amount("gate_money", {"spectators": spectators}, fixture, Side.HOME)
        closing.books.club_event(
            home if home in closing.clubs else away,
            Cause.CROWD,
            fixture=fixture.id,
            pairing=fixture.pairing,
            spectators=spectators,
            donated=takings if fixture.kind == MatchKind.CHARITY else 0,
        )
        for side, share in gate_shares(takings, fixture.kind, fixture.neutral).items():
            closing.book_cash(fixture.club(side).id, share, Cause.GATE)

    def book_premiums(self, fixture: FixtureView) -> None:
        """As for WP, an awarded result counts, and a shootout is a draw."""
        closing, result = self._closing, fixture.result
        pays = closing.rules.money == "automatic" and fixture.counts.money
        if result is None or not pays or fixture.kind == MatchKind.CHARITY:
            return
        goals = {Side.HOME: result.home_goals, Side.AWAY: result.away_goals}
        for side in Side:
            own, against = goals[side], goals[side.other]
            if own >= against and fixture.club(side).id in closing.clubs:
                key, cause = ("win_premium", Cause.WIN_PREMIUM)
                if own == against:
                    key, cause = ("draw_premium", Cause.DRAW_PREMIUM)
                at_home = int(side == Side.HOME and not fixture.neutral)
                values = {"goals": own, "goals_against": against, "at_home": at_home}
                closing.book_cash(fixture.club(side).id, self._amount(key, values, fixture, side), cause)
