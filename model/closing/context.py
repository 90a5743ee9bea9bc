"""The data that the steps of closing a round share. It is read once."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from sqlalchemy import bindparam, func
from sqlmodel import Session, col, select

from engine.dice import Dice
from engine.match.record import TeamRecord
from engine.match.setup import Side, Team
from model import tables as t
from model.closing.condition_judge import ConditionJudge
from model.closing.entered_values import CLUB_VALUES, EnteredValue, entered_amounts, values_entered_by_gm
from model.clubs.books import Account, Books, balances
from model.clubs.causes import Cause
from model.clubs.clubs import amateur_parents, club_keys
from model.clubs.squads import squad_rows_in
from model.competitions.fixtures import FixtureView, match_key
from model.league.calendar import RoundRef
from model.league.settings import current_rules, league_dice
from model.matches.records import PlayedMatch, played_matches
from model.matches.standing_orders import standing_orders, with_standing_orders
from model.orders.conditions import FactKind, OrderFact
from model.orders.kinds import ORDER_KINDS, OrderKind
from model.orders.order import Order
from model.orders.vetoes import club_life_parts, round_vetoes, veto_on, without_vetoed
from model.store.read_cache import once_per_read

_ENTERED_CLUBS = (
    select(t.Club).join(t.Entry).where(t.Entry.season_id == bindparam("season")).order_by(col(t.Club.id))
)
_ONE_ENTERED_CLUB = _ENTERED_CLUBS.where(t.Club.id == bindparam("club"))


@dataclass(frozen=True, slots=True)
class MatchSide:
    """One side of one played match."""

    played: PlayedMatch
    side: Side

    @property
    def fixture(self) -> FixtureView:
        return self.played.fixture

    @property
    def club_id(self) -> int:
        return self.fixture.club(self.side).id

    @property
    def team(self) -> Team:
        return self.played.setup.team(self.side)

    @property
    def record(self) -> TeamRecord:
        return self.played.match.team(self.side)

    @property
    def fielded(self) -> list[int]:
        return [each.player for each in self.record.players]

    @property
    def opposing_hardness(self) -> int:
        return self.played.match.team(self.side.other).total_hardness

    @property
    def event_columns(self) -> dict[str, int]:
        """The columns that tie a line of a player's history to this match."""
        return {"fixture_id": self.fixture.id, "club_id": self.club_id}


@once_per_read
def _later_bookings(db: Session, round_id: int) -> Sequence[tuple[int, str, int]]:
    b = t.Booking
    return db.exec(select(b.club_id, b.account, b.amount).where(func.unlikely(b.round_id > round_id))).all()


