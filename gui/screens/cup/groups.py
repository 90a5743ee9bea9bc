"""The tables of a competition's groups."""

from collections.abc import Sequence

from PySide6.QtWidgets import QGridLayout, QWidget

from gui.base.context import Context
from gui.widgets.labels import label
from gui.widgets.layout import clear, column
from gui.widgets.table import Table
from gui.widgets.table_model import Column
from model.competitions.bracket import GroupLine, GroupTable
from resources.i18n import _


def _group_columns() -> list[Column[GroupLine]]:
    return [
        Column("", lambda line: line.standing.rank),
        Column(
            _("Club"), lambda line: line.club.name, link=lambda line: ("club", line.club.id), stretch=True
        ),
        Column(_("table|P"), lambda line: line.standing.played),
        Column(
            _("table|Goals"),
            lambda line: f"{line.standing.goals_for}:{line.standing.goals_against}",
            align="centre",
        ),
        Column(_("table|Points"), lambda line: line.points_text, align="centre", bold=True),
    ]


class GroupsView(QWidget):
    """Shows the groups in two columns. A green stripe marks the places that go on."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._grid = context, QGridLayout()
        self._grid.setSpacing(14)
        self.tables: list[Table[GroupLine]] = []
        self.setLayout(column(self._grid, None))

    def show_groups(self, groups: Sequence[GroupTable]) -> None:
        clear(self._grid)
        self.tables, several_stages = [], len({group.stage for group in groups}) > 1
        for place, group in enumerate(sorted(groups, key=lambda group: -group.stage)):
            title = _("Stage {n}", n=group.stage) + ", " + group.name if several_stages else group.name
            table = Table(
                self._context,
                _group_columns(),
                name=title,
                stripe=lambda line: "good" if line.goes_on else None,
                sortable=False,
                fit=True,
            )
            table.set_rows(group.lines)
            self.tables.append(table)
            box = column(label(title, "strong"), table, None, spacing=4)
            self._grid.addLayout(box, *divmod(place, 2))
