"""The table of a match's events in order of time."""

from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from engine.match.record import Event, Match, Outcome
from engine.match.setup import MatchSetup, Side
from gui.base.context import Context
from gui.shared.match.scoreboard import SIDE_TONES
from gui.shared.match.time_strip import TimeStrip
from gui.widgets.labels import Badge
from gui.widgets.layout import column
from gui.widgets.table import Table
from gui.widgets.table_model import Column
from gui.widgets.theme import Tone
from model.matches.text import event_text, player_names
from resources.i18n import _

CARD_TONES: dict[Outcome, Tone] = {
    Outcome.YELLOW: "warning",
    Outcome.RED: "danger",
    Outcome.SECOND_YELLOW: "danger",
}


class TimelineEntry(NamedTuple):
    event: Event
    club: str
    text: str
    score: str  # The score after a goal. It is empty for any other event.


def _tone(line: TimelineEntry) -> Tone:
    return "text" if line.score else CARD_TONES.get(line.event.outcome, "muted")


class Timeline(QWidget):
    """With `narrow`, there is no club column, and only the colour at a line's edge tells the club."""

    def __init__(self, context: Context, *, narrow: bool = False) -> None:
        super().__init__()
        columns: list[Column[TimelineEntry]] = [
            Column(_("Min."), lambda line: line.event.clock, align="right"),
            Column(_("Club"), lambda line: line.club, tone=lambda line: SIDE_TONES[line.event.side]),
            Column(
                _("match|Event"),
                lambda line: line.text,
                link=lambda line: ("player", line.event.player),
                badges=lambda line: [Badge(line.score, SIDE_TONES[line.event.side])] if line.score else [],
                tone=_tone,
                tip=lambda line: f"{line.club}: {line.text}",
                stretch=True,
            ),
        ]
        self.strip = TimeStrip()
        self.table = Table(
            context,
            columns[::2] if narrow else columns,
            name=_("Timeline"),
            empty=_("Nothing has happened yet.") if narrow else _("Neither side had a chance."),
            stripe=lambda line: SIDE_TONES[line.event.side],
            sortable=False,
        )
        self.setLayout(column(self.strip, self.table, spacing=4))

    def set(self, setup: MatchSetup, match: Match) -> None:
        names, goals, lines = player_names(setup), dict.fromkeys(Side, 0), []
        for event in match.events:
            scored = event.outcome == Outcome.GOAL
            goals[event.side] += scored
            score = f"{goals[Side.HOME]}:{goals[Side.AWAY]}" if scored else ""
            lines.append(TimelineEntry(event, setup.team(event.side).name, event_text(event, names), score))
        self.table.set_rows(lines)
        self.strip.set(match)