class ClosingContext:
    """What the steps of closing read and change. With `only_club` it holds no other club and no other squad."""

    def __init__(
        self,
        db: Session,
        now: RoundRef,
        books: Books,
        orders: Mapping[int, Order],
        fixtures: Sequence[FixtureView],
        only_club: int | None = None,
    ) -> None:
        self.db, self.round, self.books, self.fixtures = db, now, books, fixtures
        self.rules = current_rules(db)
        entered = _ENTERED_CLUBS if only_club is None else _ONE_ENTERED_CLUB
        self.clubs = {c.id: c for c in db.exec(entered, params={"season": now.season_id, "club": only_club})}
        self.keys = {club.id: club.key for club in self.clubs.values()}
        self.squads = squad_rows_in(db, now.id, None if only_club is None else [only_club])
        self._club_of = {player.id: club_id for club_id, squad in self.squads.items() for player in squad}
        self.players = {player.id: player for squad in self.squads.values() for player in squad}
        played = played_matches(db, [fixture.id for fixture in fixtures]) if fixtures else []
        sides, amateurs = [MatchSide(match, side) for match in played for side in Side], amateur_parents(db)
        self.match_sides = [each for each in sides if each.club_id not in amateurs]
        standing = {} if only_club is not None else standing_orders(db, now.id)
        self._orders = with_standing_orders(db, now.id, orders) if standing else orders
        self.sees_every_club = only_club is None
        self._vetoes = round_vetoes(db, now.id)
        self.judge = ConditionJudge(db, now.id, books, self._orders, self._is_true)
        self.lots_won: set[tuple[int, int]] = (
            set()
        )  # The buyer's id and the number of each lot settled so far.
        self._switched_off = [kind for kind in ORDER_KINDS.values() if not kind.is_on(self.rules)]
        # A club that has no match in the round does not have to send an order (S6).
        silent = {match_side.club_id for match_side in self.match_sides} - orders.keys()
        self.on_standing_order = silent & standing.keys()
        self.without_order = silent - {club_id for club_id, each in standing.items() if not each.is_nmr}
        # `pay` and `receive` keep this up to date, because a purchase depends on the trades before it.
        self.cash = self.balances(Account.CASH)

    def orders(self) -> Iterator[tuple[int, Order]]:
        """Each club's id and order, without the kinds of order that the rules switch off and the GM's vetoes.

        An instruction with a condition is in it only once `judge` has found the condition met.
        """
        for club_id in self.clubs:
            order = self.judge.order_so_far(club_id).with_kinds(dict.fromkeys(self._switched_off))
            yield club_id, without_vetoed(club_id, order, self._vetoes)

    def vetoed_orders(self) -> Iterator[tuple[int, OrderKind, Any]]:
        """The club's id, the kind and the value of each item that the GM has vetoed."""
        for club_id in self.clubs if self._vetoes else ():
            for kind, part in club_life_parts(self._orders.get(club_id, Order())):
                if veto_on(club_id, kind, part) in self._vetoes and kind not in self._switched_off:
                    yield club_id, kind, part

    def switched_off_orders(self) -> Iterator[tuple[int, OrderKind, Any]]:
        """The club's id, the kind and the value of everything that the rules switch off."""
        for club_id in self.clubs:
            for kind, value in self._orders.get(club_id, Order()).given_kinds().items():
                if kind in self._switched_off:
                    yield club_id, kind, value

    def _is_true(self, club_id: int, fact: OrderFact) -> bool:
        if fact.kind == FactKind.LOT_WON:
            return (club_id, fact.number) in self.lots_won
        if fact.player is None:
            return fact.is_true_of_cash(self.cash[club_id])
        player = self.db.get(t.Player, fact.player)
        if player is None or player.club_id != club_id:
            return True  # A player who has left the club is both sold and out.
        return fact.kind == FactKind.OUT and bool(player.banned or player.injured)

    def pay(self, club_id: int, amount: int) -> None:
        """Lower the cash that later steps see. The caller writes the booking."""
        self.cash[club_id] -= amount

    def receive(self, club_id: int, amount: int) -> None:
        """Raise the cash that later steps see. The caller writes the booking."""
        self.cash[club_id] += amount

    def book_cash(self, club_id: int, amount: int, cause: Cause) -> None:
        """Book money that the rules pay or charge, unless the GM enters it himself. Amateur sides have no books."""
        if self.rules.money == "automatic" and club_id in self.clubs:
            self.cash[club_id] += amount
            self.books.book(club_id, Account.CASH, amount, cause)

    def dice(self, *purpose: object) -> Dice:
        return league_dice(self.db, self.round.season, self.round.number, *purpose)

    @cached_property
    def _every_key(self) -> dict[int, str]:
        """The keys of all clubs, amateur sides included."""
        return club_keys(self.db)

    def dice_for(self, fixture: FixtureView, *purpose: object) -> Dice:
        return league_dice(self.db, *purpose, match_key(fixture, self._every_key))

    def dice_after(self, match_side: MatchSide) -> Dice:
        return league_dice(
            self.db, "after the whistle", match_key(match_side.fixture, self._every_key), match_side.side
        )

    def balances(self, account: Account) -> dict[int, int]:
        """The balances by club id, without what the GM booked in a later round before he reopened this one."""
        held = self._balances_today(account)
        for club_id, kind, amount in _later_bookings(self.db, self.round.id):
            held[club_id] -= amount if kind == account else 0
        return held

    def _balances_today(self, account: Account) -> dict[int, int]:
        return balances(self.db, account)

    def settles_lot(self, number: int, seller_id: int | None) -> bool:
        """Whether a lot that is due is settled."""
        return True

    def entered(self, figure: EnteredValue) -> dict[int, int]:
        """The values that the GM entered, by club or player id.

        It is empty unless the rules let him enter this value.
        """
        if figure not in values_entered_by_gm(self.rules):
            return {}
        known = self.clubs if figure in CLUB_VALUES else self.players
        amounts = entered_amounts(self.db, self.round.id, figure)
        return {owner: amounts[owner] for owner in known if owner in amounts}

    def add(self, player: t.Player, field: str, more: int, cause: Cause, **columns: int) -> None:
        self.change(player, field, max(getattr(player, field) + more, 0), cause, **columns)

    def change(self, player: t.Player, field: str, value: int | str, cause: Cause, **columns: int) -> None:
        club = {"club_id": self._club_of.get(player.id, player.club_id)}
        self.books.change(player, field, value, cause, **{**club, **columns})

    def refuse(self, club_id: int, kind: OrderKind, subject: object, reason: str) -> None:
        """Note for the manager that part of his order was not carried out."""
        self.books.club_event(club_id, Cause.REFUSED, section=kind.section, subject=subject, reason=reason)

    def name_of(self, player_id: int) -> str:
        row = self.db.get(t.Player, player_id)
        return row.name if row else "?"
