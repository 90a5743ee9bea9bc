"""The pitch: five rows of players from the goal down, each with its hardness, home advantage and row value."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent, QPoint, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QGridLayout, QLabel, QSpinBox, QWidget

from engine.players import FIELD_ROWS, Row
from gui.shared.lineup_editor.edited_lineup import EditedLineup
from gui.shared.lineup_editor.messages import lost_to_ratio, value_tip
from gui.shared.lineup_editor.name_field import is_undo_or_redo_key
from gui.shared.lineup_editor.pitch_row import PitchRow
from gui.widgets.buttons import ENTER_KEYS
from gui.widgets.labels import LabelRole, label, plain_tip, restyle
from gui.widgets.theme import colours
from model.matches.text import row_name
from resources.i18n import _

_CENTRE = Qt.AlignmentFlag.AlignCenter


class PointsBox(QSpinBox):
    """A box for points. It accepts more than the rules allow, because a faulty order is stored as it was given."""

    skipped = Signal()

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setRange(0, 99)
        self.setAccessibleName(name)
        self.setAlignment(_CENTRE)
        self.setFixedWidth(54)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def show_points(self, points: int) -> None:
        restyle(self, empty=not points)
        if points != self.value():
            self.blockSignals(True)
            self.setValue(points)
            self.blockSignals(False)

    def event(self, event: QEvent) -> bool:
        if is_undo_or_redo_key(event):
            event.ignore()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.skipped.emit()
            return
        super().keyPressEvent(event)
        if not self.text():
            self.setValue(0)
            self.selectAll()


def _centred_label(text: str = "", role: LabelRole = "small") -> QLabel:
    written = label(text, role)
    written.setAlignment(_CENTRE)
    return written


class Pitch(QWidget):
    edited = Signal(object)
    moved_past_last_row = Signal()
    menu_wanted = Signal(object, QPoint)

    def __init__(self, edited_lineup: Callable[[], EditedLineup]) -> None:
        super().__init__()
        self.setObjectName("pitch")
        self._edited_lineup = edited_lineup
        self.rows = {row: PitchRow(row, edited_lineup) for row in Row}
        self.hardness = {row: PointsBox(f"{_('Hardness')}, {row_name(row)}") for row in Row}
        self.home = {row: PointsBox(f"{_('Home advantage')}, {row_name(row)}") for row in Row}
        self.motivation = {row: PointsBox(f"{_('Motivation')}, {row_name(row)}") for row in Row}
        self.motivation_sum = _centred_label()
        self.values = {row: _centred_label(role="title") for row in Row}
        self.count, self.hardness_sum, self.home_sum = _centred_label(), _centred_label(), _centred_label()
        self.count.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        grid = QGridLayout(self)
        grid.setContentsMargins(12, 6, 8, 4)
        grid.setHorizontalSpacing(7)
        grid.setVerticalSpacing(0)
        grid.setColumnStretch(1, 1)
        grid.setColumnMinimumWidth(5, 46)
        grid.addWidget(self.count, 0, 0, 1, 2)
        for column, title in enumerate(
            (self.hardness_sum, self.home_sum, self.motivation_sum, _centred_label(_("row|Value") + "\n")), 2
        ):
            grid.addWidget(title, 0, column)
        for line, row in enumerate(Row, 1):
            letter = _centred_label(row, "heading")
            letter.setToolTip(row_name(row))
            pitch_row = self.rows[row]
            for column, widget in enumerate(
                (
                    letter,
                    pitch_row,
                    self.hardness[row],
                    self.home[row],
                    self.motivation[row],
                    self.values[row],
                )
            ):
                grid.addWidget(widget, line, column)
            grid.setRowStretch(line, 1)
            pitch_row.edited.connect(self.edited)
            pitch_row.menu_wanted.connect(self.menu_wanted)
            pitch_row.geometry_changed.connect(self.update)  # The stripes and lines follow the rows.
            pitch_row.stepped.connect(partial(self._step, row))
            for box, set_points in (
                (self.hardness[row], self._set_hardness),
                (self.home[row], self._set_home),
                (self.motivation[row], self._set_motivation),
            ):
                box.valueChanged.connect(partial(set_points, row))
                box.skipped.connect(partial(self._step, row, 1))

    def refresh(self) -> None:
        edited_lineup = self._edited_lineup()
        lineup, rules, allowance = edited_lineup.lineup, edited_lineup.rules, edited_lineup.plan.allowance
        for row in Row:
            self.rows[row].refresh()
            self.hardness[row].show_points(lineup.hardness.get(row, 0))
            self.home[row].show_points(lineup.home.get(row, 0))
            # If an order put home advantage where none is allowed, the box is shown so that the GM can remove it.
            self.home[row].setVisible(bool(lineup.home.get(row) or (allowance and row in FIELD_ROWS)))
            self.values[row].setText(str(edited_lineup.record.steps[-1].values[row]))
            self.values[row].setToolTip(plain_tip(value_tip(edited_lineup, row)))
            restyle(self.values[row], alarm=bool(lost_to_ratio(edited_lineup, row)))
        named, hard, home = len(lineup.players), sum(lineup.hardness.values()), sum(lineup.home.values())
        formation = "-".join(str(len(lineup.in_row(row))) for row in FIELD_ROWS)
        self.count.setText(_("{n} of {size} players", n=named, size=rules.team_size) + f"\n{formation}")
        self.hardness_sum.setText(f"{_('Hardness')}\n{hard} / {rules.max_hardness}")
        self.home_sum.setText(f"{_('points|Home')}\n{home} / {allowance}")
        self.home_sum.setVisible(bool(home or allowance))
        restyle(self.count, alarm=named != rules.team_size)
        restyle(self.hardness_sum, alarm=hard > rules.max_hardness)
        restyle(self.home_sum, alarm=home != allowance)
        self._show_motivation(lineup.motivation, edited_lineup.plan.motivation)

    def _show_motivation(self, points: Mapping[Row, int], allowed: int) -> None:
        for row, box in self.motivation.items():
            box.show_points(points.get(row, 0))
            box.setVisible(bool(points.get(row) or (allowed and row in FIELD_ROWS)))
        used = sum(points.values())
        self.motivation_sum.setText(f"{_('Trainer')}\n{used} / {allowed}")
        self.motivation_sum.setVisible(bool(used or allowed))
        restyle(self.motivation_sum, alarm=used > allowed)

    def _set_motivation(self, row: Row, points: int) -> None:
        lineup = self._edited_lineup().lineup
        self.edited.emit(replace(lineup, motivation={**lineup.motivation, row: points}))

    def _set_hardness(self, row: Row, points: int) -> None:
        lineup = self._edited_lineup().lineup
        self.edited.emit(replace(lineup, hardness={**lineup.hardness, row: points}))

    def _set_home(self, row: Row, points: int) -> None:
        lineup = self._edited_lineup().lineup
        self.edited.emit(replace(lineup, home={**lineup.home, row: points}))

    def _step(self, row: Row, by: int) -> None:
        rows = list(Row)
        line = max(rows.index(row) + by, 0)
        if line < len(rows):
            self.rows[rows[line]].start_typing()
        else:
            self.moved_past_last_row.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, whole = colours(), self.rect().toRectF()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            grass = QPainterPath()
            grass.addRoundedRect(whole, 10, 10)
            painter.fillPath(grass, QColor(theme.pitch))
            for row in (Row.A, Row.M):
                pitch_row = self.rows[row].geometry()
                painter.fillRect(
                    0, pitch_row.top(), self.width(), pitch_row.height(), QColor(theme.pitch_stripe)
                )
            field = self.rows[Row.T].geometry().united(self.rows[Row.S].geometry()).toRectF()
            self._paint_lines(painter, field)
            side = QPainterPath()
            side.addRect(QRectF(field.right() + 1, 0, whole.width(), whole.height()))
            painter.fillPath(side.intersected(grass), QColor(0, 0, 0, 48))

    def _paint_lines(self, painter: QPainter, field: QRectF) -> None:
        middle, row_height = field.center().x(), field.height() / len(Row)
        halfway = field.top() + 3.5 * row_height
        painter.setPen(QPen(QColor(255, 255, 255, 46), 1.5))
        painter.drawLine(int(field.left()), int(field.top()), int(field.right()), int(field.top()))
        painter.drawRect(QRectF(middle - 38, field.top() - 13, 76, 13))
        painter.drawRect(QRectF(middle - 78, field.top(), 156, row_height))
        box = min(330, 0.8 * field.width())
        painter.drawRect(QRectF(middle - box / 2, field.top(), box, 2 * row_height))
        painter.drawLine(int(field.left()), int(halfway), int(field.right()), int(halfway))
        painter.drawEllipse(
            QRectF(middle - 0.7 * row_height, halfway - 0.7 * row_height, 1.4 * row_height, 1.4 * row_height)
        )
