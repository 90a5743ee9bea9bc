"""The dialogs that add a player, correct any stored fact about him, or remove him."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtWidgets import QCheckBox, QComboBox, QGridLayout, QLineEdit, QSpinBox, QTabWidget, QWidget

from engine.players import AGES, NO_ROW, Player
from gui.base.context import Context
from gui.shared.dialogs.trait_fields import TraitFields
from gui.widgets.dialogs import FormDialog
from gui.widgets.labels import label
from model.clubs.squads import (
    FACTS,
    SPECIAL_FACTS,
    YELLOW_FACTS,
    add_player,
    edit_player,
    edits_need_a_note,
    player_view,
    remove_player,
)
from model.league.settings import current_rules
from model.store.validation import HIGHEST_LEVEL
from resources.i18n import _

_ROWS = ("T", "A", "V", "M", "S", "VM", "VS", "MS", "VMS")
_BASIC_FACTS = ("name", "rows", "age", "level")
_BAN_AND_INJURY_FACTS = ("banned", "injured", "discipline", *YELLOW_FACTS, "hoeness")
_NEW_PLAYER_FACTS: Mapping[str, Any] = {"name": "", "rows": "M", "age": 1, "level": 2}


def _field(fact: str, value: Any) -> QWidget:
    if fact == "name":
        return QLineEdit(value)
    if fact == "hoeness":
        box = QCheckBox(_("He never takes a penalty"))
        box.setChecked(bool(value))
        return box
    if fact in ("rows", "age"):
        choice = QComboBox()
        for text, data in (
            zip(_ROWS, _ROWS, strict=True) if fact == "rows" else zip(AGES, range(len(AGES)), strict=True)
        ):
            choice.addItem(text, data)
        choice.setCurrentIndex(choice.findData(value))
        return choice
    return QSpinBox(
        maximum=max(value, HIGHEST_LEVEL if fact in ("level", "banned", "injured") else 9999), value=value
    )


def _value(field: QWidget) -> Any:
    if isinstance(field, QCheckBox):
        return field.isChecked()
    if isinstance(field, QComboBox):
        return field.currentData()
    return field.value() if isinstance(field, QSpinBox) else field.property("text")


class _FactsDialog(FormDialog):
    def __init__(
        self, context: Context, title: str, verb: str, facts: Mapping[str, Any], player: Player
    ) -> None:
        super().__init__(context.window, title, verb)
        self._league, rules = context.league, current_rules(context.league)
        unused = SPECIAL_FACTS if rules.yellow_bans else (*SPECIAL_FACTS, *YELLOW_FACTS)
        self.fields = {fact: _field(fact, value) for fact, value in facts.items() if fact not in unused}
        rows, age = self.fields["rows"], self.fields["age"]
        assert isinstance(rows, QComboBox)
        assert isinstance(age, QComboBox)
        self.traits = TraitFields(age, player) if rules.special_players or player.is_special else None
        if self.traits:
            rows.addItem(NO_ROW, NO_ROW)
            rows.setCurrentIndex(rows.findData(facts["rows"]))
        self.note = QLineEdit(placeholderText=_("Why? The note goes into the journal."))
        for fact in _BASIC_FACTS:
            self.add_field(_(FACTS[fact]), self.fields[fact])
        self.fields["name"].setFocus()

    def values(self) -> dict[str, Any]:
        values = {fact: _value(field) for fact, field in self.fields.items()}
        return values | self.traits.facts() if self.traits else values

    def accept(self) -> None:
        super().accept()
        if self.isVisible() and self.note.isVisible() and not self.note.text().strip():
            self.note.setFocus()


class NewPlayerDialog(_FactsDialog):
    def __init__(self, context: Context, club_id: int) -> None:
        super().__init__(
            context, _("Add a player"), _("Add"), _NEW_PLAYER_FACTS, Player(0, **_NEW_PLAYER_FACTS)
        )
        if self.traits:
            self.form.addRow(self.traits)
        self._club_id = club_id
        self.player_id: int | None = None
        if edits_need_a_note(self._league):
            self.add_field(_("Note"), self.note)

    def submit(self) -> None:
        self.player_id = add_player(self._league, self._club_id, **self.values(), note=self.note.text())


class PlayerDialog(_FactsDialog):
    """Corrects the stored facts about a player. Only the facts that the GM has changed are written."""

    def __init__(self, context: Context, player_id: int) -> None:
        view = player_view(context.league, player_id)
        super().__init__(context, view.player.name, _("Apply"), view.facts, view.player)
        self._view = view
        tabs = QTabWidget()
        career = [fact for fact in FACTS if fact.startswith("earlier")]
        progress = [
            fact for fact in self.fields if fact not in (*_BASIC_FACTS, *_BAN_AND_INJURY_FACTS, *career)
        ]
        for title, facts in (
            (_("Bans and injuries"), _BAN_AND_INJURY_FACTS),
            (_("Progress"), progress),
            (_("Earlier career"), career),
        ):
            page = QWidget()
            grid = QGridLayout(page)
            grid.setContentsMargins(0, 0, 0, 0)
            for line, fact in enumerate(each for each in facts if each in self.fields):
                grid.addWidget(label(_(FACTS[fact]), tone="muted"), line, 0)
                grid.addWidget(self.fields[fact], line, 1)
                self.fields[fact].setAccessibleName(_(FACTS[fact]))
            grid.setRowStretch(len(facts), 1)
            tabs.addTab(page, title)
        if self.traits:
            tabs.addTab(self.traits, _("Special player"))
        self.form.addRow(tabs)
        self.add_field(_("Note"), self.note)
        if not edits_need_a_note(self._league):
            self.note.setPlaceholderText(_("Not needed before the first match"))

    def submit(self) -> None:
        changes = {fact: value for fact, value in self.values().items() if value != self._view.facts[fact]}
        if changes:
            edit_player(self._league, self._view.player.id, changes, self.note.text())


def ask_to_remove(context: Context, player: Player) -> None:
    title = _("Remove {name} from the squad?", name=player.name)
    note: str | None = ""
    if edits_need_a_note(context.league):
        note = context.ask_note(
            title, _("He retires, and keeps his history. To sell him, use the Office."), _("Remove")
        )
    elif not context.confirm(title, _("Undo brings him back."), _("Remove"), danger=True):
        return
    if note is not None:
        context.run(
            lambda: remove_player(context.league, player.id, note),
            done=_("{name} has left the squad.", name=player.name),
        )
