"""The dialog in which the GM sets up a competition, or changes one."""

from dataclasses import asdict
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QFormLayout,
    QLayout,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QTabWidget,
    QWidget,
)

from engine.competitions.format import CompetitionFormat, CountsFor, Entrants, Grounds
from gui.base.context import Context
from gui.screens.cup.stage_list import StageList
from gui.shared.form_fields import choice, number_field
from gui.widgets.dialogs import FormDialog
from gui.widgets.labels import label, muted
from gui.widgets.layout import column, row, scrolled
from model.clubs.clubs import clubs
from model.competitions.definitions import (
    LONGEST_GAP,
    MOST_PLACES,
    defined_competitions,
    has_begun,
    save_competition,
)
from model.competitions.entrants import expected_field
from model.competitions.templates import competition_templates, season_divisions
from model.competitions.text import GROUNDS, outline_text
from model.names import fold
from resources.i18n import N_, _

_SWITCHES = {
    "seeded": N_("Seed the draws, so that the best meet late"),
    "groups_apart": N_("Keep clubs of one group apart in the next stage"),
    "divisions_apart": N_("Keep clubs of one division apart"),
    "away_goals": N_("Away goals decide two level legs"),
    "third_place": N_("Play a match for third place"),
}
_COUNTS = {
    "wp": N_("Wins and draws bring WP"),
    "money": N_("Its matches bring money"),
    "cards": N_("Cards count towards bans"),
    "appearances": N_("Appearances count for talents and new rows"),
}


class TickList(QListWidget):
    """A list of names, each of which can be ticked."""

    def __init__(self, title: str, names: dict[object, str]) -> None:
        super().__init__()
        self.setAccessibleName(title)
        self._items = {key: QListWidgetItem(name, self) for key, name in names.items()}

    def tick(self, keys: tuple[object, ...]) -> None:
        for key, item in self._items.items():
            item.setCheckState(Qt.CheckState.Checked if key in keys else Qt.CheckState.Unchecked)

    def ticked(self) -> tuple[Any, ...]:
        return tuple(key for key, item in self._items.items() if item.checkState() == Qt.CheckState.Checked)


def _form(*fields: tuple[str, QWidget]) -> QFormLayout:
    form = QFormLayout()
    form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.FieldsStayAtSizeHint)
    for name, field in fields:
        field.setAccessibleName(name)
        title = label(name, tone="muted")
        title.setMinimumHeight(title.fontMetrics().height() + 17)
        form.addRow(title, field)
    return form


