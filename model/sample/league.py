"""Plays the sample league through the same actions that a GM uses."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from sqlmodel import Session

from engine.rules import Rules
from model.clubs.clubs import club_keys, clubs
from model.clubs.new_players import name_inventor, names_in_league
from model.clubs.squads import add_player, squads
from model.competitions.definitions import save_competition
from model.competitions.templates import super_cup
from model.inbox.actions import receive
from model.inbox.mail_message import Mail
from model.league.calendar import open_round, require_open_round, season_rounds, season_row
from model.league.rule_sets import load_rules
from model.league.settings import current_rules, league_dice, start_league
from model.orders.format import print_order
from model.orders.name_matching import labels
from model.orders.store import store_order
from model.rounds.close import play_round
from model.rounds.season_end import end_season
from model.sample.clubs import CLASSIC_SHAPE, found_clubs
from model.sample.lots import offer_lots
from model.sample.managers import club_situations, sample_orders
from model.sample.press import PRESS_BEFORE_THE_ROUND, add_editorial_and_press
from model.sample.trial_season import begin_or_end_trial, finish_trial, veto_a_deal
from model.store.league_file import League, Progress, league_of, no_progress
from resources.i18n import _, in_language

MISSING_ORDER_PERCENT = 3  # This share of the orders in played rounds never arrives.


def write_sample(
    path: Path,
    *,
    seasons: int = 0,
    rounds: int = 3,
    language: str = "de",
    seed: int | None = None,
    sizes: Sequence[int] = CLASSIC_SHAPE,
    rules: Rules | None = None,
    cup: bool = True,
    orders_in: bool = True,
    progress: Progress = no_progress,
    finish: Callable[[League], object] | None = None,
) -> None:
    """Write a sample league that has played `seasons` whole seasons and then `rounds` rounds.

    The next round is open and, with `orders_in`, has its orders in the inbox. `finish` is called last, and if it
    fails, no file is left.
    """
    with League.creating(path) as db:
        with in_language(language):
            rules = rules or load_rules("hyper-united")
            start_league(db, _("Sample league"), rules, language=language, seed=seed, has_cup=cup)
            found_clubs(db, sizes)
            if cup and tuple(sizes) == CLASSIC_SHAPE:
                save_competition(db, super_cup(), this_season=False)
        expected, done = seasons * (len(season_rounds(db)) + 1) + rounds + 1, 0
        while (whole_seasons := season_row(db).number <= seasons) or rounds:
            progress(min(done, expected), expected)
            play_sample_round(db)
            done, rounds = done + 1, rounds - (not whole_seasons)
            if open_round(db) is None:
                start_next_season(db)
        with in_language(language):
            if tuple(sizes) == CLASSIC_SHAPE:
                add_editorial_and_press(db)
            if orders_in:
                mail_sample_orders(db)
        if finish:
            finish(league_of(db))


def start_next_season(db: Session) -> None:
    """End the season, and add weak players to each club that then lacks a keeper or enough field players."""
    finish_trial(db)
    end_season(db)
    begin_or_end_trial(db)
    wanted, keys, season = current_rules(db).team_size, club_keys(db), season_row(db).number
    for club_id, players in squads(db).items():
        dice = league_dice(db, "sample", season, keys[club_id])
        keepers = sum(player.rows == "T" for player in players)
        if missing := max(wanted - 1 - (len(players) - keepers), 0) + (not keepers):
            own = (player.name for player in players)
            for place, name in enumerate(name_inventor(db).names(dice, missing, own, names_in_league(db))):
                rows = dice.pick(name, "VMS") if keepers or place else "T"
                add_player(db, club_id, name, rows, age=3, level=3)


def play_sample_round(db: Session) -> None:
    now, situations = require_open_round(db), club_situations(db)
    if current_rules(db).money == "automatic" and situations and not now.closing:
        offer_lots(db, situations)
    dice, keys = league_dice(db, "sample", now.season, now.number), club_keys(db)
    for club_id, order in sample_orders(db, situations).items():
        if not dice.percent(f"forgot/{keys[club_id]}", MISSING_ORDER_PERCENT):
            store_order(db, now.id, club_id, order)
    veto_a_deal(db)
    play_round(db)


def mail_sample_orders(db: Session) -> None:
    now, players, by_id = require_open_round(db), squads(db), {club.id: club for club in clubs(db)}
    mails = []
    for place, (club_id, order) in enumerate(sample_orders(db).items()):
        club = by_id[club_id]
        if place % 12 == 4:
            order = replace(order, press=_(PRESS_BEFORE_THE_ROUND[place // 12]))
        text = print_order(order, club.name, now.number, labels(players[club_id]))
        subject = _("Order for round {n}", n=now.number)
        mails.append(Mail(club.name, text, club.manager.email, club.manager.name, subject))
    receive(db, mails)
