"""Shows a shootout, finished or under way: the kicks, the order of takers, and the result of the Hoeneß roll."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from engine.match.record import Kick, KickOutcome, Shootout
from engine.match.setup import MatchSetup, Side
from gui.base.context import Context
from gui.shared.match.scoreboard import SIDE_TONES
from gui.widgets.cards import Notice
from gui.widgets.labels import Badge
from gui.widgets.layout import column
from gui.widgets.players import status_badges
from gui.widgets.table import Table
from gui.widgets.table_model import Column
from gui.widgets.theme import colours
from model.matches.text import hoeness_text, outcome_name, player_names
from resources.i18n import _

_KICK_SIZE = 26  # The width and height of one kick's mark, in pixels.
_NAME_WIDTH = 170


class KickBoard(QWidget):
    """Shows a tick or a cross for each kick that was taken, and a ring for each kick to come."""

    def __init__(self) -> None:
        super().__init__()
        self._clubs: Mapping[Side, str] = {}
        self._scored: Mapping[Side, list[bool]] = {}
        self._places = 0
        self.setFixedHeight(2 * _KICK_SIZE + 8)

    def set(self, clubs: Mapping[Side, str], kicks: Sequence[Kick], regular: int) -> None:
        self._clubs = clubs
        self._scored = {
            side: [k.outcome == KickOutcome.GOAL for k in kicks if k.side == side] for side in Side
        }
        self._places = max(regular, *map(len, self._scored.values()))
        self.setAccessibleName(", ".join(f"{clubs[side]} {sum(self._scored[side])}" for side in Side))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        start = _NAME_WIDTH + 40
        first = max(0, self._places - max(1, (self.width() - start) // _KICK_SIZE))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            font = painter.font()
            font.setBold(True)
            painter.setFont(font)
            for line, (side, scored) in enumerate(self._scored.items()):
                top = 4 + line * _KICK_SIZE
                name = painter.fontMetrics().elidedText(
                    self._clubs[side], Qt.TextElideMode.ElideRight, _NAME_WIDTH - 4
                )
                painter.setPen(colours().tone(SIDE_TONES[side]))
                painter.drawText(QRectF(4, top, _NAME_WIDTH, _KICK_SIZE), Qt.AlignmentFlag.AlignVCenter, name)
                painter.setPen(QColor(colours().text))
                painter.drawText(
                    QRectF(_NAME_WIDTH, top, 36, _KICK_SIZE), Qt.AlignmentFlag.AlignCenter, str(sum(scored))
                )
                for place in range(first, self._places):
                    at = QPointF(start + (place - first + 0.5) * _KICK_SIZE, top + _KICK_SIZE / 2)
                    _paint_kick(painter, at, scored[place] if place < len(scored) else None)


def _paint_kick(painter: QPainter, at: QPointF, scored: bool | None) -> None:
    palette = colours()
    if scored is None:
        painter.setPen(QPen(QColor(palette.strong_border), 1.5))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(at, 9, 9)
        return
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(palette.accent_fill if scored else palette.red_card))
    painter.drawEllipse(at, 10, 10)
    painter.setPen(QPen(QColor("white"), 2, c=Qt.PenCapStyle.RoundCap))
    strokes = ((-4, 0, -1, 3), (-1, 3, 4, -3)) if scored else ((-3, -3, 3, 3), (-3, 3, 3, -3))
    for x1, y1, x2, y2 in strokes:
        painter.drawLine(at + QPointF(x1, y1), at + QPointF(x2, y2))


class TakerCell(NamedTuple):
    player: int | None = None
    name: str = ""
    badges: Sequence[Badge] = ()
    taken: bool = False


class KickPair(NamedTuple):
    id: int  # The number of the pair, counted from 1.
    turns: Mapping[Side, TakerCell]


def _turn_column(side: Side, club: str) -> Column[KickPair]:
    return Column(
        club,
        lambda pair: pair.turns[side].name,
        link=lambda pair: ("player", pair.turns[side].player),
        badges=lambda pair: pair.turns[side].badges,
        tone=lambda pair: "text" if pair.turns[side].taken else "muted",
        stretch=True,
    )


class ShootoutView(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.board, self.verdict = KickBoard(), Notice()
        self.table: Table[KickPair] = Table(
            context, [], name=_("Shootout"), empty=_("The order of takers is not known yet."), sortable=False
        )
        self.setLayout(column(self.board, self.verdict, self.table))

    def set(
        self,
        setup: MatchSetup,
        takers: Mapping[Side, Sequence[int]],
        kicks: Sequence[Kick],
        regular: int,
        ended: Shootout | None,
        flagged: Collection[int] = (),
        *,
        decided: bool = False,
    ) -> None:
        """Show the shootout. `regular` is the number of kicks that each side has before sudden death.

        While the Hoeneß roll is still due, `decided` is true and `ended` is None.
        """
        names = player_names(setup)
        taken = {side: [kick for kick in kicks if kick.side == side] for side in Side}

        def turn(side: Side, place: int) -> TakerCell:
            order = takers.get(side, ())
            if not order or (ended and place >= max(len(order), len(taken[side]))):
                return TakerCell()
            player = order[place % len(order)]
            badges = [_outcome_badge(kick) for kick in taken[side][place : place + 1]]
            return TakerCell(
                player, names[player], badges + status_badges(hoeness=player in flagged), bool(badges)
            )

        due = (len(kicks) - 1) // 2 if ended or decided or not kicks else len(kicks) // 2
        places = max([due + 1, *map(len, takers.values())])
        self.board.set({side: setup.team(side).name for side in Side}, kicks, regular)
        number: Column[KickPair] = Column(_("No."), lambda pair: pair.id)
        self.table.set_columns([number, *(_turn_column(side, setup.team(side).name) for side in Side)])
        self.table.set_rows(KickPair(n + 1, {side: turn(side, n) for side in Side}) for n in range(places))
        self.table.select(lambda pair: pair.id == due + 1)
        self._show_verdict(setup, ended)

    def _show_verdict(self, setup: MatchSetup, ended: Shootout | None) -> None:
        if ended is None:
            self.verdict.set("")
            return
        club = setup.team(ended.winner).name
        text = (
            _("{club} win by lot.", club=club) if ended.by_lot else _("{club} win the shootout.", club=club)
        )
        if ended.hoeness:
            text += " " + hoeness_text(ended.hoeness, player_names(setup))
        self.verdict.set(text, "warning" if ended.hoeness and ended.hoeness.flagged else "good")


def _outcome_badge(kick: Kick) -> Badge:
    return Badge(outcome_name(kick.outcome), "good" if kick.outcome == KickOutcome.GOAL else "danger")
