"""Shows one side's line-up as it takes the field, and the repairs that the engine made to it."""

from collections import Counter
from collections.abc import Collection, Sequence

from PySide6.QtWidgets import QWidget

from engine.match.levels import is_in_position
from engine.match.record import Event, Fielded, Outcome, TeamRecord
from engine.match.setup import Team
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
    def __init__(
        self,
        context: Context,
        team: Team,
        record: TeamRecord,
        events: Sequence[Event],
        flagged: Collection[int],
    ) -> None:
        super().__init__()
        self._record, self._events, self._flagged = record, events, flagged
        self._goals = Counter(event.player for event in events if event.outcome == Outcome.GOAL)
        squad = {player.id: player for player in team.squad}
        columns: list[Column[Fielded]] = [
            Column(_("Row"), lambda f: str(f.row), tip=lambda f: row_name(f.row), align="centre"),
            Column(
                _("Player"),
                lambda f: squad[f.player].name,
                link=lambda f: ("player", f.player),
                badges=self._badges,
                stretch=True,
            ),
            Column(_("player|Data"), lambda f: squad[f.player].data, tone=lambda f: "muted"),
            Column(
                _("level|Counts"),
                lambda f: f.level,
                tone=lambda f: "text" if is_in_position(squad[f.player], f.row) else "warning",
                explanation=_("His effective level in this row, without bonuses"),
            ),
        ]
        self.table = Table(context, columns, name=team.name, empty=_("Nobody can play."), fit=True)
        self.table.set_rows(record.players)
        names = {player.id: player.name for player in team.squad}
        faults, notes = (
            "\n".join(repair_text(repair, names) for repair in record.repairs if repair.is_note == is_note)
            for is_note in (False, True)
        )
        self.repairs = Notice(faults, "warning")
        points = [
            f"{_('Hardness')}: {points_text(record.hardness)} · {_('Home advantage')}: {points_text(record.home)}",
            f"{_('Motivation')}: {points_text(record.motivation)}" if record.motivation else "",
            *(f"{bonus.label}: {bonus.row} {bonus.points:+}" for bonus in team.lineup.bonuses),
            notes,
        ]
        self.setLayout(column(self.repairs, self.table, muted("\n".join(filter(None, points)))))

    def _badges(self, fielded: Fielded) -> list[Badge]:
        player, badges = fielded.player, []
        if player == self._record.captain:
            badges.append(Badge(_("captain|C"), "muted", _("Captain")))
        if player in self._record.specialists:
            place = self._record.specialists.index(player) + 1
            badges.append(Badge(str(place), "muted", _("Specialist no. {n}", n=place)))
        if goals := self._goals[player]:
            badges.append(Badge(plural("{n} goal", "{n} goals", goals), "good"))
        for event in self._events:
            if event.player == player and event.outcome in CARD_TONES:
                badges.append(
                    Badge(f"▮ {event.clock}′", CARD_TONES[event.outcome], outcome_name(event.outcome))
                )
        return badges + status_badges(hoeness=player in self._flagged)
