"""After the whistle: bans and injuries count down, and new ones are added for the next round (D1 to D4)."""

from collections import Counter

from engine.club.discipline import ban_for, card_points
from engine.club.doping import draw_for_testing
from engine.club.injuries import roll_injuries
from engine.match.record import Outcome, Play
from engine.match.setup import Side
from model.closing.context import ClosingContext, MatchSide
from model.closing.entered_values import EnteredValue
from model.clubs.causes import Cause
from model.matches.bans_served import serves_a_ban


def settle_whistle(closing: ClosingContext) -> None:
    _count_down(closing)
    for outing in closing.outings:
        _cards(closing, outing)
        if closing.rules.injuries == "automatic":
            _injuries(closing, outing)
        if closing.rules.doping == "automatic":
            _doping_test(closing, outing)
    for player_id, matches in closing.entered(EnteredValue.INJURY).items():
        closing.add(closing.players[player_id], "injured", matches, Cause.INJURY)
    for player_id, matches in closing.entered(EnteredValue.DOPING_BAN).items():
        closing.add(closing.players[player_id], "banned", matches, Cause.DOPING)


def _count_down(closing: ClosingContext) -> None:
    """A record says who sat a match out, so a ban that the GM adds afterwards is not served by it."""
    recorded = {(outing.fixture.id, outing.side): outing.team.squad for outing in closing.outings}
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


def _cards(closing: ClosingContext, outing: MatchSide) -> None:
    for event in outing.played.match.events:
        if event.play == Play.CARD and event.side == outing.side and event.player in closing.players:
            player, red = closing.players[event.player], event.outcome != Outcome.YELLOW
            before = player.discipline
            closing.add(
                player, "discipline", card_points(not red, red, closing.rules), Cause.CARD, **outing.link
            )
            closing.add(
                player, "banned", ban_for(before, player.discipline, closing.rules), Cause.BAN, **outing.link
            )


def _injuries(closing: ClosingContext, outing: MatchSide) -> None:
    club, dice = closing.clubs[outing.club_id], closing.dice_after(outing)
    hardness = outing.opposing_hardness
    for injury in roll_injuries(outing.fielded, hardness, club.doctor, club.masseur, closing.rules, dice):
        player = closing.players.get(injury.player)
        if player and injury.matches:
            closing.add(player, "injured", injury.matches, Cause.INJURY, amount=injury.rolled, **outing.link)
        elif player:
            closing.books.note(player, Cause.INJURY, amount=injury.rolled, **outing.link)


def _doping_test(closing: ClosingContext, outing: MatchSide) -> None:
    tested = draw_for_testing(outing.fielded, outing.fixture.kind, closing.rules, closing.dice_after(outing))
    if tested:
        names = [player.name for player in outing.team.squad if player.id in tested]
        closing.books.club_event(outing.club_id, Cause.TESTED, names=names, fixture=outing.fixture.id)
    for player_id in tested:
        if player_id in outing.team.lineup.doped and player_id in closing.players:
            closing.add(
                closing.players[player_id], "banned", closing.rules.doping_ban, Cause.DOPING, **outing.link
            )
