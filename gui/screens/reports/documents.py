"""The tab that lists a round's documents and previews the selected one."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from gui.base.context import Context
from gui.base.screen import Panel
from gui.shared.document_preview import DocumentPreview
from gui.widgets.layout import row
from gui.widgets.table import Table
from gui.widgets.table_model import Column
from model.clubs.clubs import clubs
from model.league.calendar import RoundRef
from reports.document import Document
from reports.documents.club_sheet import club_sheet
from reports.documents.house_rules import house_rules_document
from reports.documents.round_report.report import round_report
from reports.documents.season_review import season_review
from resources.i18n import _


@dataclass(frozen=True, slots=True)
class DocumentChoice:
    key: str
    title: str
    make: Callable[[], Document]


class DocumentsPanel(Panel):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.round: RoundRef | None = None
        self.table = Table[DocumentChoice](
            context, [Column(_("Document"), lambda each: each.title)], name=_("Documents")
        )
        self.table.setFixedWidth(250)
        self.table.row_selected.connect(self._show)
        self.preview = DocumentPreview(context)
        self.body.addLayout(row(self.table, self.preview, spacing=12))
        self.setFocusProxy(self.table)
        self.shortcut("Ctrl+P", self.preview.print)
        self.shortcut("Ctrl+S", self.preview.save)

    def refresh(self) -> None:
        if self.round is None:
            return
        league, now = self.context.league, self.round
        choices = [
            DocumentChoice("report", _("Round report"), partial(round_report, league, now.id)),
            DocumentChoice("season", _("Season review"), partial(season_review, league, now.season)),
            DocumentChoice("rules", _("House rules"), partial(house_rules_document, league)),
        ]
        for club in clubs(league):
            sheet = partial(club_sheet, league, club.id, now.id)
            choices.append(DocumentChoice(f"club/{club.id}", _("Sheet: {club}", club=club.name), sheet))
        keys = [choice.key for choice in choices]
        key = self.table.current.key if self.table.current and self.table.current.key in keys else keys[0]
        self.table.set_rows(choices)
        self.table.select(lambda choice: choice.key == key)
        self._show()

    def _show(self) -> None:
        if choice := self.table.current:
            self.preview.prepare(choice.make)
