"""The second step of a season's end: who plays in which division, and who joins, leaves or changes manager."""

from collections import Counter
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from gui.base.context import Context
from gui.shared.form_fields import choice, number_field
from gui.widgets.buttons import button, icon_button
from gui.widgets.dialogs import FormDialog
from gui.widgets.labels import Badge
from gui.widgets.layout import boxed, column, row
from gui.widgets.table import Table
from gui.widgets.table_model import Column
from model.clubs.clubs import ClubView, Contact, clubs
from model.names import fold
from model.rounds.next_season import NextClub, NextDivision, SeasonPlan
from model.rounds.season_end import LOWEST_LEVEL
from model.store.validation import checked_email, checked_name
from resources.i18n import _

_LEAVES = -1


class NextClubsStep(QWidget):
    """Edits a `SeasonPlan`. The rows of the two tables are indexes into the plan's clubs and divisions."""

    edited = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context
        self.plan = self.proposed = SeasonPlan((), (), False)
        self._current_clubs: dict[int | None, ClubView] = {}
        self._former: list[ClubView] = []
        club_columns: list[Column[int]] = [
            Column(
                _("Club"), lambda index: self.plan.clubs[index].name, badges=self._change_badges, stretch=True
            ),
            Column(_("Manager"), lambda index: self.plan.clubs[index].manager.name),
            Column(_("This season"), self._old_division, tone=lambda index: "muted"),
            Column(
                _("Next season"),
                self._new_division,
                tone=lambda index: "accent" if self._moves(index) else None,
            ),
        ]
        self.clubs = Table(context, club_columns, name=_("Clubs"))
        division_columns: list[Column[int]] = [
            Column(_("Division"), lambda index: self.plan.divisions[index].name, stretch=True),
            Column(_("division|Level"), lambda index: self.plan.divisions[index].level),
            Column(_("Clubs"), lambda index: Counter(club.division for club in self.plan.clubs)[index]),
        ]
        self.divisions = Table(context, division_columns, name=_("Divisions"), sortable=False)
        self.edit_button = button(_("Change club…"), lambda: self._edit_club(self.clubs.current), icon="edit")
        self.join_button = button(_("New club…"), lambda: self._edit_club(len(self.plan.clubs)), icon="plus")
        self.return_button = button(_("Former club…"), self._bring_back)
        self.reset_button = button(
            _("Back to the proposal"), lambda: self._change(self.proposed), role="quiet"
        )
        self.cup = QCheckBox(_("Play a cup next season"))
        division_buttons = row(
            icon_button("edit", _("Change division"), lambda: self._edit_division(self.divisions.current)),
            icon_button("plus", _("New division"), lambda: self._edit_division(len(self.plan.divisions))),
            icon_button("trash", _("Remove division"), self._remove_division),
            None,
        )
        side = boxed(column(self.divisions, division_buttons, self.cup))
        side.setFixedWidth(300)
        buttons = row(self.edit_button, self.join_button, self.return_button, None, self.reset_button)
        self.setLayout(row(column(self.clubs, buttons), side, spacing=14))
        self.clubs.row_activated.connect(self._edit_club)
        self.divisions.row_activated.connect(self._edit_division)
        self.cup.clicked.connect(lambda wanted: self._change(replace(self.plan, has_cup=wanted)))

    def propose(self, proposed: SeasonPlan) -> None:
        """Take the plan that the results now call for, and keep the changes that the GM has made so far."""
        known = clubs(self.context.league, include_former=True)
        self._current_clubs = {club.id: club for club in known if club.active}
        self._former = [club for club in known if not club.active]
        plan, self.proposed = self.plan.rebased(self.proposed, proposed), proposed
        self._show(plan)

    def forget(self) -> None:
        self._show(SeasonPlan((), (), False))
        self.proposed = self.plan

    def _show(self, plan: SeasonPlan) -> None:
        chosen = self.clubs.current, self.divisions.current
        for table in (self.clubs, self.divisions):
            table.set_rows(())
        self.plan = plan
        places = [(club.division is None, club.division, fold(club.name)) for club in plan.clubs]
        self.clubs.set_rows(sorted(range(len(places)), key=places.__getitem__))
        self.divisions.set_rows(range(len(plan.divisions)))
        for table, before in zip((self.clubs, self.divisions), chosen, strict=True):
            table.select(
                partial(
                    lambda wanted, index: wanted in (None, index), before if before in table.rows else None
                )
            )
        self.cup.setChecked(plan.has_cup)
        self.return_button.setVisible(bool(self._may_return()))
        self.reset_button.setEnabled(plan != self.proposed)

    def _change(self, plan: SeasonPlan) -> None:
        self._show(plan)
        self.edited.emit()

    def _old_division(self, index: int) -> str:
        current = self._current_clubs.get(self.plan.clubs[index].club_id)
        return current.division if current else ""

    def _new_division(self, index: int) -> str:
        division = self.plan.clubs[index].division
        return "" if division is None else self.plan.divisions[division].name

    def _moves(self, index: int) -> bool:
        return self._new_division(index) != self._old_division(index)

    def _change_badges(self, index: int) -> list[Badge]:
        club = self.plan.clubs[index]
        current = self._current_clubs.get(club.club_id)
        if current is None:
            return [Badge(_("returns") if club.club_id else _("joins"), "good")]
        if club.division is None:
            return [Badge(_("leaves"), "danger")]
        renamed = [Badge(_("renamed"), "info", current.name)] if club.name != current.name else []
        taken_over = club.manager.name != current.manager.name
        return [*renamed, Badge(_("new manager"), "info", current.manager.name)] if taken_over else renamed

    def _may_return(self) -> list[ClubView]:
        planned = {club.club_id for club in self.plan.clubs}
        return [club for club in self._former if club.id not in planned]

    def _bring_back(self) -> None:
        plan, former = self.plan, self._may_return()
        which = choice(_("Club"), [(club.name, club.id) for club in former])
        places = [(each.name, place) for place, each in enumerate(plan.divisions)]
        division = choice(_("Next season"), places, len(places) - 1)

        def submit() -> None:
            club = former[which.currentIndex()]
            back = NextClub(club.id, club.name, club.manager, division.currentData(), generate_squad=True)
            self._change(plan.with_club(len(plan.clubs), back))

        text = _("It keeps its history, its titles and its accounts, and gets a new squad.")
        dialog = FormDialog(
            self.context.window, _("A former club returns"), _("Bring back"), text, submit=submit
        )
        dialog.add_field(_("Club"), which)
        dialog.add_field(_("Next season"), division)
        which.setFocus()
        dialog.ask()

    def _edit_club(self, index: int | None) -> None:
        if index is None:
            return
        plan = self.plan
        club = (
            plan.clubs[index]
            if index < len(plan.clubs)
            else NextClub(None, "", Contact(), len(plan.divisions) - 1, True)
        )
        name, manager, email = (
            QLineEdit(club.name),
            QLineEdit(club.manager.name),
            QLineEdit(club.manager.email),
        )
        places = [
            *((each.name, place) for place, each in enumerate(plan.divisions)),
            (_("Not in the league"), _LEAVES),
        ]
        division = choice(_("Next season"), places, _LEAVES if club.division is None else club.division)
        generate = QCheckBox(_("Generate a squad within the budget"))
        generate.setChecked(club.generate_squad)

        def follow_with_email(typed: str) -> None:
            """Clear the e-mail address for a new manager, or the club's private sheets would go to the old one."""
            if email.text() in ("", club.manager.email):
                email.setText(club.manager.email if typed.strip() == club.manager.name else "")

        manager.textChanged.connect(follow_with_email)

        def submit() -> None:
            place = None if division.currentData() == _LEAVES else division.currentData()
            if place is None and club.club_id not in self._current_clubs:
                self._change(plan.with_club(index, None))
                return
            # A new manager does not inherit the old manager's postal address.
            contact = (
                club.manager
                if manager.text().strip() == club.manager.name
                else Contact(manager.text().strip())
            )
            contact = replace(contact, email=checked_email(email.text()))
            typed = checked_name(name.text(), _("The club's name"))
            self._change(
                plan.with_club(index, NextClub(club.club_id, typed, contact, place, generate.isChecked()))
            )

        if club.club_id:
            text = _("The past season keeps its names. A club that leaves takes its players with it.")
        else:
            text = _(
                "It starts with no cash, doctor or masseur. Without a generated squad, enter its players on its page."
            )
        verb = _("Apply") if club.name else _("Add")
        dialog = FormDialog(self.context.window, club.name or _("New club"), verb, text, submit=submit)
        fields = {_("Name"): name, _("Manager"): manager, _("E-mail"): email, _("Next season"): division}
        for title, field in fields.items():
            dialog.add_field(title, field)
        if club.club_id not in self._current_clubs:
            dialog.body.addWidget(generate)
        name.setFocus()
        dialog.ask()

    def _edit_division(self, index: int | None) -> None:
        if index is None:
            return
        plan = self.plan
        old = (
            plan.divisions[index]
            if index < len(plan.divisions)
            else NextDivision("", plan.divisions[-1].level + 1)
        )
        name, level = QLineEdit(old.name), number_field(1, LOWEST_LEVEL, old.level)

        def submit() -> None:
            typed = checked_name(name.text(), _("The division's name"))
            self._change(plan.with_division(index, NextDivision(typed, level.value())))

        text = _("Level 1 is the top. Divisions on one level run side by side.")
        verb = _("Apply") if old.name else _("Add")
        dialog = FormDialog(self.context.window, old.name or _("New division"), verb, text, submit=submit)
        dialog.add_field(_("Name"), name)
        dialog.add_field(_("division|Level"), level)
        name.setFocus()
        dialog.ask()

    def _remove_division(self) -> None:
        if self.divisions.current is not None:
            self.context.run(partial(self.plan.without_division, self.divisions.current), then=self._change)
