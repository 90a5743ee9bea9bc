"""The tab with the amateurs' entries and their qualifying round, where the GM can type in row values."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from engine.players import Row
from gui.base.context import Context
from gui.shared.form_fields import club_choice, number_field
from gui.widgets.buttons import button
from gui.widgets.dialogs import FormDialog
from gui.widgets.layout import column, row
from gui.widgets.table import Table
from gui.widgets.table_model import Column
from model.clubs.clubs import club_names
from model.competitions.amateurs import amateur_values, ordered_amateurs, set_amateurs
from model.competitions.bracket import CupBracket
from model.competitions.editions import AmateurEntry
from model.competitions.fixtures import ClubRef
from model.competitions.text import row_values_text
from model.league.calendar import current_round, open_round
from resources.i18n import _, local_digits

AmateurLine = tuple[ClubRef, AmateurEntry]


def _points_text(line: AmateurLine) -> str:
    points, sides = line[1].points, line[1].sides
    return local_digits(f"{points:.2f}") if points is not None else _("by lot") if sides else ""


class AmateursDialog(FormDialog):
    def __init__(self, context: Context, club_id: int | None) -> None:
        text = _("The values become part of the club's order for the open round.")
        super().__init__(context.window, _("Amateurs"), _("Apply"), text)
        self._league = context.league
        self.club = club_choice(self._league, club_id)
        self.values = [number_field(0, 200) for _row in Row]
        self.add_field(_("Club"), self.club)
        for letter, field in zip(Row, self.values, strict=True):
            self.add_field(letter.value, field)
        self.club.currentIndexChanged.connect(self._show_values)
        self._show_values()

    def _show_values(self) -> None:
        values = amateur_values(self._league, self.club.currentData(), current_round(self._league).id)
        for field, value in zip(self.values, values, strict=True):
            field.setValue(value)

    def submit(self) -> None:
        set_amateurs(self._league, self.club.currentData(), tuple(field.value() for field in self.values))


class AmateursView(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        columns: list[Column[AmateurLine]] = [
            Column(
                _("Club"), lambda line: line[0].name, link=lambda line: ("club", line[0].id), stretch=True
            ),
            Column("T-A-V-M-S", lambda line: row_values_text(line[1].values)),
            Column(
                _("Expected points"),
                lambda line: line[1].points,
                text=_points_text,
                explanation=_("What the side can expect from one match against each other entry"),
            ),
            Column(_("Sides in the cup"), lambda line: line[1].sides or None, bold=True),
        ]
        self.table = Table(
            context,
            columns,
            name=_("Amateurs"),
            empty=_("No amateur side has been entered so far."),
            stripe=lambda line: "good" if line[1].sides else None,
        )
        self.edit_button = button(_("Row values…"), self._edit, icon="edit")
        self.setLayout(column(self.table, row(self.edit_button, None)))

    def show_amateurs(self, bracket: CupBracket, *, is_current: bool) -> None:
        """The current season shows the row values that hold now, and before the draw the entries so far."""
        league = self._context.league
        now = open_round(league) if is_current and bracket.edition.format.amateurs else None
        ordered = ordered_amateurs(league, now.id) if now else {}
        lines = [(club, replace(e, values=ordered.get(club.id, e.values))) for club, e in bracket.amateurs]
        if not bracket.is_drawn:
            names = club_names(league)
            lines = [
                (ClubRef(n, names[n]), AmateurEntry(n, values, None, 0)) for n, values in ordered.items()
            ]
        self.table.set_rows(lines)
        self.edit_button.setVisible(now is not None)

    def _edit(self) -> None:
        line = self.table.current
        AmateursDialog(self._context, line[0].id if line else None).ask()
