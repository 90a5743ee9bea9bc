"""The Journal screen, which lists every override, every roll by hand and every repeated evaluation."""

from collections.abc import Callable

from gui.base.context import Context
from gui.base.screen import Screen
from gui.widgets.cards import Notice
from gui.widgets.table import Table
from gui.widgets.table_model import Column
from gui.widgets.table_panel import TablePanel
from gui.widgets.times import local_time
from model.league.journal import JournalLine, journal
from model.report_data.club_articles import article_giver
from resources.i18n import _


def _private_text(line: JournalLine) -> str:
    return " ".join(part for part in (line.secret, line.note) if part)


class JournalScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.header.set(_("Journal"), _("What a manager could take for cheating. Undo does not reach it."))
        self._with_articles: Callable[[str], str] = str
        columns: list[Column[JournalLine]] = [
            Column(_("When"), lambda line: line.id, text=lambda line: local_time(line.at), align="left"),
            Column(_("Season"), lambda line: line.season),
            Column(_("Round"), lambda line: line.round),
            Column(_("Printed in the report"), self._text, tip=self._text, stretch=True),
            Column(_("For you alone"), _private_text, tip=_private_text, tone=lambda _line: "muted"),
        ]
        self.table = Table(
            context, columns, name=_("Journal"), empty=_("Nothing yet: the dice alone have decided.")
        )
        self.full_text = Notice()
        self.table.row_selected.connect(
            lambda line: self.full_text.set(f"{self._text(line)} {_private_text(line)}")
        )
        self.body.addWidget(TablePanel(self.table), 1)
        self.body.addWidget(self.full_text)
        self.setFocusProxy(self.table)

    def _text(self, line: JournalLine) -> str:
        return self._with_articles(line.text)

    def refresh(self) -> None:
        self._with_articles = article_giver(self.context.league)
        self.table.set_rows(reversed(journal(self.context.league)))
