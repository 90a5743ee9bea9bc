"""The Clubs screen: the list of clubs on the left, and the selected club's page on the right."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QComboBox, QTabWidget

from gui.base.context import Context
from gui.base.screen import Screen
from gui.screens.clubs.correspondence import CorrespondencePanel
from gui.screens.clubs.history.club import ClubHistoryPanel
from gui.screens.clubs.matches import MatchesPanel
from gui.screens.clubs.squad import SquadPanel
from gui.shared.dialogs.club_dialog import ClubDialog
from gui.shared.dialogs.crest_dialog import CrestDialog
from gui.shared.ledger import LedgerPanel
from gui.widgets.buttons import button, icon_button
from gui.widgets.crests import crest_pixmap
from gui.widgets.header import Header
from gui.widgets.labels import Badge, BadgeLabel, ElidedLabel
from gui.widgets.layout import add, boxed, clear, column, row
from gui.widgets.table import Table
from gui.widgets.table_cells import CREST_ROOM
from gui.widgets.table_model import Column
from gui.widgets.table_panel import SearchField
from model.clubs.clubs import ClubView, amateur_parents, clubs
from model.clubs.codes import club_codes, renew_code
from model.clubs.crest_design import Crest
from model.clubs.crests import club_crests
from resources.i18n import _

_CREST_SIZE = 42


class ClubsScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.club_id: int | None = None
        self._crests: dict[int, Crest] = {}
        names: Column[ClubView] = Column(
            _("Club"),
            lambda c: c.name,
            crest=lambda c: self._crests[c.id],
            tip=lambda c: f"{c.name}\n{c.division}".strip(),
        )
        self.list = Table(context, [names], name=_("Clubs"))
        self.list.horizontalHeader().hide()
        self.list.row_selected.connect(self._choose)
        self.search = SearchField(_("Find a club"), self.list)
        self.search.textChanged.connect(self.list.set_filter)
        self.division = QComboBox()
        self.division.setAccessibleName(_("Division"))
        self.division.activated.connect(self._choose_division)
        importing = icon_button("inbox", _("Import tables…"), self._import_tables)
        left = boxed(column(row(self.search, importing, spacing=4), self.division, self.list))
        left.setFixedWidth(self.fontMetrics().horizontalAdvance("n") * 29 + CREST_ROOM)
        self.title = Header()
        self.crest_button = icon_button("edit", _("Change the colours and the crest"), self._edit_crest)
        self.crest_button.setIconSize(QSize(_CREST_SIZE, _CREST_SIZE))
        self.title.lead_with(self.crest_button)
        self.lineup_button = button(_("Line-up"), lambda: context.go("lineups", self.club_id), icon="pitch")
        self.edit_button = button(_("Edit…"), self._edit, icon="edit", tip=_("Edit the club"))
        self.sheet_button = button(_("Club sheet"), self._show_sheet, icon="report")
        self.code_button = button(
            _("Code…"), self._show_code, icon="lock", tip=_("Show or renew the club's code")
        )
        self.title.add(self.lineup_button, self.sheet_button, self.code_button, self.edit_button)
        self._facts = row(spacing=6)
        self.squad, self.matches = SquadPanel(context), MatchesPanel(context)
        self.ledger, self.history = LedgerPanel(context), ClubHistoryPanel(context)
        self.tabs = QTabWidget()
        self.tabs.addTab(self.squad, _("Squad"))
        self.tabs.addTab(self.matches, _("Matches"))
        self.tabs.addTab(self.ledger, _("Ledger"))
        self.tabs.addTab(self.history, _("club|History"))
        self.mail = CorrespondencePanel(context)
        self.tabs.addTab(self.mail, _("club|Mail"))
        self.list.row_activated.connect(lambda: self.tabs.setFocus())
        right = column(self.title, self._facts)
        right.addWidget(self.tabs, 1)
        self.header.hide()
        self.body.addLayout(row(left, right, spacing=18))
        self.setFocusProxy(self.list)

    def enter(self, club_id: int | None = None, show_mail: bool = False) -> None:
        if show_mail:
            self.tabs.setCurrentWidget(self.mail)
        if club_id is not None:
            # An amateur side has no page, so its name leads to its club.
            self.club_id = amateur_parents(self.context.league).get(club_id, club_id)
            self.search.clear()
            self.division.setCurrentIndex(0)

    def _import_tables(self) -> None:
        from gui.shared.founding.importing import import_tables_dialog

        import_tables_dialog(self.context, ())

    def refresh(self) -> None:
        every = clubs(self.context.league, include_former=True)
        self._crests = club_crests(self.context.league)
        self._list_divisions(every)
        wanted = self.division.currentData()
        shown = [
            c
            for c in every
            if c.division == wanted or (wanted is None and (c.active or c.id == self.club_id))
        ]
        self.list.set_rows(shown)
        chosen = next((club for club in shown if club.id == self.club_id), shown[0])
        self.list.select(lambda club: club.id == chosen.id)
        self._show(chosen)

    def _list_divisions(self, every: list[ClubView]) -> None:
        before = self.division.currentData()
        self.division.clear()
        self.division.addItem(_("All divisions"))
        for name in dict.fromkeys(club.division for club in every):
            self.division.addItem(name or _("Former clubs"), name)
        self.division.setCurrentIndex(0 if before is None else max(self.division.findData(before), 0))
        self.division.setVisible(self.division.count() > 2)

    def _choose_division(self) -> None:
        self.invalidate()
        self.context.remember(self.club_id)

    def _choose(self, club: ClubView) -> None:
        with self.context.attempt():
            self._show(club)
        self.context.remember(club.id)

    def _show(self, club: ClubView) -> None:
        self.club_id = club.id
        self.title.set(club.name, club.division or _("No longer in the league"))
        self.crest_button.setIcon(crest_pixmap(self._crests[club.id], _CREST_SIZE))
        self.lineup_button.setVisible(club.active)
        self.sheet_button.setVisible(club.active)
        self.code_button.setVisible(club.active)
        manager = club.manager
        contact = [
            _("Manager: {name}", name=manager.name) if manager.name else _("No manager"),
            manager.email,
        ]
        badges = {
            Badge(_("By post"), "info", manager.address): manager.by_post,
            Badge(_("Trainer"), "good"): club.trainer,
            Badge(_("Doctor"), "good"): club.doctor,
            Badge(_("Masseur"), "good"): club.masseur,
        }
        self.contact = ElidedLabel(" · ".join(filter(None, contact)))
        self.contact.setMinimumHeight(self.fontMetrics().height() + 6)
        clear(self._facts)
        add(
            self._facts, self.contact, *(BadgeLabel(*badge) for badge, holds in badges.items() if holds), None
        )
        self.squad.table.name = club.name
        for panel in (self.squad, self.matches, self.ledger, self.history, self.mail):
            panel.show_club(club.id)

    def _show_sheet(self) -> None:
        from gui.shared.document_preview import show_document
        from reports.documents.club_sheet import club_sheet

        if (club_id := self.club_id) is not None:
            show_document(self.context, lambda: club_sheet(self.context.league, club_id))

    def _show_code(self) -> None:
        league, club_id = self.context.league, self.club_id
        if club_id is None:
            return
        text = _(
            "The code of this club is {code}. An order with it counts from any address. Renew it if somebody "
            "else has seen it. The manager then finds the new one on his next form.",
            code=club_codes(league)[club_id],
        )
        if self.context.confirm(
            _("The club's code"), text, _("Renew code"), danger=True, decline=_("Keep the code")
        ):
            self.context.run(
                lambda: renew_code(league, club_id),
                then=lambda _result: self.context.toast(
                    _("The new code is {code}.", code=club_codes(league)[club_id])
                ),
            )

    def _edit_crest(self) -> None:
        if self.club_id is not None:
            CrestDialog(self.context, self.club_id).ask()

    def _edit(self) -> None:
        if self.club_id is not None:
            ClubDialog(self.context, self.club_id).ask()
