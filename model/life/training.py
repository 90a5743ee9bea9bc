"""Spending last round's WP, and earning the next round's (E3)."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace

from engine.club.training import Training, half_wp_for_result, train
from engine.rules import Rules
from model import tables as t
from model.books import Account
from model.checks import HIGHEST_LEVEL
from model.life.causes import Cause, Reason
from model.life.figures import Figure
from model.life.settlement import Settlement
from model.orders.order import Order
from model.squads import as_player


def club_training(
    squad: Sequence[t.Player], order: Order, half_wp: int, rules: Rules, played_in: Collection[int] = ()
) -> Training:
    """For a forecast, `played_in` names the talents who will have their first level by then."""
    trained = {row.id: row.trained for row in squad}
    leaving = () if rules.money == "off" else order.sell or ()
    players = [
        replace(each, level=rules.talent_level) if each.id in played_in else each
        for each in map(as_player, squad)
    ]
    return train(players, order.train or (), half_wp, trained, rules, leaving)


def settle_training(s: Settlement) -> None:
    if s.rules.training == "automatic":
        _spend(s)
        _earn(s)
        return
    reason = Reason.SWITCHED_OFF if s.rules.training == "off" else Reason.ENTERED_BY_GM
    entered = s.entered(Figure.LEVELS)
    for club_id, order in s.orders():
        for player_id in order.train or ():
            if player_id not in entered:
                s.refuse(club_id, "train", s.name_of(player_id), reason)
    for player_id, levels in entered.items():
        player = s.players[player_id]
        s.add(player, "level", min(levels, HIGHEST_LEVEL - player.level), Cause.TRAINING)
        s.add(player, "trained", max(levels, 0), Cause.TALLY)
    for club_id, halves in s.entered(Figure.HALF_WP).items():
        s.books.book(club_id, Account.HALF_WP, halves, Cause.ENTERED)


def _spend(s: Settlement) -> None:
    held = s.balances(Account.HALF_WP)
    for club_id, order in s.orders():
        training = club_training(s.squads[club_id], order, held[club_id], s.rules)
        for session in training.sessions:
            player = s.players[session.player]
            s.add(player, "level", 1, Cause.TRAINING, amount=session.half_wp)
            s.add(player, "trained", 1, Cause.TALLY)
            s.books.book(club_id, Account.HALF_WP, -session.half_wp, Cause.TRAINING, player_id=player.id)
        for player_id, obstacle in training.refused:
            s.refuse(club_id, "train", s.name_of(player_id), obstacle)
        s.books.book(club_id, Account.HALF_WP, -training.lapsed_half_wp, Cause.LAPSED)


def _earn(s: Settlement) -> None:
    earned: Counter[int] = Counter()
    for fixture in s.fixtures:
        if result := fixture.result:
            home, away = result.home_goals, result.away_goals
            earned[fixture.home.id] += half_wp_for_result(fixture.kind, home, away, s.rules)
            earned[fixture.away.id] += half_wp_for_result(fixture.kind, away, home, s.rules)
    for club_id in s.clubs:
        if not s.round.closing:
            s.books.book(club_id, Account.HALF_WP, 2 * s.rules.wp_per_round, Cause.BASIC_WP)
        s.books.book(club_id, Account.HALF_WP, earned[club_id], Cause.RESULTS)
