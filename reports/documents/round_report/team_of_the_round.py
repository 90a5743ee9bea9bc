"""The team of the round.

Line-ups are secret, so the team normally has no positions, and only players whom the report names anyway. Its
keeper is given by his club. An open league gets a whole team by rows. Amateurs are never in it.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from engine.amateurs import is_amateur_player
from engine.match.record import Outcome, Play
from engine.match.setup import Side
from engine.players import Row
from model.matches.records import PlayedMatch
from model.matches.text import player_names
from model.names import fold
from reports.document import ReportColumn, ReportTable, table
from reports.stories.moments import SENT_OFF, deciding_goals, moments
from resources.i18n import _, plural

FORMATION = {Row.T: 1, Row.A: 1, Row.V: 3, Row.M: 3, Row.S: 3}
FIELD_PLAYERS = 10
_POINTS = {"goals": 3, "winners": 2, "corners": 1, "saves": 1, "clean_sheets": 3, "conceded": -2}


@dataclass(slots=True)
class RoundPerformance:
    name: str
    club: str
    row: Row
    feats: Counter[str] = field(default_factory=Counter)
    sent_off: bool = False

    @property
    def points(self) -> int:
        return sum(_POINTS[feat] * count for feat, count in self.feats.items())


def _performances(matches: Iterable[PlayedMatch], open_league: bool) -> list[RoundPerformance]:
    everybody: dict[int, RoundPerformance] = {}
    for played in matches:
        found: dict[int | None, RoundPerformance] = {}
        match, names = played.match, player_names(played.setup)
        for side in Side:
            conceded = match.team(side.other).goals
            saves = sum(event.side != side and event.outcome == Outcome.SAVED for event in match.events)
            for fielded in match.team(side).players:
                new = RoundPerformance(names[fielded.player], played.fixture.club(side).name, fielded.row)
                # Whether a club changed its keeper is secret too, so there all its keepers count as one.
                as_one = fielded.row == Row.T and not open_league
                key = -played.fixture.club(side).id if as_one else fielded.player
                own = new if is_amateur_player(fielded.player) else everybody.setdefault(key, new)
                found[fielded.player] = own
                if fielded.row == Row.T:
                    own.feats.update(saves=saves, conceded=conceded)
                if fielded.row == Row.T or (open_league and fielded.row in (Row.A, Row.V)):
                    own.feats["clean_sheets"] += not conceded
        for event in match.events:
            if event.player is not None and event.outcome in SENT_OFF:
                found[event.player].sent_off = True
            elif event.player is not None and event.outcome == Outcome.GOAL:
                found[event.player].feats["goals"] += 1
                if event.play == Play.CORNER and event.taker not in (None, event.player) and open_league:
                    found[event.taker].feats["corners"] += 1
        if match.home.goals != match.away.goals:
            for goal in deciding_goals(moments(match))[-1:]:
                found[goal.event.player].feats["winners"] += 1
    good = [each for each in everybody.values() if each.points > 0 and not each.sent_off]
    return sorted(good, key=lambda each: (-each.points, fold(each.club), fold(each.name)))


def _reasons(feats: Counter[str]) -> str:
    texts = {
        "goals": plural("{n} goal", "{n} goals", feats["goals"]),
        "corners": plural("{n} assist", "{n} assists", feats["corners"]),
        "saves": plural("{n} save", "{n} saves", feats["saves"]),
        "clean_sheets": plural("{n} clean sheet", "{n} clean sheets", feats["clean_sheets"]),
    }
    if feats["winners"]:
        winners = plural("{n} winner", "{n} winners", feats["winners"])
        texts["goals"] += f" ({winners})"
    return ", ".join(text for feat, text in texts.items() if feats[feat])


def team_of_the_round(matches: Iterable[PlayedMatch], open_league: bool) -> Iterator[ReportTable]:
    ranked = _performances((played for played in matches if not played.match.forfeit), open_league)
    columns = [ReportColumn(_("Player"), strong=True), ReportColumn(_("Club")), ReportColumn(grow=True)]
    rows: list[tuple[str, ...]] = []
    if open_league:
        team = [p for row, size in FORMATION.items() for p in [p for p in ranked if p.row == row][:size]]
        rows = [(p.row.value, p.name, p.club, _reasons(p.feats)) for p in team]
        columns, note = [ReportColumn(), *columns], ""
    else:
        keepers = [p for p in ranked if p.row == Row.T]
        rows += [(_("team|The keeper"), p.club, _reasons(p.feats)) for p in keepers[:1]]
        rows += [(p.name, p.club, _reasons(p.feats)) for p in ranked if p.row != Row.T][:FIELD_PLAYERS]
        note = _("Line-ups are not public, so the team has no positions and its keeper has no name.")
    if rows:
        yield table(columns, rows, _("Team of the round"), note)
