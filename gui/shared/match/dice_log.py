"""A match's rolls as a table."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from engine.match.rolls import Roll
from engine.match.setup import MatchSetup, Side
from gui.base.context import Context
from gui.widgets.buttons import button
from gui.widgets.cards import Notice
from gui.widgets.labels import Badge, escape_ampersands, plain_tip
from gui.widgets.layout import column
from gui.widgets.table import Table
from gui.widgets.table_model import Column
from gui.widgets.table_panel import TablePanel
from model.competitions.fixtures import FixtureView
from model.matches.log_text import LogLine, dice_log
from model.report_data.club_articles import article_giver
from resources.i18n import _, plural


def _columns() -> list[Column[LogLine]]:
    return [
        Column(_("No."), lambda line: line.number, tone=lambda line: "muted"),
        Column(_("roll|When"), lambda line: line.moment, tip=lambda line: line.section),
        Column(_("What was decided"), lambda line: line.text, tip=lambda line: line.text, stretch=True),
        Column(
            _("noun|Roll"),
            lambda line: line.value,
            badges=lambda line: [Badge(_("by hand"), "info")] if line.by_hand else [],
            align="left",
            bold=True,
        ),
        Column(_("roll|Outcome"), lambda line: line.outcome),
    ]


def unused_text(setup: MatchSetup, unused: Sequence[Roll]) -> str:
    if not unused:
        return ""
    title = plural(
        "{n} of your rolls is unused. It is kept, in case the match asks for it again:",
        "{n} of your rolls are unused. They are kept, in case the match asks for them again:",
        len(unused),
    )
    return "\n".join([title, *(f"{line.text} → {line.value}" for line in dice_log(setup, unused))])


class DiceLog(QWidget):
    def __init__(self, context: Context, fixture: FixtureView) -> None:
        super().__init__()
        self._context, self._fixture = context, fixture
        self.table = Table(
            context, _columns(), name=_("Dice log"), empty=_("No die was thrown."), sortable=False
        )
        papers = button(_("Print or save"), icon="report")
        self.menu = QMenu(papers)
        papers.setMenu(self.menu)
        self.panel = TablePanel(self.table, papers, placeholder=_("Search the rolls"))
        self.unused = Notice()
        self.setLayout(column(self.panel, self.unused))

    def set(
        self, fixture: FixtureView, setup: MatchSetup, rolls: Sequence[Roll], unused: Sequence[Roll]
    ) -> None:
        if fixture.id != self._fixture.id:
            self.table.scrollToTop()
        self._fixture, with_articles = fixture, article_giver(self._context.league)
        self.table.name = f"{_('Dice log')} {fixture.pairing}"
        self.table.set_rows(dice_log(setup, rolls, with_articles=with_articles))
        self.menu.clear()
        self.menu.addAction(_("For the GM, with all figures"), lambda: self._preview(None))
        for club in map(fixture.club, Side):
            title = _("For {club}, without the opponent's figures", club=escape_ampersands(club.name))
            self.menu.addAction(title, partial(self._preview, club.id))
        first, *rest = with_articles(unused_text(setup, unused)).split("\n")
        self.unused.set("\n".join([first, *rest[:3], *["…"] * (len(rest) > 3)]))
        self.unused.setToolTip(plain_tip("\n".join(rest)))

    def _preview(self, club_id: int | None) -> None:
        # These are imported late, because reportlab and QtPdf are slow to load.
        from gui.shared.document_preview import show_document
        from reports.documents.dice_log import dice_log_document

        league = self._context.league
        show_document(self._context, lambda: dice_log_document(league, self._fixture.id, club_id))
