"""The tables of how often the keeper and the sweeper stop a chance."""

from PySide6.QtWidgets import QSpinBox, QWidget

from engine.odds.stopping import StoppingRates, play_shares, stopping_table
from engine.rules import Rules
from gui.base.context import Context
from gui.widgets.buttons import button
from gui.widgets.labels import label, muted
from gui.widgets.layout import column, row
from gui.widgets.table import Table
from gui.widgets.table_model import Column
from model.matches.text import play_name, row_name
from model.odds.text import percent_text, whole_percent
from resources.i18n import _

_USUAL_HARDNESS = 4  # Michael Schröpl's printed tables assume this hardness.
_USUAL_LEVELS = 10


class StoppingTables(QWidget):
    def __init__(self, context: Context, rules: Rules) -> None:
        super().__init__()
        self.hardness = QSpinBox(value=_USUAL_HARDNESS)
        self.hardness.setAccessibleName(_("Hardness of the defending side"))
        self.shares = muted(wrap=False)
        self.table: Table[StoppingRates] = Table(
            context, [], name=_("Stopping tables"), sortable=False, fit=True
        )
        explanation = _(
            "How often keeper and sweeper win their roll, in percent, by row value. Free kicks are at medium range."
            " Misses and offside come on top."
        )
        export = button(_("Export"), self.table.export, role="quiet", icon="export")
        controls = row(
            label(_("Hardness of the defending side")), self.hardness, self.shares, None, export, spacing=12
        )
        self.setLayout(column(muted(explanation), controls, self.table, None, spacing=12))
        self.set_rules(rules)
        self.hardness.valueChanged.connect(self._show)

    def set_rules(self, rules: Rules) -> None:
        self._rules = rules
        self._highest = max(_USUAL_LEVELS, rules.back_row_cap)
        self.hardness.setRange(0, rules.max_hardness)
        self.table.set_columns(
            [
                Column(_("stopping|Who"), lambda line: row_name(line.row), bold=True),
                Column(_("stopping|Against"), _against, stretch=True),
                *(_rates(value) for value in range(self._highest + 1)),
            ]
        )
        self._show()

    def _show(self) -> None:
        hardness = self.hardness.value()
        shares = play_shares(hardness, self._rules).items()
        self.shares.setText(
            " · ".join(f"{play_name(play)} {percent_text(float(n))}" for play, n in shares if n)
        )
        self.table.set_rows(stopping_table(hardness, self._highest, self._rules))


def _against(line: StoppingRates) -> str:
    return play_name(line.play) if line.play else _("All chances, weighted")


def _rates(value: int) -> Column[StoppingRates]:
    return Column(
        str(value),
        lambda line: whole_percent(line.rates[value]),
        tone=lambda line: None if line.play else "accent",
        stretch=True,
    )
