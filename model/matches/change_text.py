"""Describes what changed when a match was evaluated again."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from engine.match.record import Match, RowValueStep, TeamRecord
from engine.match.setup import MatchSetup, Side
from engine.players import Row
from model.matches.text import Names, event_text, hoeness_text, name_of, player_names, result_text, row_name
from resources.i18n import _


class MatchDifference(NamedTuple):
    club: str  # This is empty for a difference in the match as a whole.
    topic: str
    before: str
    after: str


def points_text(points: Mapping[Row, int]) -> str:
    """Return points by row as text, such as `T 2, M 3`."""
    return ", ".join(f"{row} {points[row]}" for row in Row if row in points) or "–"


def match_differences(
    before: tuple[MatchSetup, Match], after: tuple[MatchSetup, Match]
) -> list[MatchDifference]:
    """List the differences: first the result, then the line-ups, then the events that were removed or added."""
    (old_setup, old), (setup, new) = before, after
    names = player_names(old_setup) | player_names(setup)
    found = [MatchDifference("", _("Result"), result_text(old), result_text(new))]
    for side in Side:
        found += _row_differences(setup.team(side).name, old.team(side), new.team(side), names)
        was, now = _team_facts(old.team(side), names), _team_facts(new.team(side), names)
        found += (MatchDifference(setup.team(side).name, topic, was[topic], now[topic]) for topic in now)
    found += _event_differences(old, new, setup, names)
    found.append(MatchDifference("", _("Hoeneß rule"), _hoeness(old, names), _hoeness(new, names)))
    return [difference for difference in found if difference.before != difference.after]


def _row_differences(club: str, old: TeamRecord, new: TeamRecord, names: Names) -> Iterator[MatchDifference]:
    """Yield, for each row, the players who left it and those who came into it."""
    for row in Row:
        was, now = ({fielded.player for fielded in team.in_row(row)} for team in (old, new))
        left, came = (
            ", ".join(sorted(names[player] for player in ids)) or "–" for ids in (was - now, now - was)
        )
        yield MatchDifference(club, row_name(row), left, came)


def _team_facts(team: TeamRecord, names: Names) -> dict[str, str]:
    return {
        _("Hardness"): points_text(team.hardness),
        _("Home advantage"): points_text(team.home),
        _("Other bonuses"): points_text(team.bonuses),
        _("Captain"): name_of(team.captain, names),
        _("Specialists"): ", ".join(names[player] for player in team.specialists),
        _("Row values"): points_text(team.values_after(RowValueStep.CARDS)),
        _("Chances"): points_text(team.chances),
    }


def _event_differences(old: Match, new: Match, setup: MatchSetup, names: Names) -> Iterator[MatchDifference]:
    gone, come = Counter(old.events) - Counter(new.events), Counter(new.events) - Counter(old.events)
    for moment in sorted({(e.minute, e.stoppage, e.side, e.clock) for e in gone + come}):
        was, now = (
            "; ".join(event_text(e, names) for e in events.elements() if (e.side, e.clock) == moment[2:])
            or "–"
            for events in (gone, come)
        )
        yield MatchDifference(setup.team(moment[2]).name, _("Minute {minute}", minute=moment[3]), was, now)


def _hoeness(match: Match, names: Names) -> str:
    return hoeness_text(match.shootout.hoeness, names) if match.shootout and match.shootout.hoeness else "–"
