"""The Squad tab of a club's page, where players are added, edited, ordered and removed."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence

from engine.players import Row, home_rows
from gui.base.context import Context
from gui.base.screen import Panel
from gui.shared.dialogs.player_dialog import NewPlayerDialog, PlayerDialog, ask_to_remove
from gui.widgets.buttons import Slot, button, icon_button
from gui.widgets.cards import Notice
from gui.widgets.labels import ElidedLabel, shortcut_text
from gui.widgets.layout import row
from gui.widgets.players import player_column
from gui.widgets.table import Table
from gui.widgets.table_model import Column
from model.clubs.squads import YELLOW_FACTS, PlayerView, reorder_squad, squad_views
from model.league.settings import current_rules
from resources.i18n import _, plural


def _columns(counts_yellows: bool = False) -> list[Column[PlayerView]]:
    return [
        player_column(lambda view: view.player),
        Column(
            _("Rows"),
            lambda v: [list(Row).index(Row(r)) for r in home_rows(v.player.rows)],
            text=lambda v: v.player.rows,
        ),
        Column(_("Age"), lambda v: v.player.age, text=lambda v: v.player.age_text),
        Column(
            _("Level"),
            lambda v: v.player.level,
            text=lambda v: f"{v.player.level} {v.player.marks}".rstrip(),
            bold=True,
        ),
        Column(
            _("Trained"),
            lambda v: v.facts["trained"] or None,
            align="right",
            explanation=_("Levels trained this season"),
        ),
        Column(
            _("block|Yellow"),
            lambda v: sum(v.facts[fact] for fact in YELLOW_FACTS) or None,
            text=lambda v: " + ".join(str(v.facts[fact]) for fact in YELLOW_FACTS),
            align="right",
            explanation=_("This season's yellow cards in the league and in the cup"),
        )
        if counts_yellows
        else Column(_("Discipline points"), lambda v: v.facts["discipline"] or None, align="right"),
    ]


class SquadPanel(Panel):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.club_id, self._counts_yellows = 0, False
        self.table = Table(
            context, _columns(), empty=_("The club has no players."), key=lambda v: v.player.id
        )
        self.table.row_activated.connect(self._edit)
        self.table.row_selected.connect(self._enable)
        self.summary = ElidedLabel(tone="muted")
        self.warning = Notice()
        self.add_button = button(_("Add a player"), self._add, icon="plus", tip=shortcut_text("Ins"))
        self._action(_("Add a player"), "Ins", self._add)
        self.buttons = {}
        self._for_a_player = []
        for name, text, keys, slot in (
            ("edit", _("Edit the player"), "F2", self._edit),
            ("up", _("Move up"), "Ctrl+Up", partial(self._move, -1)),
            ("down", _("Move down"), "Ctrl+Down", partial(self._move, 1)),
            ("trash", _("Remove the player"), "Del", self._remove),
        ):
            self.buttons[name] = icon_button(name, f"{text} ({shortcut_text(keys)})", slot)
            self._for_a_player.append(self._action(text, keys, slot))
        export = icon_button("export", _("Export the table"), self.table.export)
        self.body.setSpacing(8)
        self.body.addLayout(
            row(self.add_button, *self.buttons.values(), None, self.summary, export, spacing=4)
        )
        self.body.addWidget(self.warning)
        self.body.addWidget(self.table, 1)

    def show_club(self, club_id: int) -> None:
        if club_id != self.club_id:
            self.club_id = club_id
            self.invalidate()

    def refresh(self) -> None:
        if self._counts_yellows != bool(current_rules(self.context.league).yellow_bans):
            self._counts_yellows = not self._counts_yellows
            self.table.set_columns(_columns(self._counts_yellows))
        views = squad_views(self.context.league, self.club_id)
        rules = current_rules(self.context.league)
        self.table.set_rows(views)
        levels = sum(view.player.level for view in views)
        self.summary.setText(
            plural("{n} player, {levels} levels", "{n} players, {levels} levels", len(views), levels=levels)
        )
        warnings = {
            _("The club has no keeper."): not any(Row.T in view.player.rows for view in views),
            _("The club has fewer than {n} players.", n=rules.team_size): len(views) < rules.team_size,
            _("The squad has more than {n} players.", n=rules.squad_limit): len(views) > rules.squad_limit,
        }
        self.warning.set(" ".join(text for text, holds in warnings.items() if holds), "warning")
        self._enable()

    def _action(self, text: str, keys: str, slot: Slot) -> QAction:
        action = QAction(text, self.table)
        action.setShortcut(QKeySequence(keys))
        action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        action.triggered.connect(lambda: slot())
        self.table.addAction(action)
        return action

    def _enable(self) -> None:
        for tool, action in zip(self.buttons.values(), self._for_a_player, strict=True):
            tool.setEnabled(self.table.current is not None)
            action.setEnabled(tool.isEnabled())

    def _add(self) -> None:
        dialog = NewPlayerDialog(self.context, self.club_id)
        if dialog.ask():
            self.table.select(lambda view: view.player.id == dialog.player_id)
            self._enable()

    def _edit(self) -> None:
        if view := self.table.current:
            PlayerDialog(self.context, view.player.id).ask()

    def _remove(self) -> None:
        if view := self.table.current:
            ask_to_remove(self.context, view.player)

    def _move(self, by: int) -> None:
        if view := self.table.current:
            self.table.sort_by(-1)
            order = [each.player.id for each in self.table.rows]
            place = order.index(view.player.id)
            if 0 <= place + by < len(order):
                order.insert(place + by, order.pop(place))
                self.context.run(lambda: reorder_squad(self.context.league, self.club_id, order))
                self.table.scrollTo(self.table.currentIndex())
