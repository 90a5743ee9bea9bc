"""The card that shows one division's table."""

from collections.abc import Mapping

from PySide6.QtWidgets import QWidget

from gui.base.context import Context
from gui.shared.odds.luck import luck_tone
from gui.widgets.buttons import icon_button
from gui.widgets.labels import Badge, BadgeLabel, heading
from gui.widgets.layout import clear, column, row
from gui.widgets.table import Table
from gui.widgets.table_model import Column
from gui.widgets.theme import Tone
from model.clubs.crest_design import Crest
from model.competitions.standings import DivisionTable, TableLine
from model.odds.luck import LuckLine, LuckTable
from model.odds.text import decimal_text
from resources.i18n import N_, _

ZONES: dict[str, tuple[str, Tone]] = {
    "champion": (N_("Champion"), "good"),
    "promotion": (N_("Promotion"), "good"),
    "promotion-tie": (N_("Tie for promotion"), "info"),
    "relegation-tie": (N_("Tie against relegation"), "warning"),
    "relegation": (N_("zone|Relegation"), "danger"),
}
FORM: dict[str, tuple[str, Tone]] = {
    "W": (N_("won|W"), "good"),
    "D": (N_("drawn|D"), "muted"),
    "L": (N_("lost|L"), "danger"),
}


def _deduction(line: TableLine) -> list[Badge]:
    return [Badge(f"{-line.deducted:+}", "danger", _("Points deducted by the GM"))] if line.deducted else []


def _luck_columns(luck: Mapping[int, LuckLine]) -> list[Column[TableLine]]:
    return [
        Column(
            _("points|Expected"),
            lambda line: luck[line.club.id].expected_points,
            text=lambda line: decimal_text(luck[line.club.id].expected_points, 1),
            tone=lambda _line: "muted",
            tip=lambda line: _("By expected points: rank {n}", n=luck[line.club.id].expected_rank),
            explanation=_(
                "The points that the line-ups would bring on average, from each match's exact odds"
            ),
        ),
        Column(
            _("odds|Luck"),
            lambda line: luck[line.club.id].luck,
            text=lambda line: decimal_text(luck[line.club.id].luck, 1, signed=True),
            tone=lambda line: luck_tone(round(luck[line.club.id].luck, 1)),
            explanation=_("Real points less expected points"),
        ),
    ]


def _columns(
    managers: bool, luck: Mapping[int, LuckLine], crests: Mapping[int, Crest]
) -> list[Column[TableLine]]:
    manager: Column[TableLine] = Column(
        _("Manager"), lambda line: line.manager, tone=lambda _line: "muted", stretch=True
    )
    return [
        Column(_("Rank"), lambda line: line.standing.rank),
        Column(
            _("Club"),
            lambda line: line.club.name,
            link=lambda line: ("club", line.club.id),
            badges=_deduction,
            crest=lambda line: crests[line.club.id],
            stretch=True,
        ),
        *([manager] if managers else []),
        Column(_("played|P"), lambda line: line.standing.played, explanation=_("Matches played")),
        Column(_("won|W"), lambda line: line.standing.won),
        Column(_("drawn|D"), lambda line: line.standing.drawn),
        Column(_("lost|L"), lambda line: line.standing.lost),
        Column(
            _("Goals"),
            lambda line: line.standing.goals_for,
            text=lambda line: f"{line.standing.goals_for}:{line.standing.goals_against}",
        ),
        Column(
            _("Diff."),
            lambda line: line.standing.goal_difference,
            text=lambda line: f"{line.standing.goal_difference:+}" if line.standing.goal_difference else "0",
        ),
        Column(_("Points"), lambda line: line.standing.points, text=lambda line: line.points_text, bold=True),
        *(_luck_columns(luck) if luck else []),
        Column(
            _("Form"),
            lambda line: line.form.count("W") * 2 + line.form.count("D"),
            text=lambda _line: "",
            badges=lambda line: [Badge(_(FORM[letter][0]), FORM[letter][1]) for letter in line.form],
            align="left",
            explanation=_("The last five matches, the latest on the right"),
        ),
    ]


class DivisionCard(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._crests: dict[int, Crest] = {}
        self._luck: dict[int, LuckLine] = {}  # The lines of the luck table, by club id.
        # Whether the manager column and the luck columns are shown.
        self._shape: tuple[bool, bool] | None = None
        self.title = heading()
        self.table: Table[TableLine] = Table(
            context,
            [],
            key=lambda line: line.club.id,
            stripe=lambda line: ZONES[line.zone][1] if line.zone and line.standing.played else None,
            fit=True,
        )
        self._legend = row(spacing=6)
        export = icon_button("export", _("Export the table…"), self.table.export)
        self.setLayout(column(row(self.title, None, self._legend, export), self.table, spacing=4))

    def show_table(self, table: DivisionTable, luck: LuckTable, crests: Mapping[int, Crest]) -> None:
        self.title.setText(table.name)
        self.table.name = table.name
        self._luck.update({line.club.id: line for line in luck.lines})
        self._crests.update(crests)
        shape = any(line.manager for line in table.lines), luck.rated > 0
        if shape != self._shape:
            # The columns are replaced only when needed, because that resets the selection and the sorting.
            self._shape = shape
            self.table.set_columns(_columns(shape[0], self._luck if luck.rated else {}, self._crests))
        self.table.set_rows(table.lines)
        clear(self._legend)
        for zone in dict.fromkeys(line.zone for line in table.lines if line.zone and line.standing.played):
            self._legend.addWidget(BadgeLabel(_(ZONES[zone][0]), ZONES[zone][1]))
