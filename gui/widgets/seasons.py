"""The combo box that chooses one of the league's seasons."""

from collections.abc import Callable

from PySide6.QtWidgets import QComboBox

from model.league.calendar import season_numbers
from model.store.league_file import League
from resources.i18n import _


class SeasonChoice(QComboBox):
    """Follows the current season until the GM picks an older one. It is hidden while there is only one season."""

    def __init__(self, chosen: Callable[[], object]) -> None:
        super().__init__()
        self.setAccessibleName(_("Season"))
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.activated.connect(lambda: chosen())

    @property
    def is_current(self) -> bool:
        return self.currentIndex() <= 0

    def season(self, league: League) -> int:
        """Bring the list of seasons up to date, and return the number of the chosen one."""
        wanted = None if self.is_current else self.currentData()
        self.clear()
        for number in reversed(season_numbers(league)):
            self.addItem(_("Season {n}", n=number), number)
        self.setCurrentIndex(max(self.findData(wanted), 0))
        self.setVisible(self.count() > 1)
        return int(self.currentData())
