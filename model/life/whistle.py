"""After the whistle: bans and injuries count down, and new ones are added for the next round (D1 to D4)."""

from collections import Counter

from engine.club.discipline import ban_for, card_points
from engine.club.doping import draw_for_testing
from engine.club.injuries import roll_injuries
from engine.match.record import Outcome, Play
from engine.match.setup import Side
from model.life.absences import serves_a_ban
from model.life.causes import Cause
from model.life.figures import Figure
from model.life.settlement import Outing, Settlement


def settle_whistle(s: Settlement) -> None:
    _count_down(s)
    for outing in s.outings:
        _cards(s, outing)
        if s.rules.injuries == "automatic":
            _injuries(s, outing)
        if s.rules.doping == "automatic":
            _doping_test(s, outing)
    for player_id, matches in s.entered(Figure.INJURY).items():
        s.add(s.players[player_id], "injured", matches, Cause.INJURY)
    for player_id, matches in s.entered(Figure.DOPING_BAN).items():
        s.add(s.players[player_id], "banned", matches, Cause.DOPING)


def _count_down(s: Settlement) -> None:
    """A record says who sat a match out, so a ban that the GM adds afterwards is not served by it."""
    recorded = {(outing.fixture.id, outing.side): outing.team.squad for outing in s.outings}
    banned: Counter[int] = Counter()
    injured: Counter[int] = Counter()
    for fixture in s.fixtures:
        if fixture.result and serves_a_ban(fixture.kind, fixture.result.source):
            for side in Side:
                for each in recorded.get((fixture.id, side)) or s.squads[fixture.club(side).id]:
                    banned[each.id] += each.banned > 0
                    injured[each.id] += each.injured > 0
    for field, missed, cause in (("banned", +banned, Cause.SERVED), ("injured", +injured, Cause.HEALING)):
        for player_id, matches in missed.items():
            if player_id in s.players:
                s.add(s.players[player_id], field, -matches, cause)


def _cards(s: Settlement, outing: Outing) -> None:
    for event in outing.played.match.events:
        if event.play == Play.CARD and event.side == outing.side and event.player in s.players:
            player, red = s.players[event.player], event.outcome != Outcome.YELLOW
            before = player.discipline
            s.add(player, "discipline", card_points(not red, red, s.rules), Cause.CARD, **outing.link)
            s.add(player, "banned", ban_for(before, player.discipline, s.rules), Cause.BAN, **outing.link)


def _injuries(s: Settlement, outing: Outing) -> None:
    club, dice = s.clubs[outing.club_id], s.dice_after(outing)
    hardness = outing.opposing_hardness
    for injury in roll_injuries(outing.fielded, hardness, club.doctor, club.masseur, s.rules, dice):
        player = s.players.get(injury.player)
        if player and injury.matches:
            s.add(player, "injured", injury.matches, Cause.INJURY, amount=injury.rolled, **outing.link)
        elif player:
            s.books.note(player, Cause.INJURY, amount=injury.rolled, **outing.link)


def _doping_test(s: Settlement, outing: Outing) -> None:
    tested = draw_for_testing(outing.fielded, outing.fixture.kind, s.rules, s.dice_after(outing))
    if tested:
        names = [player.name for player in outing.team.squad if player.id in tested]
        s.books.club_event(outing.club_id, Cause.TESTED, names=names, fixture=outing.fixture.id)
    for player_id in tested:
        if player_id in outing.team.lineup.doped and player_id in s.players:
            s.add(s.players[player_id], "banned", s.rules.doping_ban, Cause.DOPING, **outing.link)
