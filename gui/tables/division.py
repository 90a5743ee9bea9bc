"""One division's table."""

from PySide6.QtWidgets import QWidget

from gui.shell.context import Context
from gui.shell.theme import Tone
from gui.widgets.buttons import icon_button
from gui.widgets.labels import Badge, BadgeLabel, heading
from gui.widgets.layout import clear, column, row
from gui.widgets.table import Column, Table
from model.competitions.standings import DivisionTable, TableLine
from resources.i18n import _, later

ZONES: dict[str, tuple[str, Tone]] = {
    "champion": (later("Champion"), "good"),
    "promotion": (later("Promotion"), "good"),
    "promotion-tie": (later("Tie for promotion"), "info"),
    "relegation-tie": (later("Tie against relegation"), "warning"),
    "relegation": (later("zone|Relegation"), "danger"),
}
FORM: dict[str, tuple[str, Tone]] = {
    "W": (later("won|W"), "good"),
    "D": (later("drawn|D"), "muted"),
    "L": (later("lost|L"), "danger"),
}


def _deduction(line: TableLine) -> list[Badge]:
    return [Badge(f"{-line.deducted:+}", "danger", _("Points deducted by the GM"))] if line.deducted else []


def _columns() -> list[Column[TableLine]]:
    return [
        Column(_("Rank"), lambda line: line.standing.rank),
        Column(
            _("Club"),
            lambda line: line.club.name,
            link=lambda line: ("club", line.club.id),
            badges=_deduction,
            stretch=True,
        ),
        Column(_("Manager"), lambda line: line.manager, tone=lambda _line: "muted", stretch=True),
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
        self.title = heading()
        self.table = Table(
            context,
            _columns(),
            key=lambda line: line.club.id,
            stripe=lambda line: ZONES[line.zone][1] if line.zone and line.standing.played else None,
            fit=True,
        )
        self._legend = row(spacing=6)
        export = icon_button("export", _("Export the table…"), self.table.export)
        self.setLayout(column(row(self.title, None, self._legend, export), self.table, spacing=4))

    def show_table(self, table: DivisionTable) -> None:
        self.title.setText(table.name)
        self.table.name = table.name
        self.table.set_rows(table.lines)
        clear(self._legend)
        for zone in dict.fromkeys(line.zone for line in table.lines if line.zone and line.standing.played):
            self._legend.addWidget(BadgeLabel(_(ZONES[zone][0]), ZONES[zone][1]))
