"""The dialog that chooses a played match, or one side of it, for the what-if screen."""

from PySide6.QtWidgets import QComboBox

from engine.match.setup import Side
from gui.base.context import Context
from gui.widgets.dialogs import FormDialog
from gui.widgets.layout import row
from gui.widgets.table import Table
from gui.widgets.table_model import Column
from gui.widgets.table_panel import SearchField
from model.competitions.fixtures import FixtureView
from model.league.calendar import season_numbers
from model.odds.from_played import recorded_fixtures
from resources.i18n import _


class MatchPicker(FormDialog):
    def __init__(self, context: Context) -> None:
        text = _(
            "The line-ups come as they took the field. Orders that are not yet played are never offered."
        )
        super().__init__(context.window, _("Use a played match"), _("line-ups|Use"), text)
        self._league = context.league
        self.table: Table[FixtureView] = Table(
            context,
            [
                Column(_("Round"), lambda fixture: fixture.round),
                Column(_("picker|Match"), lambda fixture: fixture.occasion),
                Column(_("picker|Home"), lambda fixture: fixture.home.name, stretch=True),
                Column(_("picker|Away"), lambda fixture: fixture.away.name, stretch=True),
                Column(_("picker|Result"), lambda fixture: fixture.result and fixture.result.text),
            ],
            empty=_("No match of this season has been played here."),
        )
        self.search = SearchField(_("Find a club"), self.table)
        self.season, self.what = QComboBox(), QComboBox()
        self.season.setAccessibleName(_("picker|Season"))
        for number in reversed(season_numbers(self._league)):
            self.season.addItem(_("Season {n}", n=number), number)
        # Each option maps a side of the what-if to the side of the played match that fills it.
        self._side_options = [
            (_("Both sides"), {Side.HOME: Side.HOME, Side.AWAY: Side.AWAY}),
            (_("Its home side, at home"), {Side.HOME: Side.HOME}),
            (_("Its home side, as the visitors"), {Side.AWAY: Side.HOME}),
            (_("Its visitors, at home"), {Side.HOME: Side.AWAY}),
            (_("Its visitors, as the visitors"), {Side.AWAY: Side.AWAY}),
        ]
        self.what.addItems([title for title, _sides in self._side_options])
        self.what.setAccessibleName(_("line-ups|Use"))
        self.buttons.insertWidget(0, self.what)
        self.body.addLayout(row(self.search, self.season))
        self.body.addWidget(self.table, 1)
        self.search.textChanged.connect(self._filter)
        self.season.currentIndexChanged.connect(self._list)
        self.table.row_activated.connect(self.accept)
        self._list()
        if not self.table.rows and self.season.count() > 1:
            self.season.setCurrentIndex(1)
        self.resize(820, 560)
        self.search.setFocus()

    @property
    def sides(self) -> dict[Side, Side]:
        return self._side_options[self.what.currentIndex()][1]

    def _list(self) -> None:
        self.table.set_rows(recorded_fixtures(self._league, self.season.currentData()))
        self._filter()

    def _filter(self) -> None:
        self.table.set_filter(self.search.text())
        if self.table.current is None:
            self.table.select(lambda _fixture: True)
        self.ok_button.setEnabled(bool(self.table.rows))