class CompetitionDialog(FormDialog):
    """Changes the competition with this key, or adds one. Once it is accepted, `key` is the competition's."""

    def __init__(self, context: Context, key: str | None = None) -> None:
        title, verb = (_("Change competition"), _("Apply")) if key else (_("New competition"), _("Add"))
        super().__init__(context.window, title, verb)
        self._league, self.key = context.league, key
        defined, templates = defined_competitions(self._league), competition_templates(self._league)
        self.template = choice(_("Template"), [(each.name, place) for place, each in enumerate(templates)])
        self.name = QLineEdit()
        if key is None:
            self.add_field(_("Template"), self.template)
        self.add_field(_("Name"), self.name)
        start = defined[key] if key else templates[0]
        others = {other: each.name for other, each in defined.items() if other != key}
        self.tabs = QTabWidget()
        for title, page in (
            (_("Who enters"), self._entrants_page(start, others)),
            (_("Stages"), self._stages_page()),
            (_("Draws and what counts"), self._switches_page()),
        ):
            page.setContentsMargins(4, 10, 4, 4)
            self.tabs.addTab(scrolled(page), title)
        self.tabs.setMinimumSize(760, 320)
        self.outline = muted()
        begun = key is not None and has_begun(self._league, key)
        self.this_season = QCheckBox(
            _("It has begun, so the change applies from the next season")
            if begun
            else _("Draw it for this season now")
        )
        self.this_season.setChecked(not begun)
        self.this_season.setEnabled(not begun)
        for widget in (self.tabs, self.outline, self.this_season):
            self.body.addWidget(widget)
        self._fill(start)
        self.template.currentIndexChanged.connect(lambda place: self._fill(templates[place]))
        for changed in (
            *(box.toggled for box in (self.everyone, self.title_holders)),
            *(ticks.itemChanged for ticks in (self.divisions, self.clubs)),
            self.qualifier.currentIndexChanged,
            self.stages.changed,
            self.places.valueChanged,
        ):
            changed.connect(self._show_outline)

    def _entrants_page(self, start: CompetitionFormat, others: dict[str, str]) -> QLayout:
        self.everyone = QCheckBox(_("All clubs"))
        self.title_holders = QCheckBox(_("Last season's champion and cup winner"))
        divisions = (*season_divisions(self._league), *start.entrants.divisions)
        self.divisions = TickList(_("Whole divisions"), {name: name for name in divisions})
        by_name = sorted(clubs(self._league), key=lambda club: fold(club.name))
        self.clubs = TickList(_("Single clubs"), {club.id: club.name for club in by_name})
        self.qualifier = choice("", [("–", ""), *((name, key) for key, name in others.items())])
        lists = (
            column(label(each.accessibleName(), tone="muted"), each) for each in (self.divisions, self.clubs)
        )
        for each in (self.divisions, self.clubs):
            each.setFixedHeight(170)
        return column(
            row(self.everyone, self.title_holders, None, spacing=24),
            row(*lists, spacing=14),
            _form((_("And those who come through"), self.qualifier)),
            None,
        )

    def _stages_page(self) -> QLayout:
        self.stages = StageList()
        self.gap, self.places = number_field(0, LONGEST_GAP), number_field(1, MOST_PLACES)
        self.gap.setSpecialValueText(_("as in the cup"))
        self.places.setSpecialValueText(_("the winner"))
        return column(
            self.stages,
            muted(_("If more stages are needed, the last knock-out stage is repeated.")),
            _form(
                (_("Rounds from one stage to the next"), self.gap), (_("Clubs left in the end"), self.places)
            ),
            None,
        )

    def _switches_page(self) -> QLayout:
        self.grounds = choice("", [(_(text), each.value) for each, text in GROUNDS.items()])
        self.switches = {field: QCheckBox(_(text)) for field, text in _SWITCHES.items()}
        self.counts = {field: QCheckBox(_(text)) for field, text in _COUNTS.items()}
        boxes = row(column(*self.switches.values(), None), column(*self.counts.values(), None), spacing=24)
        return column(_form((_("Grounds"), self.grounds)), boxes, None, spacing=14)

    def _fill(self, format_: CompetitionFormat) -> None:
        entrants = format_.entrants
        self.name.setText(format_.name)
        self.everyone.setChecked(entrants.everyone)
        self.title_holders.setChecked(entrants.title_holders)
        self.divisions.tick(entrants.divisions)
        self.clubs.tick(entrants.clubs)
        self.qualifier.setCurrentIndex(max(self.qualifier.findData(entrants.qualifier), 0))
        self.stages.set_stages(format_.stages, format_.final)
        self.gap.setValue(format_.gap)
        self.places.setValue(format_.places)
        self.grounds.setCurrentIndex(self.grounds.findData(format_.grounds.value))
        for field, box in self.switches.items():
            box.setChecked(getattr(format_, field))
        for field, counts in asdict(format_.counts).items():
            self.counts[field].setChecked(counts)
        self._show_outline()

    def entered_format(self) -> CompetitionFormat:
        entrants = Entrants(
            self.everyone.isChecked(),
            self.divisions.ticked(),
            self.title_holders.isChecked(),
            self.clubs.ticked(),
            self.qualifier.currentData(),
        )
        switches: dict[str, Any] = {field: box.isChecked() for field, box in self.switches.items()}
        return CompetitionFormat(
            self.name.text(),
            entrants,
            self.stages.stages(),
            self.stages.final.stage(),
            self.places.value(),
            self.gap.value(),
            Grounds(self.grounds.currentData()),
            counts=CountsFor(**{field: box.isChecked() for field, box in self.counts.items()}),
            **switches,
        )

    def _show_outline(self) -> None:
        format_ = self.entered_format()
        self.stages.final.setEnabled(format_.places == 1)
        self.outline.setText(outline_text(format_, expected_field(self._league, format_.entrants)))

    def submit(self) -> None:
        self.key = save_competition(
            self._league, self.entered_format(), self.key, this_season=self.this_season.isChecked()
        )
