"""The editor for one line-up: the pitch, the captain and specialists, the faults, the squad and the bonuses."""

from PySide6.QtCore import QPoint, QSize, Qt, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from engine.players import Row
from gui.base.context import Context
from gui.shared.lineup_editor import edits
from gui.shared.lineup_editor.bonuses import BonusPanel
from gui.shared.lineup_editor.captain_and_specialists import CaptainAndSpecialists
from gui.shared.lineup_editor.edited_lineup import EditedLineup
from gui.shared.lineup_editor.messages import findings
from gui.shared.lineup_editor.pitch import Pitch
from gui.shared.lineup_editor.player_menu import player_menu
from gui.shared.lineup_editor.squad_table import SquadTable
from gui.widgets.buttons import button
from gui.widgets.icons import icon
from gui.widgets.labels import ElidedLabel
from gui.widgets.layout import boxed, column, row
from gui.widgets.theme import colours
from resources.i18n import _


class LineupEditor(QWidget):
    """The editor stores nothing itself. Each edit emits `edited` with the resulting line-up."""

    edited = Signal(object)

    def __init__(self, context: Context, *, with_squad: bool = True) -> None:
        """Without the squad and the bonuses, the editor is narrow enough to stand beside a mail."""
        super().__init__()
        self._context = context
        self._edited_lineup: EditedLineup | None = None
        self.pitch = Pitch(self.edited_lineup)
        self.team_roles = CaptainAndSpecialists(self.edited_lineup)
        self.findings = QListWidget()
        self.findings.setObjectName("findings")
        self.findings.setAccessibleName(_("Faults and repairs"))
        self.findings.setWordWrap(True)
        self.findings.setIconSize(QSize(14, 14))
        self.findings.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.findings.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        line = self.fontMetrics().height() + 6
        self.findings.setMinimumHeight(2 * line + 4)
        self.findings.setMaximumHeight(4 * line + 8)
        self.squad_table = SquadTable(context, self.edited_lineup)
        self.bonuses = BonusPanel(self.edited_lineup)
        self.repair_button = button(_("Make the repairs"), self._repair, icon="check")
        keys = _(
            "Type a name, Enter · ← → whom he replaces · Del: off (Ctrl: row, Ctrl+Shift: all) · Space: list"
        )
        self.hint = ElidedLabel(keys, "small", "muted")
        left = column(spacing=6)
        left.addWidget(self.pitch, 1)
        for widget in (self.hint, self.team_roles, self.findings):
            left.addWidget(widget)
        right = boxed(column(self.squad_table, self.bonuses, self.repair_button))
        right.setFixedWidth(self.fontMetrics().horizontalAdvance("n") * 39)
        self.setLayout(row(left, right, spacing=12))
        right.setVisible(with_squad)
        for part in (self.pitch, self.team_roles, self.squad_table, self.bonuses):
            part.edited.connect(self.edited)
        self.pitch.moved_past_last_row.connect(self.team_roles.fields[0].setFocus)
        self.pitch.menu_wanted.connect(lambda shirt, at: self._show_menu(shirt.id, at))
        self.squad_table.menu_wanted.connect(self._show_menu)

    def edited_lineup(self) -> EditedLineup:
        assert self._edited_lineup is not None, "the editor is shown only once it has a line-up"
        return self._edited_lineup

    def show_lineup(self, edited_lineup: EditedLineup) -> None:
        self._edited_lineup = edited_lineup
        for part in (self.pitch, self.team_roles, self.squad_table, self.bonuses):
            part.refresh()
        self.findings.clear()
        for tone, text in findings(edited_lineup) or [
            ("good", _("No faults: this line-up plays as it stands."))
        ]:
            name = {"good": "check", "info": "info"}.get(tone, "warning")
            self.findings.addItem(QListWidgetItem(icon(name, colours().tone(tone)), text))
        self.findings.setFocusPolicy(
            Qt.FocusPolicy.TabFocus if self.findings.count() > 3 else Qt.FocusPolicy.NoFocus
        )
        changes = (
            bool(edited_lineup.faults)
            and edits.repaired(edited_lineup.lineup, edited_lineup.record) != edited_lineup.lineup
        )
        self.repair_button.setEnabled(changes and not edited_lineup.lot_is_due)
        self.repair_button.setToolTip(
            _("A lot is due, and only the match can draw it.")
            if edited_lineup.lot_is_due
            else _("The match makes them anyway. This writes them into the line-up now.")
        )

    def start_typing(self) -> None:
        self.pitch.rows[Row.T].start_typing()

    def _repair(self) -> None:
        self.edited.emit(edits.repaired(self.edited_lineup().lineup, self.edited_lineup().record))
        self.start_typing()

    def _show_menu(self, player: int, at: QPoint) -> None:
        player_menu(self, self._context, self.edited_lineup(), player, self.edited.emit).popup(at)
