"""The panel in which the GM edits the league's own phrases for the stories."""

from PySide6.QtWidgets import QPlainTextEdit

from gui.base.context import Context
from gui.base.screen import DraftKeeper, Panel
from gui.widgets.buttons import button, primary_button
from gui.widgets.cards import Card, Notice
from gui.widgets.labels import Badge, label, muted
from gui.widgets.layout import row
from gui.widgets.table import Table
from gui.widgets.table_model import Column
from model.errors import Refusal
from model.league.settings import league_info
from model.report_data.story_phrases import (
    Occasion,
    bundled_occasions,
    example_values,
    phrase_overrides,
    set_phrases,
    story_grammar,
    try_phrase,
)
from resources.i18n import SOURCE_LANGUAGE, _


class PhrasesPanel(Panel, DraftKeeper):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._own: dict[str, tuple[str, ...]] = {}
        self._drafts: dict[str, str] = {}  # The GM has typed these texts but not saved them yet.
        self._language = SOURCE_LANGUAGE
        self._shown: Occasion | None = None
        columns = [
            Column[Occasion](
                _("phrases|Occasion"), lambda each: each.about, badges=self._badges, stretch=True
            )
        ]
        self.table = Table[Occasion](context, columns, name=_("Phrases"))
        self.table.setFixedWidth(440)
        self.table.row_selected.connect(self._load)
        self.editor = QPlainTextEdit(tabChangesFocus=True)
        self.editor.setAccessibleName(_("Phrases"))
        self.editor.textChanged.connect(self._text_changed)
        self.editor.cursorPositionChanged.connect(self._show_example)
        self.values, self.example = label(role="small", tone="muted", wrap=True), Notice()
        self.restore_button = button(_("Restore the bundled phrases"), lambda: self._store([]), icon="undo")
        self.use_button = primary_button(_("Use these phrases"), lambda: self._store(self._lines()))
        hint = muted(_("One phrase to a line. The more there are, the less often one repeats."))
        buttons = row(None, self.restore_button, self.use_button)
        self.card = Card(_("Phrases"), hint, self.editor, self.values, self.example, buttons)
        self.card.title.setWordWrap(True)
        self.body.addLayout(row(self.table, self.card, spacing=12))
        self.setFocusProxy(self.table)

    def draft(self) -> dict[str, str]:
        return self._drafts

    def take_draft(self, draft: dict[str, str]) -> None:
        self._drafts = draft

    def _badges(self, occasion: Occasion) -> list[Badge]:
        return [Badge(_("text|edited"), "info")] if occasion.key in self._own else []

    def refresh(self) -> None:
        self._language, self._own = (
            league_info(self.context.league).language,
            phrase_overrides(self.context.league),
        )
        occasions = bundled_occasions(self._language)
        key = self._shown.key if self._shown else next(iter(occasions))
        self.table.set_rows(occasions.values())
        self.table.select(lambda each: each.key == key)
        self._load()

    def _saved_text(self, occasion: Occasion) -> str:
        return "\n\n".join(self._own.get(occasion.key, occasion.phrases))

    def _load(self) -> None:
        if (occasion := self.table.current) is None:
            return
        self._shown = occasion
        self.card.title.setText(occasion.about)
        names = ", ".join(example_values(occasion.key, self._language))
        hints = [_("Values, as in {example}: {names}", example="{{ team }}", names=names or "–")]
        if story_grammar(self._language).clubs_have_articles:
            hints.append(_("A club with its article: {example}", example="{{ team|der }}, |des, |dem, |den"))
            verb = "{{ team|verb('hat', 'haben') }}"
            hints.append(_("A verb in the singular or plural: {example}", example=verb))
        self.values.setText("\n".join(hints))
        self.restore_button.setEnabled(occasion.key in self._own)
        self.editor.setPlainText(self._drafts.get(occasion.key, self._saved_text(occasion)))

    def _lines(self) -> list[str]:
        return [line for line in self.editor.toPlainText().split("\n") if line.strip()]

    def _text_changed(self) -> None:
        if self._shown is not None:
            text = self._drafts[self._shown.key] = self.editor.toPlainText()
            if text == self._saved_text(self._shown):
                del self._drafts[self._shown.key]
            self.use_button.setEnabled(self._shown.key in self._drafts)
            self._show_example()

    def _show_example(self) -> None:
        if self._shown is not None:
            try:
                sentence = try_phrase(
                    self._shown.key, self.editor.textCursor().block().text(), self._language
                )
            except Refusal as refusal:
                self.example.set(str(refusal), "danger")
            else:
                self.example.set(sentence or _("The line with the cursor is shown here as an example."))

    def _store(self, phrases: list[str]) -> None:
        if (occasion := self._shown) is not None:

            def stored(result: None) -> None:
                self._drafts.pop(occasion.key, None)
                self._load()

            self.context.run(lambda: set_phrases(self.context.league, occasion.key, phrases), then=stored)
