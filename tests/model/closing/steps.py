"""Short ways to put a league into a state, and to ask it."""

from dataclasses import replace

from engine.players import Row
from model.closing.talents import discover_talent
from model.clubs.books import Account, balances
from model.clubs.squads import player_view, squad
from model.competitions.fixtures import round_fixtures
from model.league.calendar import last_closed_round, open_round
from model.ledger.changes import round_changes
from model.matches.lineups import round_plans, set_lineup
from model.orders.order import Order
from model.orders.store import store_order
from model.rounds.close import play_round

# These settings leave a club's cash and popularity to income, interest, trade and charity matches.
NO_CLUB_LIFE = dict.fromkeys(
    (
        "spectators", "trainer_wage", "doctor_wage", "masseur_wage", "crowd_trouble_percent", "popularity_per_win",
        "popularity_per_goal", "popularity_per_fair_match", "popularity_per_red", "popularity_per_doping",
    ),
    0,
)  # fmt: skip


def order(league, club, **sections):
    with league.step("Change order") as db:
        store_order(db, open_round(db).id, club, Order(**sections))


def line_up(league, club, **changes):
    """Order the stand-in's line-ups for all the club's matches, with these changes."""
    for plan in round_plans(league, club):
        set_lineup(league, plan.fixture.id, club, replace(plan.lineup, **changes))


def matches(league, club):
    return round_fixtures(league, open_round(league).id, club)


def a_player(league, club, rows="VMS"):
    """The club's strongest player of age I or more who has one of these rows."""
    grown = [player for player in squad(league, club) if player.age and player.rows[0] in rows]
    return max(grown, key=lambda player: player.level)


def a_talent(league, club):
    """A new talent who can play at once."""
    return player_view(league, discover_talent(league, club, Row.M, "Young Hope")).player


def fact(league, player, name):
    return player_view(league, getattr(player, "id", player)).facts[name]


def cash(league, club):
    return balances(league, Account.CASH)[club]


def news(league, club, cause):
    changes = round_changes(league, last_closed_round(league).id)
    return [change for change in changes if (change.club_id, change.cause) == (club, cause)]


def texts(league, club, cause):
    return [change.text for change in news(league, club, cause)]


def play_out(league):
    while open_round(league):
        play_round(league)
