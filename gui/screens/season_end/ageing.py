"""The third step of a season's end, which shows how each player ages and who retires."""

from collections.abc import Sequence

from PySide6.QtWidgets import QCheckBox, QWidget

from gui.base.context import Context
from gui.widgets.cards import Notice
from gui.widgets.labels import Badge
from gui.widgets.layout import column
from gui.widgets.players import player_column
from gui.widgets.table import Table
from gui.widgets.table_model import Column
from gui.widgets.table_panel import TablePanel
from model.rounds.previews import Ageing
from resources.i18n import _


class AgeingStep(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._players: Sequence[Ageing] = ()
        columns: list[Column[Ageing]] = [
            Column(_("Club"), lambda each: each.club, link=lambda each: ("club", each.club_id), stretch=True),
            player_column(lambda each: each.after),
            Column(
                _("This season"),
                lambda each: each.before.level,
                text=lambda each: each.before.data,
                align="left",
            ),
            Column(
                _("Next season"),
                lambda each: each.after.level,
                text=lambda each: "" if each.retires else each.after.data,
                badges=lambda each: [Badge(_("retires"), "warning")] * each.retires,
                align="left",
            ),
        ]
        self.table = Table(
            context, columns, name=_("Ageing"), key=lambda each: each.before.id, empty=_("Nobody retires.")
        )
        self.retiring_only = QCheckBox()
        note = Notice(_("Discipline points are cleared and injuries heal. Open bans carry over."))
        self.setLayout(column(note, TablePanel(self.table, self.retiring_only)))
        self.retiring_only.toggled.connect(lambda: self.set_players(self._players))

    def set_players(self, players: Sequence[Ageing]) -> None:
        self._players = players
        retiring = [each for each in players if each.retires]
        self.retiring_only.setText(_("Only those who retire ({n})", n=len(retiring)))
        self.table.set_rows(retiring if self.retiring_only.isChecked() else players)
