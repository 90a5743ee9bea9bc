"""The office's tab that corrects the roll of honour, and a season's names and final ranks."""

from functools import partial

from PySide6.QtWidgets import QLineEdit

from gui.base.context import Context
from gui.base.screen import Panel
from gui.shared.form_fields import choice, note_field, number_field
from gui.widgets.buttons import button
from gui.widgets.dialogs import FormDialog
from gui.widgets.labels import Badge, heading
from gui.widgets.layout import column, row
from gui.widgets.seasons import SeasonChoice
from gui.widgets.table import Table
from gui.widgets.table_model import Column
from model.clubs.clubs import club_names
from model.league.calendar import current_round
from model.names import fold
from model.office.corrections import (
    TITLES,
    SeasonName,
    WonTitle,
    correct_final_rank,
    correct_name,
    remove_title,
    season_names,
    set_title,
    won_titles,
)
from model.tables.states import TitleKind
from resources.i18n import _


def _division_badge(name: SeasonName) -> list[Badge]:
    return [Badge(_("Division"), "info")] if name.manager is None else []


class TitlesAndNamesTab(Panel):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        title_columns: list[Column[WonTitle]] = [
            Column(_("Season"), lambda title: title.season),
            Column(_("honour|Title"), lambda title: _(TITLES[title.kind])),
            Column(_("Division"), lambda title: title.division),
            Column(_("Club"), lambda title: title.club, stretch=True),
        ]
        self.titles = Table(
            context,
            title_columns,
            name=_("Roll of honour"),
            empty=_(
                "Titles come with the end of a season. You can add any from the seasons before this one."
            ),
        )
        name_columns: list[Column[SeasonName]] = [
            Column(_("Name"), lambda each: each.name, badges=_division_badge, stretch=True),
            Column(_("Manager"), lambda each: each.manager or "", stretch=True),
            Column(_("Rank"), lambda each: each.rank, align="right"),
        ]
        self.names = Table(
            context,
            name_columns,
            name=_("Divisions and clubs"),
            key=lambda each: (each.id, each.manager is None),
            sortable=False,
        )
        self.season = SeasonChoice(self.invalidate)
        self.add_button = button(_("Add title…"), lambda: self._edit_title(None), icon="plus")
        self.change_button = button(_("Correct…"), lambda: self._edit_title(self.titles.current), icon="edit")
        self.remove_button = button(_("Remove"), self._remove_title, role="quiet", icon="trash")
        self.rename_button = button(_("Correct…"), lambda: self._rename(self.names.current), icon="edit")
        self.rank_button = button(_("Final rank…"), self._correct_rank)
        title_buttons = row(self.change_button, self.remove_button, None, self.add_button)
        sides = row(spacing=14)
        sides.addLayout(column(heading(_("Roll of honour")), self.titles, title_buttons), 5)
        name_buttons = row(self.rename_button, self.rank_button, None, self.season)
        sides.addLayout(column(heading(_("Divisions and clubs")), self.names, name_buttons), 4)
        self.body.addLayout(sides)
        self.titles.row_activated.connect(self._edit_title)
        self.names.row_activated.connect(self._rename)
        self.names.row_selected.connect(self._enable_rank_button)

    def refresh(self) -> None:
        league = self.context.league
        self.titles.set_rows(won_titles(league))
        self.titles.select(lambda title: self.titles.current in (None, title))
        self.names.set_rows(season_names(league, self.season.season(league)))
        self.names.select(lambda each: self.names.current in (None, each))
        for each in (self.change_button, self.remove_button):
            each.setEnabled(bool(self.titles.rows))
        self.add_button.setEnabled(current_round(league).season > 1)
        self._enable_rank_button()

    def _enable_rank_button(self) -> None:
        self.rank_button.setEnabled(bool(self.names.current and self.names.current.rank))

    def _edit_title(self, title: WonTitle | None) -> None:
        league = self.context.league
        last_season = current_round(league).season - 1
        known = sorted(((name, id_) for id_, name in club_names(league).items()), key=lambda c: fold(c[0]))
        old = title or WonTitle(None, last_season, TitleKind.CHAMPION, "", known[0][1], "")
        season, division, note = (
            number_field(1, last_season, old.season),
            QLineEdit(old.division),
            note_field(),
        )
        kind = choice(_("honour|Title"), [(_(text), key) for key, text in TITLES.items()], old.kind)
        winner = choice(_("Club"), [*known, (_("A club from before this file"), 0)], old.club_id or 0)
        name = QLineEdit("" if old.club_id else old.club)

        def enable_fields() -> None:
            division.setEnabled(kind.currentData() != TitleKind.CUP)
            name.setEnabled(not winner.currentData())

        def submit() -> None:
            what = (season.value(), kind.currentData(), division.text())
            set_title(league, WonTitle(old.id, *what, winner.currentData() or None, name.text()), note.text())

        text = _("Only the roll of honour changes. Tables and results stay as they are.")
        dialog = FormDialog(self.context.window, _("Roll of honour"), _("Apply"), text, submit=submit)
        fields = {_("Season"): season, _("honour|Title"): kind, _("Division"): division, _("Club"): winner}
        for label, field in (*fields.items(), (_("Name"), name), (_("Note"), note)):
            dialog.add_field(label, field)
        kind.currentIndexChanged.connect(enable_fields)
        winner.currentIndexChanged.connect(enable_fields)
        enable_fields()
        (winner if title else season).setFocus()
        dialog.ask()

    def _remove_title(self) -> None:
        if (title := self.titles.current) and title.id:
            text = _("{club} loses this title of season {n}.", club=title.club, n=title.season)
            note = self.context.ask_note(_("Remove title"), text, _("Remove"))
            if note is not None:
                self.context.run(partial(remove_title, self.context.league, title.id, note))

    def _rename(self, old: SeasonName | None) -> None:
        if old is None:
            return
        name, manager, note = QLineEdit(old.name), QLineEdit(old.manager or ""), note_field()

        def submit() -> None:
            wanted = SeasonName(old.id, name.text(), None if old.manager is None else manager.text())
            correct_name(self.context.league, wanted, note.text())

        text = _("This corrects season {n}. Played matches keep their names.", n=self.season.currentData())
        dialog = FormDialog(self.context.window, old.name, _("Apply"), text, submit=submit)
        dialog.add_field(_("Name"), name)
        if old.manager is not None:
            dialog.add_field(_("Manager"), manager)
        dialog.add_field(_("Note"), note)
        name.setFocus()
        dialog.ask()

    def _correct_rank(self) -> None:
        club = self.names.current
        if club is None or club.rank is None:
            return
        rank, note = number_field(1, max(each.rank or 0 for each in self.names.rows), club.rank), note_field()

        def submit() -> None:
            correct_final_rank(self.context.league, club.id, rank.value(), note.text())

        text = _(
            "The clubs' histories show this rank, and the clubs in between move by one place. "
            "The table still follows the results; titles, promotions and relegations stay."
        )
        dialog = FormDialog(self.context.window, club.name, _("Apply"), text, submit=submit)
        dialog.add_field(_("Rank"), rank)
        dialog.add_field(_("Note"), note)
        rank.setFocus()
        dialog.ask()
