"""Random actions and undos, seeded. Whatever the GM does, the books must add up."""

import random
from collections import Counter
from contextlib import suppress

from sqlmodel import col, select

from engine.match.setup import Side
from engine.players import Row
from model import tables as t
from model.closing.differences import closing_differences
from model.closing.talents import discover_talent
from model.clubs.books import COUNTERS, Account, balances
from model.clubs.clubs import clubs
from model.clubs.squads import edit_player, squads
from model.competitions.charity import add_charity_match
from model.competitions.fixtures import round_fixtures
from model.errors import Refusal
from model.league.calendar import current_round, last_closed_round, open_round, season_numbers
from model.ledger.accounts import book, ledger
from model.market.actions import list_new_player, sell_player, transfer_player, withdraw_lot
from model.market.lots import lots_on_offer
from model.matches.awards import award_result
from model.matches.evaluate import evaluate_match, evaluate_round
from model.matches.records import played_matches
from model.office.overview import place_bid, set_player_order
from model.rounds.check_file import check_league
from model.rounds.close import close_round, play_round, reopen_match, reopen_round
from model.rounds.season_end import end_season
from tests.model.closing.steps import line_up
from tests.rows import all_rows

SEED = 1
STEPS = 40  # More follow until the second season has begun.
MOST_STEPS = 400
RULES = {
    "relegated_directly": 0,
    "relegation_ties": 1,
    "doping": "automatic",
    "ban_threshold": 4,
    "injury_percent": 30,
}


class RandomGm:
    """Each `do_` method is one undo step, or is refused."""

    def __init__(self, league, seed):
        self.league, self.random = league, random.Random(seed)
        self.pick = self.random.choice

    def club(self):
        return self.pick(clubs(self.league)).id

    def player(self):
        return self.pick(squads(self.league)[self.club()])

    def fixture(self):
        now = self.pick(
            [current_round(self.league), last_closed_round(self.league) or current_round(self.league)]
        )
        return self.pick(round_fixtures(self.league, now.id) or round_fixtures(self.league, 1))

    def do_play(self):
        with self.league.step("Play round"):
            for club in clubs(self.league)[::2]:
                doped = tuple(player.id for player in squads(self.league)[club.id][:3])
                line_up(self.league, club.id, hardness={Row.M: self.random.randint(4, 10)}, doped=doped)
            play_round(self.league)

    def do_evaluate(self):
        self.pick([evaluate_round, lambda league: evaluate_match(league, self.fixture().id)])(self.league)

    def do_close_or_end(self):
        (close_round if open_round(self.league) else end_season)(self.league)

    def do_reopen(self):
        self.pick([reopen_round, lambda league: reopen_match(league, self.fixture().id)])(self.league)

    def do_award(self):
        award_result(self.league, self.fixture().id, self.pick([0, 3]), 1, "Protest")

    def do_charity(self):
        add_charity_match(self.league, self.club(), self.club())

    def do_errand(self):
        set_player_order(
            self.league, self.player().id, self.pick(["train", "sell", "listed", "listed"]), True
        )

    def do_market(self):
        lots = lots_on_offer(self.league)
        if not lots:
            list_new_player(
                self.league, f"Lot {self.random.random()}", "MS", 1, 7, at_once=self.pick([True, False])
            )
        elif self.random.random() < 0.8:
            place_bid(self.league, self.club(), self.pick(lots).number, self.pick([100, 900, 2000]))
        else:
            withdraw_lot(self.league, self.pick(lots).id)

    def do_move(self):
        if self.random.random() < 0.8:
            transfer_player(self.league, self.player().id, self.club(), self.pick([0, 300, 1500]))
        else:
            sell_player(self.league, self.player().id)

    def do_book(self):
        book(self.league, self.club(), self.pick(list(Account)), self.random.randint(-300, 300), "Whim")

    def do_edit(self):
        edit_player(
            self.league,
            self.player().id,
            {self.pick(["level", "banned", "injured", "discipline"]): self.pick(range(5))},
            "Why not",
        )

    def do_discover(self):
        discover_talent(self.league, self.club(), self.pick(list(Row)), f"Talent {self.random.random()}")

    def act(self):
        moves = [getattr(self, name) for name in dir(self) if name.startswith("do_")]
        self.pick([*moves, self.do_play, self.do_play, self.do_market, self.do_close_or_end])()


def assert_players_add_up(db):
    recorded = Counter()
    for event in db.exec(select(t.PlayerEvent).where(col(t.PlayerEvent.field).in_(COUNTERS))):
        recorded[event.player_id, event.field] += event.after - (event.before or 0)
    for player in db.exec(select(t.Player).where(t.Player.status != "unborn")):
        assert (player.status == "active") == (player.club_id is not None)
        for field in COUNTERS:
            assert getattr(player, field) == recorded[player.id, field] >= 0, (player.name, field)


def assert_matches_add_up(db):
    scored = Counter()
    for appearance in db.exec(select(t.Appearance)):
        scored[appearance.fixture_id, appearance.club_id] += appearance.goals
    for played in played_matches(db, db.exec(select(t.MatchRecord.fixture_id))):
        for side in Side:
            team = played.match.team(side)
            assert (
                played.match.forfeit or team.goals == scored[played.fixture.id, played.fixture.club(side).id]
            )
            out = {player.id for player in played.setup.team(side).squad if not player.available}
            assert not out & {fielded.player for fielded in team.players}


def assert_money_adds_up(db):
    for club in clubs(db):
        lines = [line for season in season_numbers(db) for line in ledger(db, club.id, season)]
        for account in Account:
            own = [line for line in lines if line.account == account]
            assert (
                balances(db, account)[club.id]
                == sum(line.amount for line in own)
                == (own[-1].balance if own else 0)
            )
    assert sum(db.exec(select(t.Booking.amount).where(t.Booking.cause == "transfer"))) == 0


def assert_closing_again_gives_the_same(league):
    with suppress(Refusal), league.rehearse() as db:
        reopen_round(db)
        assert closing_differences(db, close_round(db).id) == []


def test_random_actions_and_undos_keep_the_books_balanced(make_league):
    league = make_league(3, 3, **RULES)
    gm, states = RandomGm(league, SEED), [all_rows(league.path)]
    for step in range(MOST_STEPS):
        if step >= STEPS and step % 10 == 0 and len(season_numbers(league)) > 1:
            break
        if len(states) > 1 and gm.random.random() < 0.15:
            league.undo()
            states.pop()
            assert all_rows(league.path) == states[-1]
            continue
        closed, before = last_closed_round(league), last_step(league)
        try:
            gm.act()
        except Refusal:
            assert all_rows(league.path) == states[-1]
        if last_step(league) > before:
            states.append(all_rows(league.path))
        if (now := last_closed_round(league)) and now.id > (closed.id if closed else 0):
            assert_closing_again_gives_the_same(league)
        if step % 10 == 9:
            with league.read() as db:
                assert_players_add_up(db)
                assert_matches_add_up(db)
                assert_money_adds_up(db)
    assert check_league(league).faults == []
    assert len(season_numbers(league)) > 1


def last_step(league):
    with league.read() as db:
        return (
            db.connection()
            .exec_driver_sql("SELECT ifnull(max(id), 0) FROM undo_step WHERE NOT undone")
            .scalar()
        )
