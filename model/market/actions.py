"""The GM's own actions on the market: his lots in the auction (M3), private transfers (M4) and sales."""

from collections.abc import Mapping
from typing import Any

from sqlalchemy import func
from sqlmodel import Session, col, select

from engine.club.money import can_pay, sale_value
from engine.club.rolled_lots import rolled_lot
from model import tables as t
from model.clubs.books import Account, Books, balance
from model.clubs.causes import Cause
from model.clubs.new_players import name_inventor, names_in_league
from model.clubs.squads import SPECIAL_FACTS, as_player, checked_facts, next_position
from model.competitions.fixtures import round_fixtures
from model.errors import Refusal
from model.league.calendar import current_round, last_closed_round, open_round
from model.league.journal import write_journal
from model.league.settings import current_rules, league_dice
from model.ledger.accounts import LARGEST_AMOUNT
from model.ledger.text import amount_text
from model.market.lots import lots_on_offer, next_lot_number
from model.market.player_moves import leave_league, move_to_club
from model.matches.late_transfers import books_for_a_move
from model.store.league_file import action
from model.store.validation import checked_number, existing
from model.tables.office import Lot
from model.tables.states import LotState, PlayerStatus, ResultSource
from resources.i18n import N_, _

MOST_ROLLED_LOTS = 50


def _require_money(db: Session) -> None:
    if current_rules(db).money == "off":
        raise Refusal(_("Money is switched off in the rules."))


@action("List new player")
def list_new_player(
    db: Session,
    name: str,
    rows: str,
    age: int,
    level: int,
    minimum: int = 0,
    *,
    at_once: bool = False,
    more: Mapping[str, Any] | None = None,
) -> int:
    """Offer a new player and return his lot's number. The open round's report lists him, and bids come in the
    next round.

    With `at_once` he joins the lots on offer now, for a GM who has not sent the last report yet. `more` gives
    further facts, such as the traits of a special player.
    """
    _require_money(db)
    given = {"name": name, "rows": rows, "age": age, "level": level}
    row = t.Player(status=PlayerStatus.LISTED, **checked_facts({**given, **(more or {})}))
    checked_number(minimum, _("The lowest bid"), 0, LARGEST_AMOUNT)
    published = last_closed_round(db) if at_once else current_round(db)
    round_id = published.id if published else None
    number = next_lot_number(db, round_id)
    with Books(db) as books:
        books.add_players([row])
        books.note(row, Cause.LISTED, amount=number)
    db.add(Lot(round_id=round_id, number=number, player_id=row.id, minimum=minimum))
    return number


@action("Roll lots")
def roll_lots(db: Session, count: int, *, at_once: bool = False) -> list[int]:
    """Offer new players by the dice, each from his sale value up. Returns their lots' numbers."""
    checked_number(count, _("The number of lots"), 1, MOST_ROLLED_LOTS)
    rules, now, inventor = current_rules(db), current_round(db), name_inventor(db)
    known = names_in_league(db)
    numbers = []
    for _lot in range(count):
        dice = league_dice(db, "rolled lot", now.season, db.exec(select(func.count(col(Lot.id)))).one())
        player, appearances = rolled_lot(inventor.names(dice, 1, in_league=known)[0], rules, dice)
        known.add(player.name)
        more = {fact: getattr(player, fact) for fact in SPECIAL_FACTS}
        more |= {f"matches_{row.lower()}": matches for row, matches in appearances.items()}
        data, minimum = (player.rows, player.age, player.level), sale_value(player, 0, rules)
        numbers.append(list_new_player(db, player.name, *data, minimum, at_once=at_once, more=more))
    return numbers


