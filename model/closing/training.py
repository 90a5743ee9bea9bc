"""Spends the training points (WP) of the last round, and books those for the next (E3)."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace

from engine.club.ageing import level_after_appearances
from engine.club.training import Training, basic_half_wp, half_wp_for_result, train
from engine.rules import Rules
from model import tables as t
from model.closing.context import ClosingContext
from model.closing.entered_values import EnteredValue
from model.clubs.books import Account
from model.clubs.causes import Cause, Reason
from model.clubs.squads import as_player
from model.orders.kinds import SALES, TRAIN
from model.orders.order import Order
from model.store.validation import HIGHEST_LEVEL


def club_training(
    squad: Sequence[t.Player], order: Order, half_wp: int, rules: Rules, played_in: Collection[int] = ()
) -> Training:
    """Work out a club's training.

    For a forecast, `played_in` names the talents who will have their first level by then.
    """
    trained = {row.id: row.trained for row in squad}
    given = order.given_kinds()
    leaving = [player for kind in SALES if kind.is_on(rules) for player in given.get(kind, ())]
    players = [
        replace(each, level=rules.talent_level) if each.id in played_in else each
        for each in map(as_player, squad)
    ]
    saved_wp = rules.saved_wp_limit if order.save_wp else 0
    return train(players, order.train or (), half_wp, trained, rules, leaving, saved_wp)


def settle_wear(closing: ClosingContext) -> None:
    """Take off the levels that special players lose with each appearance (O1)."""
    sides = (match_side for match_side in closing.match_sides if match_side.fixture.counts.appearances)
    for player_id, matches in Counter(each for match_side in sides for each in match_side.fielded).items():
        if (row := closing.players.get(player_id)) and row.appearance_loss:
            closing.change(row, "level", level_after_appearances(as_player(row), matches), Cause.WORN)


def settle_training(closing: ClosingContext) -> None:
    if closing.rules.training == "automatic":
        _spend(closing)
        _earn(closing)
        return
    entered = closing.entered(EnteredValue.LEVELS)
    for club_id, order in closing.orders():
        for player_id in order.train or ():
            if player_id not in entered:
                closing.refuse(club_id, TRAIN, closing.name_of(player_id), Reason.ENTERED_BY_GM)
    for player_id, levels in entered.items():
        player = closing.players[player_id]
        closing.add(player, "level", min(levels, HIGHEST_LEVEL - player.level), Cause.TRAINING)
        closing.add(player, "trained", max(levels, 0), Cause.TALLY)
    for club_id, halves in closing.entered(EnteredValue.HALF_WP).items():
        closing.books.book(club_id, Account.HALF_WP, halves, Cause.ENTERED)


def _spend(closing: ClosingContext) -> None:
    held = closing.balances(Account.HALF_WP)
    for club_id, order in closing.orders():
        training = club_training(closing.squads[club_id], order, held[club_id], closing.rules)
        for session in training.sessions:
            player = closing.players[session.player]
            closing.add(player, "level", 1, Cause.TRAINING, amount=session.half_wp)
            closing.add(player, "trained", 1, Cause.TALLY)
            closing.books.book(
                club_id, Account.HALF_WP, -session.half_wp, Cause.TRAINING, player_id=player.id
            )
        for player_id, obstacle in training.refused:
            closing.refuse(club_id, TRAIN, closing.name_of(player_id), obstacle)
        closing.books.book(club_id, Account.HALF_WP, -training.lapsed_half_wp, Cause.LAPSED)


def _earn(closing: ClosingContext) -> None:
    earned: Counter[int] = Counter()
    for fixture in closing.fixtures:
        if (result := fixture.result) and fixture.counts.wp:
            home, away = result.home_goals, result.away_goals
            earned[fixture.home.id] += half_wp_for_result(fixture.kind, home, away, closing.rules)
            earned[fixture.away.id] += half_wp_for_result(fixture.kind, away, home, closing.rules)
    for club_id in closing.clubs:
        if not closing.round.closing:
            closing.books.book(club_id, Account.HALF_WP, basic_half_wp(closing.rules), Cause.BASIC_WP)
        closing.books.book(club_id, Account.HALF_WP, earned[club_id], Cause.RESULTS)
