"""The fields for the traits of a special player, which the dialogs for players and lots share."""

from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QGridLayout, QLineEdit, QWidget

from engine.players import Player
from gui.shared.form_fields import number_field
from gui.widgets.labels import label, plain_tip
from model.clubs.squads import FACTS
from model.clubs.traits import notation_key
from model.errors import Refusal
from model.spreadsheets.cell_values import BadValue
from model.spreadsheets.special_players import marks
from model.store.validation import HIGHEST_LEVEL, LONGEST_TRAIT
from resources.i18n import _

_USUAL = -1


class TraitFields(QWidget):
    changed = Signal()

    def __init__(self, age: QComboBox, player: Player, appearances: str = "") -> None:
        """`age` is the dialog's field for the age, which is nT for a frozen talent."""
        super().__init__()
        self.frozen = QCheckBox(_(FACTS["frozen"]))
        self.frozen.setChecked(player.frozen)
        self.frozen.toggled.connect(
            lambda is_frozen: age.setCurrentIndex(0 if is_frozen else age.currentIndex())
        )
        self.frozen.toggled.connect(self.changed)
        age.currentIndexChanged.connect(
            lambda index: self.frozen.setChecked(self.frozen.isChecked() and not index)
        )
        self.marks = QLineEdit(f"{player.marks} {appearances}".strip(), placeholderText=">11 [0.5] 4*M")
        self.marks.setToolTip(plain_tip(notation_key()))
        own_loss = _USUAL if player.ageing_loss is None else player.ageing_loss
        self.ageing_loss = number_field(_USUAL, HIGHEST_LEVEL, own_loss)
        self.ageing_loss.setSpecialValueText(_("loss|as usual"))
        self.appearance_loss = number_field(0, HIGHEST_LEVEL, player.appearance_loss)
        self.trait = QLineEdit(player.trait, placeholderText=_("A public text. You apply it by hand."))
        self.trait.setMaxLength(LONGEST_TRAIT)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.addWidget(self.frozen, 0, 0, 1, 2)
        fields = {
            _("Ceiling, WP for a level, appearances"): self.marks,
            **{_(FACTS[fact]): getattr(self, fact) for fact in ("ageing_loss", "appearance_loss", "trait")},
        }
        for line, (title, field) in enumerate(fields.items(), 1):
            grid.addWidget(label(title, tone="muted"), line, 0)
            grid.addWidget(field, line, 1)
            field.setAccessibleName(title)
        grid.setColumnStretch(1, 1)
        grid.setColumnMinimumWidth(1, 270)
        grid.setRowStretch(len(fields) + 1, 1)

    def facts(self) -> dict[str, Any]:
        try:
            marked = marks(self.marks.text())
        except BadValue as expected:
            raise Refusal(f'"{self.marks.text()}": {expected}') from None
        return {
            "frozen": self.frozen.isChecked(),
            "training_cost": None,
            "ceiling": None,
            "ageing_loss": None if self.ageing_loss.value() == _USUAL else self.ageing_loss.value(),
            "appearance_loss": self.appearance_loss.value(),
            "trait": self.trait.text(),
            **marked,
        }
