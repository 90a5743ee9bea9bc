"""Counts bans and injuries down, and adds those from cards (D1, D2), hardness (D3) and doping tests (D4)."""

from collections import Counter

from engine.club.discipline import ban_for, ban_for_counted_card, card_points
from engine.club.doping import draw_for_testing
from engine.club.injuries import roll_injuries
from engine.match.record import Outcome, Play
from engine.match.setup import MatchKind, Side
from model import tables as t
from model.closing.context import ClosingContext, MatchSide
from model.closing.entered_values import EnteredValue
from model.clubs.causes import Cause
from model.matches.bans_served import serves_a_ban


def settle_bans_and_injuries(closing: ClosingContext) -> None:
    _count_down(closing)
    for match_side in closing.match_sides:
        if match_side.fixture.counts.cards:
            _cards(closing, match_side)
        if closing.rules.injuries == "automatic":
            _injuries(closing, match_side)
        if closing.rules.doping == "automatic":
            _doping_test(closing, match_side)
    for player_id, matches in closing.entered(EnteredValue.INJURY).items():
        closing.add(closing.players[player_id], "injured", matches, Cause.INJURY)
    for player_id, matches in closing.entered(EnteredValue.DOPING_BAN).items():
        closing.add(closing.players[player_id], "banned", matches, Cause.DOPING)


def _count_down(closing: ClosingContext) -> None:
    """Count down by the squads in the match records, so that a match does not serve a ban that was added
    after it.
    """
    recorded = {
        (match_side.fixture.id, match_side.side): match_side.team.squad for match_side in closing.match_sides
    }
    banned: Counter[int] = Counter()
    injured: Counter[int] = Counter()
    for fixture in closing.fixtures:
        if fixture.result and serves_a_ban(fixture.kind, fixture.result.source):
            for side in Side:
                for each in recorded.get((fixture.id, side)) or closing.squads[fixture.club(side).id]:
                    banned[each.id] += each.banned > 0
                    injured[each.id] += each.injured > 0
    for field, missed, cause in (("banned", +banned, Cause.SERVED), ("injured", +injured, Cause.HEALING)):
        for player_id, matches in missed.items():
            if player_id in closing.players:
                closing.add(closing.players[player_id], field, -matches, cause)


def _cards(closing: ClosingContext, match_side: MatchSide) -> None:
    for event in match_side.played.match.events:
        if event.play == Play.CARD and event.side == match_side.side and event.player in closing.players:
            player, red = closing.players[event.player], event.outcome != Outcome.YELLOW
            count = _count_yellow if closing.rules.yellow_bans else _add_points
            ban = count(closing, match_side, player, red)
            closing.add(player, "banned", ban, Cause.BAN, **match_side.event_columns)


def _add_points(closing: ClosingContext, match_side: MatchSide, player: t.Player, red: bool) -> int:
    """Add a card's discipline points, and return the ban that they bring (D1)."""
    before, points = player.discipline, card_points(not red, red, closing.rules)
    closing.add(player, "discipline", points, Cause.CARD, **match_side.event_columns)
    return ban_for(before, player.discipline, closing.rules)


def _count_yellow(closing: ClosingContext, match_side: MatchSide, player: t.Player, red: bool) -> int:
    """Count a yellow card, and return the ban that the card brings (O2). What is no cup counts as league."""
    in_cup = match_side.fixture.kind in (MatchKind.CUP, MatchKind.CUP_REPLAY)
    counter = "yellows_cup" if in_cup else "yellows_league"
    closing.add(player, counter, not red, Cause.YELLOW, **match_side.event_columns)
    return ban_for_counted_card(red, getattr(player, counter), closing.rules)


def _injuries(closing: ClosingContext, match_side: MatchSide) -> None:
    club, dice = closing.clubs[match_side.club_id], closing.dice_after(match_side)
    hardness = match_side.opposing_hardness
    for injury in roll_injuries(match_side.fielded, hardness, club.doctor, club.masseur, closing.rules, dice):
        player = closing.players.get(injury.player)
        if player and injury.matches:
            closing.add(
                player,
                "injured",
                injury.matches,
                Cause.INJURY,
                amount=injury.rolled,
                **match_side.event_columns,
            )
        elif player:
            closing.books.note(player, Cause.INJURY, amount=injury.rolled, **match_side.event_columns)


def _doping_test(closing: ClosingContext, match_side: MatchSide) -> None:
    tested = draw_for_testing(
        match_side.fielded, match_side.fixture.kind, closing.rules, closing.dice_after(match_side)
    )
    if tested:
        names = [player.name for player in match_side.team.squad if player.id in tested]
        closing.books.club_event(match_side.club_id, Cause.TESTED, names=names, fixture=match_side.fixture.id)
    for player_id in tested:
        if player_id in match_side.team.lineup.doped and player_id in closing.players:
            closing.add(
                closing.players[player_id],
                "banned",
                closing.rules.doping_ban,
                Cause.DOPING,
                **match_side.event_columns,
            )
