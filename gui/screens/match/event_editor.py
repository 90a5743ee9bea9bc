"""A played match's timeline, with the buttons and the dialog that correct its events."""

from collections.abc import Callable

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QPushButton, QWidget

from engine.match.record import NORMAL_TIME, Event, Outcome, Play
from engine.match.setup import Side
from gui.base.context import Context
from gui.shared.form_fields import choice, note_field, number_field, refill
from gui.shared.match.timeline import Timeline
from gui.widgets.buttons import button
from gui.widgets.dialogs import FormDialog
from gui.widgets.layout import column, row
from model.matches import editing
from model.matches.records import PlayedMatch
from model.matches.text import event_text, outcome_name, player_names
from resources.i18n import _


def _consequences(played: PlayedMatch, is_card: bool) -> str:
    text = _("Appearances and career totals follow. The score, the row values and the dice log stay.")
    if not is_card:
        return text
    if played.fixture.round_closed:
        bans = _(
            "The round is closed, so bans and discipline points stay as they were given. "
            "Correct them on the player's page."
        )
    else:
        bans = _(
            "The round is still open, so closing it works out bans and discipline points from the corrected cards."
        )
    return f"{text}\n\n{bans}"


class EventDialog(FormDialog):
    """Corrects an event. If no event is given, it adds a card."""

    def __init__(self, context: Context, played: PlayedMatch, event: Event | None) -> None:
        is_card = event is None or event.play == Play.CARD
        title = event_text(event, player_names(played.setup)) if event else _("Add card")
        verb = _("Apply") if event else _("Add card")
        super().__init__(context.window, title, verb, _consequences(played, is_card))
        self._league, self._played, self._event = context.league, played, event
        clubs = [(played.fixture.club(side).name, side.value) for side in Side]
        self.club = choice(_("Club"), clubs, event.side.value if event else None)
        self.player = choice(_("Player"), self._players(), event.player if event else None)
        self.minute = number_field(1, editing.last_minute(played.match), event.minute if event else 1)
        self.stoppage = number_field(0, played.match.stoppage, event.stoppage if event else 0)
        self.stoppage.setPrefix("+")
        colours = [(outcome_name(each), each.value) for each in (Outcome.YELLOW, Outcome.RED)]
        self.colour = choice(_("Card"), colours, event.outcome.value if event else None)
        self.note = note_field()
        fields: list[tuple[str, QWidget, bool]] = [
            (_("Club"), self.club, event is None),
            (_("Player"), self.player, event is None or event.player is not None),
            (_("Minute"), self.minute, True),
            (_("Stoppage time"), self.stoppage, played.match.stoppage > 0),
            (_("Card"), self.colour, is_card),
            (_("Note"), self.note, True),
        ]
        shown = {name: field for name, field, is_wanted in fields if is_wanted}
        for name, field in shown.items():
            self.add_field(name, field)
        self.club.currentIndexChanged.connect(lambda: refill(self.player, self._players()))
        self.minute.valueChanged.connect(self._enable_stoppage)
        self._enable_stoppage()
        next(iter(shown.values())).setFocus()

    def _players(self) -> list[tuple[str, int]]:
        names, team = player_names(self._played.setup), self._played.match.team(Side(self.club.currentData()))
        return [(f"{names[each.player]} ({each.row})", each.player) for each in team.players]

    def _enable_stoppage(self) -> None:
        self.stoppage.setEnabled(self.minute.value() == NORMAL_TIME)
        if not self.stoppage.isEnabled():
            self.stoppage.setValue(0)

    def submit(self) -> None:
        fixture_id, event, player = self._played.fixture.id, self._event, self.player.currentData()
        clock, red = (self.minute.value(), self.stoppage.value()), self.colour.currentData() == Outcome.RED
        if event is None:
            side = Side(self.club.currentData())
            editing.add_card(self._league, fixture_id, side, player, clock, red, self.note.text())
        else:
            player = event.player and player
            editing.correct_event(self._league, fixture_id, event, player, clock, red, self.note.text())


class EventEditor(QWidget):
    def __init__(self, context: Context, played: PlayedMatch) -> None:
        super().__init__()
        self._context, self._played = context, played
        self.timeline = Timeline(context)
        self.correct_button = self._button(_("Correct…"), self._correct, "edit", "F2")
        self.remove_button = self._button(_("Remove card…"), self._remove, "trash", "Del")
        self.add_button = self._button(_("Add card…"), lambda: self._ask(None), "plus", "Ins")
        self.setLayout(
            column(self.timeline, row(self.correct_button, self.remove_button, None, self.add_button))
        )
        self.timeline.table.row_selected.connect(self._enable_buttons)

    def set(self, played: PlayedMatch) -> None:
        """In the same match the GM stays on his row, also if its event has been corrected or removed."""
        table, is_same = self.timeline.table, played.fixture.id == self._played.fixture.id
        place, self._played = table.currentIndex().row() if is_same else -1, played
        self.timeline.set(played.setup, played.match)
        table.setCurrentIndex(table.model().index(min(place, len(table.rows) - 1), 0))
        if not is_same:
            table.scrollToTop()
        if self.isAncestorOf(self.window().focusWidget() or self.window()):
            table.setFocus()
        self.add_button.setEnabled(any(played.match.team(side).players for side in Side))
        self._enable_buttons()

    def _button(self, text: str, slot: Callable[[], None], icon: str, keys: str) -> QPushButton:
        made = button(text, slot, role="quiet", icon=icon)
        made.setToolTip(QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText))
        QShortcut(QKeySequence(keys), self).activated.connect(made.click)
        return made

    @property
    def _selected(self) -> Event | None:
        line = self.timeline.table.current
        return line.event if line else None

    def _enable_buttons(self) -> None:
        event = self._selected
        self.correct_button.setEnabled(event is not None)
        self.remove_button.setEnabled(event is not None and event.play == Play.CARD)

    def _ask(self, event: Event | None) -> None:
        EventDialog(self._context, self._played, event).ask()

    def _correct(self) -> None:
        self._ask(self._selected)

    def _remove(self) -> None:
        context, played, event = self._context, self._played, self._selected
        if event is None:
            return
        text = (
            f"{event.clock}′ {event_text(event, player_names(played.setup))}\n\n{_consequences(played, True)}"
        )
        if note := context.ask_note(_("Remove card"), text, _("Remove card")):
            context.run(lambda: editing.remove_card(context.league, played.fixture.id, event, note))
