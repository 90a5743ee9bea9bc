"""The scoreboard of a match: the two clubs, the score and the scorers."""

from collections import defaultdict
from collections.abc import Sequence

from PySide6.QtCore import Qt

from engine.match.record import Event, Outcome
from engine.match.setup import Side
from gui.base.context import Context
from gui.widgets.cards import Card
from gui.widgets.crests import CrestLabel
from gui.widgets.labels import label, muted
from gui.widgets.layout import column, row
from gui.widgets.links import LinkLabel
from gui.widgets.theme import Tone, colours
from model.clubs.crests import club_crests
from model.competitions.fixtures import FixtureView
from model.matches.text import Names, name_of

SIDE_TONES: dict[Side, Tone] = {Side.HOME: "accent", Side.AWAY: "info"}


def scorers_text(events: Sequence[Event], side: Side, names: Names) -> str:
    """List one side's scorers with their minutes, such as `Maier 12′ 90+3′, Roth 55′`."""
    minutes = defaultdict(list)
    for event in events:
        if event.side == side and event.outcome == Outcome.GOAL:
            minutes[event.player].append(f"{event.clock}′")
    return ", ".join(" ".join([name_of(player, names), *clocks]) for player, clocks in minutes.items())


class Scoreboard(Card):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.body.setContentsMargins(16, 8, 16, 9)
        self.score, self.detail = label(role="figure"), label(tone="muted")
        self.clubs = {side: LinkLabel(context) for side in Side}
        self._context, self.crests = context, {side: CrestLabel(40) for side in Side}
        self.scorers = {side: muted() for side in Side}
        for side, name in self.clubs.items():
            size, colour = 1.25 * self.font().pointSizeF(), colours().tone(SIDE_TONES[side]).name()
            name.setStyleSheet(f"QLabel {{ font-size: {size}pt; font-weight: 600; color: {colour}; }}")
        for line in (self.score, self.detail):
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.scorers[Side.HOME].setAlignment(Qt.AlignmentFlag.AlignRight)
        self.scorers[Side.AWAY].setAlignment(Qt.AlignmentFlag.AlignLeft)
        self.score.setMinimumWidth(130)
        parts = row(spacing=18)
        parts.addLayout(column(row(None, self.clubs[Side.HOME]), self.scorers[Side.HOME], spacing=2), 1)
        parts.addWidget(self.crests[Side.HOME])
        parts.addLayout(column(self.score, self.detail, spacing=0))
        parts.addWidget(self.crests[Side.AWAY])
        parts.addLayout(column(row(self.clubs[Side.AWAY], None), self.scorers[Side.AWAY], spacing=2), 1)
        self.add(parts)

    def set(
        self,
        fixture: FixtureView,
        score: tuple[int, int] | None,
        detail: str,
        events: Sequence[Event] = (),
        names: Names | None = None,
    ) -> None:
        self.score.setText("{} : {}".format(*score or ("–", "–")))
        self.detail.setText(detail)
        crests = club_crests(self._context.league)
        for side in Side:
            self.crests[side].show_crest(crests[fixture.club(side).id])
            self.clubs[side].set(fixture.club(side).name, ("club", fixture.club(side).id))
            self.scorers[side].setText(scorers_text(events, side, names or {}))