@action("Adjust lot")
def adjust_lot(db: Session, lot_id: int, facts: Mapping[str, Any], minimum: int) -> None:
    """Change one of the GM's open lots. The journal records it if bids could have been made."""
    lot = existing(db, Lot, lot_id)
    if lot.state != LotState.OPEN:
        raise Refusal(_("Lot {n} is not open.", n=lot.number))
    if lot.seller_id is not None:
        raise Refusal(_("Lot {n} is a club's player. Correct him in his squad.", n=lot.number))
    row = db.get_one(t.Player, lot.player_id)
    changes = {
        fact: value for fact, value in checked_facts(facts, row).items() if value != getattr(row, fact)
    }
    if not changes and minimum == lot.minimum:
        return
    lot.minimum = checked_number(minimum, _("The lowest bid"), 0, LARGEST_AMOUNT)
    with Books(db) as books:
        for fact, value in changes.items():
            books.change(row, fact, value, Cause.TALLY)
    if any(each.id == lot.id for each in lots_on_offer(db)):
        write_journal(
            db, N_("The GM changed lot {n}, {player}, while it was on offer."), n=lot.number, player=row.name
        )


@action("Withdraw lot")
def withdraw_lot(db: Session, lot_id: int, note: str = "") -> None:
    """Take a lot out of the auction.

    A club keeps its player. The journal records it if bids could have been made.
    """
    lot = existing(db, Lot, lot_id)
    if lot.state != LotState.OPEN:
        raise Refusal(_("Lot {n} is not open.", n=lot.number))
    lot.state = LotState.WITHDRAWN
    player = db.get_one(t.Player, lot.player_id)
    if lot.seller_id is None:
        with Books(db) as books:
            leave_league(books, player, Cause.UNSOLD)
    now = open_round(db)
    if now is None or (lot.round_id or 0) < now.id:
        write_journal(
            db, N_("The GM withdrew lot {n}, {player}."), note=note, n=lot.number, player=player.name
        )


def _movable(db: Session, player_id: int) -> t.Player:
    player = existing(db, t.Player, player_id)
    if player.status != PlayerStatus.ACTIVE or player.club_id is None:
        raise Refusal(_("{player} plays for no club.", player=player.name))
    if lot := db.exec(select(Lot).where(Lot.state == LotState.OPEN, Lot.player_id == player_id)).first():
        raise Refusal(
            _("{player} is lot {n} in the auction. Withdraw it first.", player=player.name, n=lot.number)
        )
    return player


def _refuse_mid_round(db: Session, club_ids: tuple[int | None, ...]) -> None:
    """Refuse a transfer between a round's matches.

    The player could otherwise play for both clubs, or escape a ban.
    """
    fixtures = round_fixtures(db, current_round(db).id)
    results = [each.result for each in fixtures if each.home.id in club_ids or each.away.id in club_ids]
    if None in results and any(result and result.source != ResultSource.IMPORTED for result in results):
        raise Refusal(_("These clubs are in the middle of a round. Evaluate their other matches first."))


@action("Transfer player")
def transfer_player(db: Session, player_id: int, to_club_id: int, price: int = 0, note: str = "") -> None:
    """Move a player to another club at once. He plays there in the matches that are still to come."""
    player, buyer = _movable(db, player_id), existing(db, t.Club, to_club_id)
    if player.club_id == buyer.id:
        raise Refusal(_("{player} plays for {club} already.", player=player.name, club=buyer.name))
    if not buyer.active:
        raise Refusal(_("{club} has left the league.", club=buyer.name))
    if checked_number(price, _("The price"), 0, LARGEST_AMOUNT):
        _require_money(db)
    cash, rules = balance(db, buyer.id, Account.CASH), current_rules(db)
    if not can_pay(cash, price, rules):
        most = amount_text(Account.CASH, max(cash + rules.debt_limit, 0))
        raise Refusal(_("{club} can pay {most} at most.", club=buyer.name, most=most))
    _refuse_mid_round(db, (player.club_id, buyer.id))
    with books_for_a_move(db, (player.club_id, buyer.id)) as books:
        move_to_club(
            books, player, buyer.id, next_position(db, buyer.id), price, Cause.TRANSFER, note.strip()
        )


@action("Sell player")
def sell_player(db: Session, player_id: int, note: str = "") -> int:
    """Sell a player out of the league at once, and return the price.

    An ordered sale happens only at closing.
    """
    _require_money(db)
    player = _movable(db, player_id)
    price = sale_value(as_player(player), player.discipline, current_rules(db))
    with books_for_a_move(db, [player.club_id]) as books:
        leave_league(books, player, Cause.SALE, price, note.strip())
    return price
