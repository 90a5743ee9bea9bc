"""The editor for all settings of a rule set, listed by group or found by a search.

It needs no league, so the founding guide can show it too.
"""

from collections import Counter
from functools import partial
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, QTimer, Signal
from PySide6.QtWidgets import QCheckBox, QListWidget, QMenu, QWidget

from engine.rules import Rules
from gui.base.screen import DraftKeeper
from gui.shared.rule_editor.row import SettingRow
from gui.shared.rule_editor.rule_files import DifferencesDialog, ask_rule_file
from gui.widgets.buttons import button
from gui.widgets.cards import Card, EmptyState, Notice
from gui.widgets.labels import heading
from gui.widgets.layout import column, row, scrolled
from gui.widgets.table_panel import SearchField
from model.errors import Refusal
from model.league.rule_sets import (
    RULE_SETS,
    RuleFaults,
    export_rules,
    load_rules,
    nearest_rule_set,
    with_values,
)
from model.league.rule_text import GROUPS, MARKS, Setting, all_settings
from model.names import fold
from resources.i18n import _

# The search waits for a pause, because a first letter matches every rule and building all rows is slow.
_TYPING_MS = 200


class RulesEditor(QWidget, DraftKeeper):
    changed = Signal()  # The GM changed a setting. `set_rules` never emits this.
    edits_values = True

    def __init__(self, rules: Rules, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._defaults = load_rules(nearest_rule_set(rules))
        self._valid = rules  # The last rules that had no faults.
        self._values: dict[str, object] = rules.model_dump()
        self._faults: RuleFaults | None = None
        self._groups = list(dict.fromkeys(setting.group for setting in all_settings()))
        self._rows: dict[str, SettingRow] = {}  # A row is built when it is first shown.
        self._headings = {group: heading(_(GROUPS[group])) for group in self._groups}
        self.shown: list[SettingRow] = []

        self.search = SearchField(_("Search the rules"))
        self._typing = QTimer(self, singleShot=True, interval=_TYPING_MS)
        self._typing.timeout.connect(self._show_rows)
        self.search.textChanged.connect(lambda: self._typing.start())
        self.only_changed = QCheckBox(_("Only changed rules"))
        self.only_changed.toggled.connect(self._show_rows)
        self.sets_button = button(_("Rule set") + "  ")
        menu = QMenu(self.sets_button)
        for name, title in RULE_SETS.items():
            menu.addAction(_(title), partial(self._ask_to_adopt, _(title), load_rules(name)))
        self.sets_button.setMenu(menu)
        self.import_button = button(_("rules|Import…"), self._import, icon="open")
        self.export_button = button(_("rules|Export…"), self._export, icon="export")
        self.notice = Notice()

        self.groups = QListWidget()
        self.groups.setAccessibleName(_("Groups of rules"))
        self.groups.addItems([_(GROUPS[group]) for group in self._groups])
        self.groups.setFixedWidth(self.groups.sizeHintForColumn(0) + 44)
        self.groups.setCurrentRow(0)
        self.groups.currentRowChanged.connect(self._choose_group)
        self.nothing = EmptyState("", icon="rules")
        self._card = Card("", *self._headings.values(), self.nothing, None)
        self._card.body.setSpacing(0)
        for each in self._headings.values():
            each.setContentsMargins(0, 4, 0, 8)
        self._area = scrolled(column(self._card))

        self.search.setFixedWidth(self.groups.width())
        tools = (self.sets_button, self.import_button, self.export_button)
        self.setLayout(
            column(
                row(self.search, self.only_changed, None, *tools, spacing=12),
                self.notice,
                row(self.groups, self._area, spacing=12),
                spacing=10,
            )
        )
        self._show_rows()

    def rules(self) -> Rules:
        """Return the edited rules. This raises `RuleFaults` while a setting is invalid."""
        if self._faults:
            raise RuleFaults(self._faults.faults)
        return self._valid

    def set_rules(self, rules: Rules) -> None:
        if rules != self._valid or self._faults:
            self._valid, self._values, self._faults = rules, rules.model_dump(), None
            self._defaults = load_rules(nearest_rule_set(rules))
            self.notice.set("")
            self._show_rows()

    def draft(self) -> tuple[dict[str, object], bool]:
        """Values are not stored while one of them has a fault."""
        valid = self._valid.model_dump()
        waiting = {key: value for key, value in self._values.items() if value != valid[key]}
        return waiting, self.only_changed.isChecked()

    def take_draft(self, draft: tuple[dict[str, object], bool]) -> None:
        waiting, only_changed = draft
        self._values |= waiting
        if waiting:
            with QSignalBlocker(self):
                self._edit(*waiting.popitem())
        self.only_changed.setChecked(only_changed)

    def look_up(self, words: str) -> None:
        self.search.setText(words)
        self._show_rows()

    def import_file(self, path: Path) -> None:
        try:
            rules = load_rules(path)
        except Refusal as refusal:
            self.notice.set("\n".join(refusal.reasons[:6] + ("…",) * (len(refusal.reasons) > 6)), "danger")
        else:
            self._ask_to_adopt(path.name, rules)

    def _import(self) -> None:
        if path := ask_rule_file(self, saving=False):
            self.import_file(path)

    def _export(self) -> None:
        if path := ask_rule_file(self, saving=True):
            try:
                export_rules(self.rules(), path)
            except Refusal as refusal:
                self.notice.set(str(refusal), "danger")
            else:
                self.notice.set(_("The rules are saved in {file}.", file=path), "good")

    def _ask_to_adopt(self, name: str, rules: Rules) -> None:
        if rules == self._valid and not self._faults:
            self.notice.set(_("These rules are already the same as {name}.", name=name))
        elif DifferencesDialog(self, name, self._valid, rules).ask():
            self.set_rules(rules)
            self.changed.emit()

    def _edit(self, key: str, value: object) -> None:
        self._values[key] = value
        try:
            self._valid, self._faults = with_values(self._valid, self._values), None
            self._values = self._valid.model_dump()
        except RuleFaults as faults:
            self._faults = faults
        pending = _("Until this is put right, the rules stay as they were.")
        self.notice.set(f"{self._faults}\n{pending}" if self._faults else "", "danger")
        self._show_values()
        self.changed.emit()

    def _is_changed(self, setting: Setting) -> bool:
        return bool(self._values[setting.key] != getattr(self._defaults, setting.key))

    def _choose_group(self) -> None:
        with QSignalBlocker(self.search), QSignalBlocker(self.only_changed):
            self.search.clear()
            self.only_changed.setChecked(False)
        self._show_rows()

    def _wanted_settings(self) -> list[Setting]:
        words, only_changed = fold(self.search.text()).split(), self.only_changed.isChecked()
        with QSignalBlocker(self.groups):
            if not words and not only_changed:
                self.groups.setCurrentRow(max(self.groups.currentRow(), 0))
                return [
                    each for each in all_settings() if each.group == self._groups[self.groups.currentRow()]
                ]
            self.groups.setCurrentRow(-1)
        among = filter(self._is_changed, all_settings()) if only_changed else all_settings()
        return [setting for setting in among if _mentions(setting, words)]

    def _show_rows(self) -> None:
        self._typing.stop()
        wanted, before = self._wanted_settings(), self.shown
        self._card.hide()  # While the card is hidden, Qt lays it out once instead of after each row.
        self.shown = [self._row(setting) for setting in wanted]
        for each in self._rows.values():
            each.setVisible(each in self.shown)
        for group, title in self._headings.items():
            title.setVisible(any(setting.group == group for setting in wanted))
        self.nothing.setVisible(not wanted)
        if self.search.text().strip():
            self.nothing.set(_("No rule matches"), _("Try another word, or a paragraph such as G2."))
        else:
            self.nothing.set(_("Nothing is changed"), _("Every rule has its default."))
        self._show_values()
        self._card.show()
        if self.shown != before:
            self._area.verticalScrollBar().setValue(0)
            self._order_tabs()

    def _order_tabs(self) -> None:
        """Make Tab follow the order on the page, which differs from the order in which the rows were built."""
        stops: list[QWidget] = [self.search, self.only_changed, self.sets_button, self.import_button]
        stops += [self.export_button, self.groups, self._area]
        for each in self.shown:
            stops += [*each.field.controls, each.reset_button]
        for first, second in pairwise(stops):
            QWidget.setTabOrder(first, second)

    def _row(self, setting: Setting) -> SettingRow:
        if setting.key not in self._rows:
            new = self._rows[setting.key] = SettingRow(setting)
            new.edited.connect(self._edit)
            earlier = all_settings()[: all_settings().index(setting)]
            neighbours = [
                self._rows[s.key] for s in earlier if s.group == setting.group and s.key in self._rows
            ]
            above = neighbours[-1] if neighbours else self._headings[setting.group]
            self._card.body.insertWidget(self._card.body.indexOf(above) + 1, new)
        return self._rows[setting.key]

    def _show_values(self) -> None:
        faulty = self._faults.keys if self._faults else frozenset()
        for each in self.shown:
            key = each.setting.key
            each.show_value(self._values[key], getattr(self._defaults, key), faulty=key in faulty)
        changes = Counter(setting.group for setting in all_settings() if self._is_changed(setting))
        for line, group in enumerate(self._groups):
            self.groups.item(line).setText(
                _(GROUPS[group]) + (f"  ({changes[group]})" if changes[group] else "")
            )


def _mentions(setting: Setting, words: list[str]) -> bool:
    phrases = (setting.title, setting.explanation, MARKS[setting.mark], GROUPS[setting.group])
    text = fold(" ".join([setting.key, setting.rule, *map(_, phrases)]))
    return all(word in text for word in words)
