"""The tab with the roll of honour and each club's count of titles."""

from gui.base.context import Context
from gui.base.screen import Panel
from gui.shared.lists.columns import TITLE_TONES, count_column
from gui.widgets.buttons import button
from gui.widgets.layout import row
from gui.widgets.table import Table
from gui.widgets.table_model import Column
from gui.widgets.table_panel import TablePanel
from model.history.honours import HonourLine, TitleCount, honours, title_counts
from model.tables.states import TitleKind
from resources.i18n import _


class HonoursPanel(Panel):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        titles: list[Column[HonourLine]] = [
            Column(_("Season"), lambda h: h.season),
            Column(
                _("honour|Title"),
                lambda h: h.text,
                tone=lambda h: "muted" if h.title == TitleKind.DIVISION else "text",
            ),
            Column(_("Club"), lambda h: h.club, link=lambda h: ("club", h.club_id), stretch=True),
            Column(_("Manager"), lambda h: h.manager, tone=lambda _h: "muted"),
        ]
        counts: list[Column[TitleCount]] = [
            Column(_("Club"), lambda c: c.club, link=lambda c: ("club", c.club_id), stretch=True),
            count_column(_("Champion"), lambda c: c.championships),
            count_column(_("Cup"), lambda c: c.cups),
            count_column(_("Division"), lambda c: c.divisions, explanation=_("Won a lower division")),
            count_column(_("titles|Others"), lambda c: c.others, explanation=_("Won another competition")),
        ]
        empty = _("The first titles come when a season is ended.")
        self.table = Table(
            context, titles, name=_("Roll of honour"), empty=empty, stripe=lambda h: TITLE_TONES.get(h.title)
        )
        self.cabinets = Table(context, counts, name=_("Titles by club"), empty=_("Nobody so far."))
        self.correct_button = button(_("Correct…"), lambda: context.go("office", "names"), icon="edit")
        both = row(spacing=14)
        both.addWidget(TablePanel(self.table, self.correct_button), 3)
        both.addWidget(TablePanel(self.cabinets), 2)
        self.body.addLayout(both)

    def refresh(self) -> None:
        self.table.set_rows(honours(self.context.league))
        self.cabinets.set_rows(title_counts(self.context.league))
