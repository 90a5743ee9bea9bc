"""What the end of a season does to the accounts: wealth tax (O4), popularity (H3) and market values (O5)."""

import json
from collections.abc import Collection
from fractions import Fraction

from sqlmodel import Session, col, select

from engine.club.crowds import mean_popularity, return_to_mean
from engine.club.money import sale_value
from model import tables as t
from model.clubs.books import Account, Books, balances
from model.clubs.causes import Cause
from model.clubs.squads import as_player, squad_rows
from model.league.formulas import formula_result
from model.league.settings import current_rules, league_dice


def settle_season_accounts(db: Session, books: Books, season: t.Season, next_clubs: Collection[int]) -> None:
    """Call this after ageing. `next_clubs` are the ids of the clubs that play the next season."""
    rules, squads = current_rules(db), squad_rows(db)
    entries = select(t.Club, t.Division.level).select_from(t.Entry).join(t.Club).join(t.Division)
    entered = db.exec(entries.where(t.Entry.season_id == season.id).order_by(col(t.Club.id))).all()
    staying = [(club, tier) for club, tier in entered if club.id in next_clubs]
    cash, half_wp, popularity = (balances(db, account) for account in Account)
    mean = mean_popularity([popularity[club.id] for club, _tier in staying])
    earlier = _last_market_values(db) if rules.market_value != "0" else {}
    for club, tier in staying:
        change = return_to_mean(popularity[club.id], mean, rules)
        books.book(club.id, Account.POPULARITY, change, Cause.TOWARDS_MEAN)
        squad = squads[club.id]
        values: dict[str, int | Fraction] = {
            "cash": cash[club.id],
            "squad_value": sum(sale_value(as_player(row), row.discipline, rules) for row in squad),
            "tier": tier,
            "levels": sum(row.level for row in squad),
            "wp": Fraction(half_wp[club.id], 2),
            "popularity": popularity[club.id] + change,
        }
        if rules.money == "automatic":
            dice = league_dice(db, "wealth_tax", season.number, club.key)
            tax = max(formula_result(rules, "wealth_tax", values, dice, club.name), 0)
            books.book(club.id, Account.CASH, -tax, Cause.TAX)
            values["cash"] -= tax
        if rules.market_value != "0":
            dice = league_dice(db, "market_value", season.number, club.key)
            value = formula_result(rules, "market_value", values, dice, club.name)
            gain = value - earlier[club.id] if club.id in earlier else None
            books.club_event(club.id, Cause.MARKET_VALUE, value=value, change=gain)
    newcomers = set(next_clubs) - {club.id for club, _tier in staying}
    for club_id in sorted(newcomers) if rules.popularity_fade_percent else ():
        books.book(club_id, Account.POPULARITY, mean - popularity[club_id], Cause.TOWARDS_MEAN)


def _last_market_values(db: Session) -> dict[int, int]:
    e = t.ClubEvent
    rows = db.exec(select(e.club_id, e.detail).where(e.cause == Cause.MARKET_VALUE).order_by(col(e.id)))
    return {club_id: json.loads(detail)["value"] for club_id, detail in rows}
