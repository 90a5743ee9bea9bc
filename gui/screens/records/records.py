"""The Records tab: the records on the left, and the best marks for the selected one on the right."""

from collections.abc import Callable

from gui.base.context import Context
from gui.base.screen import Panel
from gui.shared.lists.columns import date_column, date_text
from gui.widgets.labels import Badge
from gui.widgets.layout import row
from gui.widgets.links import Link
from gui.widgets.table import Table
from gui.widgets.table_model import Column
from gui.widgets.table_panel import TablePanel
from model.competitions.fixtures import FixtureView
from model.history.records import RECORDS, Record, RecordEntry, record_entries
from resources.i18n import _


def _match(mark: RecordEntry) -> Link | None:
    return ("match", mark.fixture.id) if mark.fixture else None


def _columns(record: Record) -> list[Column[RecordEntry]]:
    club: Column[RecordEntry] = Column(
        _("Club"),
        lambda m: m.club and m.club.name,
        link=lambda m: ("club", m.club.id) if m.club else None,
        badges=lambda m: [Badge(_("still running"), "good")] if m.running else [],
        stretch=True,
    )
    player: Column[RecordEntry] = Column(
        _("Player"),
        lambda m: m.player and m.player[1],
        link=lambda m: ("player", m.player[0]) if m.player else None,
        stretch=True,
    )
    season: Column[RecordEntry] = Column(_("Season"), lambda m: m.season)
    when: Column[RecordEntry] = date_column(lambda m: (m.season, m.fixture.round if m.fixture else None))
    result: Column[RecordEntry] = Column(
        _("Result"), lambda m: m.fixture and m.fixture.result and m.fixture.result.text, link=_match
    )
    middle_columns: dict[str, list[Column[RecordEntry]]] = {
        "match": [
            Column(
                _("Match"),
                lambda m: m.fixture and m.fixture.pairing,
                link=_match,
                tip=lambda m: m.fixture.occasion if m.fixture else "",
                stretch=True,
            ),
            result,
            when,
        ],
        "run": [
            club,
            _run_end_column(_("run|From"), lambda m: m.since),
            _run_end_column(_("run|To"), lambda m: m.fixture),
        ],
        "season": [club, Column(_("Division"), lambda m: m.division, tone=lambda _m: "muted"), season],
        "player": [player, club, season],
        "player-match": [player, club, result, when],
    }
    value: Column[RecordEntry] = Column(_(record.unit), lambda m: m.value, bold=True)
    return [Column(_("Rank"), lambda m: m.rank), *middle_columns[record.holder], value]


def _run_end_column(title: str, match: Callable[[RecordEntry], FixtureView | None]) -> Column[RecordEntry]:
    return Column(
        title,
        lambda m: (f.season, f.round) if (f := match(m)) else None,
        text=lambda m: date_text(f.season, f.round) if (f := match(m)) else "",
        link=lambda m: ("match", f.id) if (f := match(m)) else None,
    )


class RecordsPanel(Panel):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.key = next(iter(RECORDS))
        titles: Column[str] = Column(_("Record"), lambda key: _(RECORDS[key].title))
        self.choice = Table(context, [titles], name=_("Records"), sortable=False)
        self.choice.horizontalHeader().hide()
        self.choice.setFixedWidth(self.fontMetrics().horizontalAdvance("n") * 36)
        self.choice.set_rows(RECORDS)
        self.choice.select(lambda key: key == self.key)
        self.choice.row_selected.connect(self.show_record)
        self.table = Table(context, _columns(RECORDS[self.key]), empty=_("Nobody holds this record yet."))
        self.choice.row_activated.connect(lambda: self.table.setFocus())
        self.body.addLayout(row(self.choice, TablePanel(self.table), spacing=14))

    def show_record(self, key: str) -> None:
        self.key = key
        self.choice.select(lambda each: each == key)
        self.table.set_columns(_columns(RECORDS[key]))
        self.invalidate()

    def refresh(self) -> None:
        self.table.name = _(RECORDS[self.key].title)
        self.table.set_rows(record_entries(self.context.league, self.key))
