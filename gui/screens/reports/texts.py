"""The tab in which the GM reads and rewrites the editorial, the press items and the match stories."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QPlainTextEdit

from gui.base.context import Context
from gui.base.screen import DraftKeeper, Panel
from gui.shared.dialogs.press import press_badge
from gui.widgets.buttons import button, primary_button
from gui.widgets.cards import Card, Notice
from gui.widgets.labels import Badge, muted
from gui.widgets.layout import row
from gui.widgets.table import Table
from gui.widgets.table_model import Column
from model.league.calendar import RoundRef
from model.report_data.edited_texts import EDITORIAL, LONGEST_HEADLINE, own_texts, restore_text, set_text
from model.report_data.press import PressItem, PressStatus, decide_press, press_items
from model.store.league_file import League
from reports.documents.round_report.facts import RoundFacts
from reports.documents.round_report.texts import ReportText, report_texts
from reports.stories.claims import Story
from resources.i18n import _

TextItem = ReportText | PressItem
IDLE_MS = 15_000  # Typed text is stored when the GM leaves the field, or after a pause of this length.
_ONLY_EDITORIAL = (ReportText(EDITORIAL, "", "", "", Story("", ""), None),)


def _key(item: TextItem) -> str:
    return f"press/{item.club_id}" if isinstance(item, PressItem) else item.key


def _title(item: TextItem) -> str:
    if isinstance(item, PressItem):
        return _("Press: {club}", club=item.club)
    return _("Editorial") if item.key == EDITORIAL else item.title


def _badges(item: TextItem) -> list[Badge]:
    if isinstance(item, PressItem):
        return [press_badge(item)]
    if item.flagged:
        return [Badge(_("text|check"), "danger")]
    return [Badge(_("text|edited"), "info")] if item.own else []


def _headline_and_text(item: TextItem) -> tuple[str, str]:
    shown = item if isinstance(item, PressItem) else item.own or item.written
    return shown.headline, shown.text


def _write_texts(league: League, round_id: int, _progress: object = None) -> Sequence[ReportText]:
    return list(report_texts(RoundFacts(league, round_id)).values())


class TextsPanel(Panel, DraftKeeper):
    """The stories take long to write, so they join the list later. The GM's own texts are always read at once."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.round: RoundRef | None = None
        self._editing: tuple[League, int, TextItem] | None = None
        self._loaded = ("", "")
        self._written: dict[int, Sequence[ReportText]] = {}  # The texts of at most one round, by its id.
        self._is_writing = self._is_storing = False
        columns = [Column[TextItem](_("report|Text"), _title, badges=_badges, stretch=True)]
        self.table = Table[TextItem](context, columns, name=_("report|Texts"))
        self.table.setFixedWidth(440)
        self.table.row_selected.connect(self._chosen)
        self.headline = QLineEdit(placeholderText=_("Headline"), maxLength=LONGEST_HEADLINE)
        self.text = QPlainTextEdit(tabChangesFocus=True)
        self.facts, self.notice = muted(), Notice()
        self.restore_button = button(_("Restore the written text"), self._restore, icon="undo")
        self.keep_button = primary_button(_("Keep my text"), lambda: self.store(force=True))
        self.reject_button = button(_("Leave out"), lambda: self._decide(approved=False))
        self.approve_button = primary_button(_("Approve"), lambda: self._decide(approved=True), icon="check")
        buttons = row(None, self.restore_button, self.keep_button, self.reject_button, self.approve_button)
        self.card = Card(_("Editorial"), self.facts, self.notice, self.headline, self.text, buttons)
        self.card.title.setWordWrap(True)
        self.body.addLayout(row(self.table, self.card, spacing=12))
        self._idle = QTimer(self, singleShot=True, interval=IDLE_MS)
        self._idle.timeout.connect(self.store)
        for field, name in ((self.headline, _("Headline")), (self.text, _("report|Text"))):
            field.setAccessibleName(name)
            field.installEventFilter(self)
            field.textChanged.connect(lambda: self._idle.start())
        self.table.row_activated.connect(lambda: self.text.setFocus())
        self.setFocusProxy(self.table)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut:
            self.store()
        return False

    def hideEvent(self, event: QHideEvent) -> None:
        self.store()
        super().hideEvent(event)

    def draft(self) -> dict[int, Sequence[ReportText]]:
        return self._written

    def take_draft(self, draft: dict[int, Sequence[ReportText]]) -> None:
        self._written = draft

    def refresh(self) -> None:
        if self.round is None:
            return
        self._list_texts(now := self.round.id)
        if not self._is_storing:  # What the GM stores here changes no story.
            self._is_writing = True
            work = partial(_write_texts, self.context.league, now)
            self.context.compute(self, work, partial(self._take_written, now))

    def _take_written(self, round_id: int, texts: Sequence[ReportText]) -> None:
        if self.round and self.round.id == round_id:
            self._written, self._is_writing = {round_id: texts}, False
            self._list_texts(round_id)

    def _list_texts(self, round_id: int) -> None:
        with self.context.league.read() as db:
            own, press = own_texts(db, round_id), press_items(db, round_id)
        editorial, *written = (
            replace(text, own=own.get(text.key)) for text in self._written.get(round_id, _ONLY_EDITORIAL)
        )
        items: list[TextItem] = [editorial, *press, *written]
        keys = [_key(item) for item in items]
        key = _key(self._editing[2]) if self._editing and _key(self._editing[2]) in keys else keys[0]
        self.table.set_rows(items)
        self.table.select(lambda item: _key(item) == key)
        self._load()

    def _chosen(self) -> None:
        item = self.table.current
        if item is None:
            return
        # Storing refreshes the table, which selects the edited text again. The next line undoes that.
        self.store()
        self.table.select(lambda each: _key(each) == _key(item))
        self._load()

    def _typed(self) -> tuple[str, str]:
        return self.headline.text(), self.text.toPlainText()

    def _load(self) -> None:
        item = self.table.current
        if item is None or self.round is None:
            return
        before, self._editing = self._editing, (self.context.league, self.round.id, item)
        same = before is not None and (before[1], _key(before[2])) == (self.round.id, _key(item))
        still_typing = same and self._typed() != self._loaded
        # Setting the same text again would move the cursor back to the start.
        if not still_typing and (
            not same or _headline_and_text(item) != tuple(part.strip() for part in self._typed())
        ):
            self.headline.setText(_headline_and_text(item)[0])
            self.text.setPlainText(_headline_and_text(item)[1])
            self._loaded = self._typed()
        self._describe(item)

    def _describe(self, item: TextItem) -> None:
        self.card.title.setText(_title(item))
        self.text.setPlaceholderText("")
        story = None if isinstance(item, PressItem) else item
        if isinstance(item, PressItem):
            self.facts.setText(
                _("A press item is printed only once you approve it. You may shorten it first.")
            )
        elif item.key == EDITORIAL:
            self.facts.setText(_("Your own words open the report. An empty line starts a paragraph."))
            self.text.setPlaceholderText(_("Dear managers, …"))
        else:
            self.facts.setText(item.facts)
        flagged = bool(story and story.flagged)
        warning = _(
            "The facts have changed since you wrote this. Until you keep or rewrite it, the report prints: {text}",
            text=story.written.text if story else "",
        )
        self.notice.set(warning if flagged else "", "warning")
        self.keep_button.setVisible(flagged)
        self.restore_button.setVisible(bool(story and story.own and story.key != EDITORIAL))
        self.headline.setVisible(not _key(item).startswith("division/"))
        self.approve_button.setVisible(isinstance(item, PressItem) and item.status != PressStatus.APPROVED)
        self.reject_button.setVisible(isinstance(item, PressItem) and item.status != PressStatus.REJECTED)

    def store(self, *, force: bool = False) -> None:
        self._idle.stop()
        if self._editing is None or (self._typed() == self._loaded and not force):
            return
        league, round_id, item = self._editing
        earlier, self._loaded = self._loaded, self._typed()
        headline, text = self._loaded
        stored = False
        with self.context.attempt():
            if isinstance(item, PressItem):
                self._write(lambda: decide_press(league, round_id, item.club_id, None, headline, text))
            else:
                self._write(lambda: set_text(league, round_id, item.key, headline, text, item.basis))
            stored = True
        if not stored:
            self._loaded = earlier

    def _write(self, action: Callable[[], None]) -> None:
        self._is_storing = True
        try:
            action()
        finally:
            self._is_storing = False

    def store_or_copy(self) -> None:
        """The panel is about to go. Text that cannot be stored, as on a full disk, is put on the clipboard."""
        self.store()
        if self._typed() != self._loaded:
            self._loaded, context = self._typed(), self.context
            QApplication.clipboard().setText("\n\n".join(filter(None, self._loaded)))
            message = _(
                "Your text could not be stored. It is on the clipboard, so that you can paste it again."
            )
            QTimer.singleShot(0, context, lambda: context.refuse(message))

    def _restore(self) -> None:
        if self._editing and isinstance(item := self._editing[2], ReportText):
            league, round_id = self._editing[:2]
            self._loaded = self._typed()
            self.context.run(lambda: self._write(partial(restore_text, league, round_id, item.key)))

    def _decide(self, *, approved: bool) -> None:
        if self._editing and isinstance(item := self._editing[2], PressItem):
            league, round_id = self._editing[:2]
            self._loaded = self._typed()
            decide = partial(decide_press, league, round_id, item.club_id, approved, *self._loaded)
            self.context.run(lambda: self._write(decide))
            self.show_loose_end()

    def show_loose_end(self) -> None:
        """Go to the first text that waits for a decision."""
        self.store()
        if self._is_writing and self.round:
            with self.context.attempt():
                self._take_written(self.round.id, _write_texts(self.context.league, self.round.id))
        self.table.select(
            lambda each: each.status == PressStatus.WAITING if isinstance(each, PressItem) else each.flagged
        )
        self._load()
        (self.approve_button if self.approve_button.isVisible() else self.table).setFocus()
