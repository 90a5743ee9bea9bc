"""Shows one side's line-up as it takes the field, and the repairs that the engine made to it."""

from collections.abc import Collection, Sequence

from PySide6.QtWidgets import QWidget

from engine.match.levels import is_in_position
from engine.match.record import Event, Fielded, Outcome, TeamRecord
from engine.match.setup import Team
from engine.players import Player
from gui.base.context import Context
from gui.shared.match.timeline import CARD_TONES
from gui.widgets.cards import Notice
from gui.widgets.labels import Badge, muted
from gui.widgets.layout import column
from gui.widgets.players import status_badges
from gui.widgets.table import Table
from gui.widgets.table_model import Column
from model.matches.change_text import points_text
from model.matches.text import outcome_name, repair_text, row_name
from resources.i18n import _, plural


class LineupView(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._squad: dict[int, Player] = {}
        self._badges: dict[int, list[Badge]] = {}  # The keys are player ids.
        columns: list[Column[Fielded]] = [
            Column(_("Row"), lambda f: str(f.row), tip=lambda f: row_name(f.row), align="centre"),
            Column(
                _("Player"),
                lambda f: self._squad[f.player].name,
                link=lambda f: ("player", f.player),
                badges=lambda f: self._badges[f.player],
                stretch=True,
            ),
            Column(_("player|Data"), lambda f: self._squad[f.player].data, tone=lambda f: "muted"),
            Column(
                _("level|Counts"),
                lambda f: f.level,
                tone=lambda f: "text" if is_in_position(self._squad[f.player], f.row) else "warning",
                explanation=_("His effective level in this row, without bonuses"),
            ),
        ]
        self.table = Table(context, columns, empty=_("Nobody can play."), fit=True)
        self.repairs, self.points = Notice(), muted()
        self.setLayout(column(self.repairs, self.table, self.points))

    def set(self, team: Team, record: TeamRecord, events: Sequence[Event], flagged: Collection[int]) -> None:
        self.table.set_rows([])  # Its rows may be of players who are not in this squad.
        self._squad = {player.id: player for player in team.squad}
        self._badges = {
            f.player: _badges(f.player, record, events) + status_badges(hoeness=f.player in flagged)
            for f in record.players
        }
        self.table.name = team.name
        self.table.setAccessibleName(team.name)
        self.table.set_rows(record.players)
        names = {player.id: player.name for player in team.squad}
        faults, notes = (
            "\n".join(repair_text(repair, names) for repair in record.repairs if repair.is_note == is_note)
            for is_note in (False, True)
        )
        self.repairs.set(faults, "warning")
        points = [
            f"{_('Hardness')}: {points_text(record.hardness)} · {_('Home advantage')}: {points_text(record.home)}",
            f"{_('Motivation')}: {points_text(record.motivation)}" if record.motivation else "",
            *(f"{bonus.label}: {bonus.row} {bonus.points:+}" for bonus in team.lineup.bonuses),
            notes,
        ]
        self.points.setText("\n".join(filter(None, points)))


def _badges(player: int, record: TeamRecord, events: Sequence[Event]) -> list[Badge]:
    own, badges = [event for event in events if event.player == player], []
    if player == record.captain:
        badges.append(Badge(_("captain|C"), "muted", _("Captain")))
    if player in record.specialists:
        place = record.specialists.index(player) + 1
        badges.append(Badge(str(place), "muted", _("Specialist no. {n}", n=place)))
    if goals := sum(event.outcome == Outcome.GOAL for event in own):
        badges.append(Badge(plural("{n} goal", "{n} goals", goals), "good"))
    for event in own:
        if event.outcome in CARD_TONES:
            badges.append(Badge(f"▮ {event.clock}′", CARD_TONES[event.outcome], outcome_name(event.outcome)))
    return badges
