"""Edits the league's rules. A change is stored as soon as it is valid, and applies from then on."""

from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent

from gui.base.context import Context
from gui.base.screen import Screen
from gui.shared.rule_editor.editor import RulesEditor
from gui.widgets.buttons import button
from model.league.rule_sets import RuleFaults, rules_title
from model.league.settings import current_rules, set_rules
from resources.i18n import _

_PAUSE_MS = 400  # Storing waits for a pause, so that five clicks on a number's arrow become one undo step.


class RulesScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context, _("Rules"))
        self._league = context.league
        self._stored = current_rules(self._league)
        self.editor = RulesEditor(self._stored)
        self.print_button = button(_("Print house rules…"), self._print, icon="report")
        self.header.add(self.print_button)
        self.body.addWidget(self.editor, 1)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._store)
        self.editor.changed.connect(self._pause.start)

    def enter(self, search: str | None = None) -> None:
        """Another screen can pass a setting's key or paragraph as `search`, to show that setting."""
        if search is not None:
            self.editor.look_up(search)

    def refresh(self) -> None:
        rules = current_rules(self._league)
        if rules != self._stored:  # The rules were changed elsewhere, for example by an undo.
            self._stored = rules
            self.editor.set_rules(rules)
        lasting = _("A change applies from now on; played matches keep their rules.")
        self.header.set(_("Rules"), f"{rules_title(rules)}. {lasting}")

    def drop_files(self, paths: list[Path]) -> None:
        self.editor.import_file(paths[0])

    def hideEvent(self, event: QHideEvent) -> None:
        self.shut_down()
        super().hideEvent(event)

    def shut_down(self) -> None:
        if self._pause.isActive():
            self._pause.stop()
            self._store()

    def _print(self) -> None:
        from gui.shared.document_preview import show_document
        from reports.documents.house_rules import house_rules_document

        self._store()
        show_document(self.context, lambda: house_rules_document(self._league))

    def _store(self) -> None:
        try:
            rules = self.editor.rules()
        except RuleFaults:
            return  # The editor already says what is wrong.
        if rules == self._stored:
            return
        before, self._stored = self._stored, rules
        self.context.run(lambda: set_rules(self._league, rules), done=_("The rules are changed."))
        if current_rules(self._league) != rules:  # The change was refused.
            self._stored = before
            self.editor.set_rules(before)
