"""The guide's step for clubs and managers."""

from gui.base.context import Context
from gui.shared.founding.cell_grid import CellGrid
from gui.shared.founding.step import Answers, GuideStep
from gui.widgets.buttons import button
from gui.widgets.cards import Notice
from gui.widgets.layout import column, row
from model.errors import Refusal
from model.founding.draft import CellFaults, club_faults
from model.founding.invented_clubs import club_names
from resources.i18n import N_, _


class ClubsStep(GuideStep):
    title = N_("Clubs and managers")
    lead = N_("Type them in, or paste columns from a spreadsheet. Managers and mail addresses can wait.")

    def __init__(self, context: Context, answers: Answers) -> None:
        super().__init__(context, answers)
        self.grid = CellGrid((_("Club"), _("Manager"), _("Mail address")), _("Clubs and managers"))
        self.notice = Notice()
        self.invent_button = button(_("Invent the missing names"), self._invent, icon="dice")
        self.paste_button = button(_("Paste cells"), self.grid.paste, icon="copy")
        self.grid.edited.connect(self._store_cells)
        self.grid.refused.connect(lambda text: self.notice.set(text, "danger"))
        self.setLayout(
            column(row(self.invent_button, self.paste_button, None), self.grid, self.notice, spacing=12)
        )
        self.setFocusProxy(self.grid)

    def enter(self) -> None:
        self.grid.set_cells([(club.name, club.manager, club.email) for club in self.answers.clubs])
        divisions = self.answers.divisions
        places = [f"{division.name[:24]}  {n}" for division in divisions for n in range(1, division.size + 1)]
        self.grid.setVerticalHeaderLabels(places)
        self._store_cells()

    def _store_cells(self) -> None:
        clubs = self.answers.clubs
        for club, cells in zip(clubs, self.grid.cells(), strict=True):
            club.name, club.manager, club.email = cells
        # A name that is still missing is no fault while the GM is typing.
        self._show({(y, x): text for (y, x), text in club_faults(clubs).items() if x or clubs[y].name})
        self.invent_button.setEnabled(not all(club.name for club in clubs))

    def _show(self, faults: CellFaults) -> None:
        self.grid.mark(faults)
        self.notice.set(next(iter(faults.values()), ""), "danger")

    def _invent(self) -> None:
        names = club_names(self.answers.setup.language, (club.name for club in self.answers.clubs))
        for club in self.answers.clubs:
            club.name = club.name or next(names)
        self.grid.setFocus()
        self.enter()

    def leave(self) -> None:
        if faults := club_faults(self.answers.clubs):
            self.grid.mark(faults)
            self.grid.setCurrentCell(*min(faults))
            self.notice.set("")
            raise Refusal(*dict.fromkeys(faults.values()))
