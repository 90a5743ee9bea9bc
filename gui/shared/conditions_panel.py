"""The list of the open round's conditions and standing orders, with the dialogs that add to it."""

from functools import partial

from PySide6.QtWidgets import QLineEdit

from gui.base.context import Context
from gui.base.screen import Panel
from gui.shared.form_fields import choice, refill
from gui.widgets.buttons import button
from gui.widgets.cards import Notice
from gui.widgets.dialogs import FormDialog
from gui.widgets.labels import muted
from gui.widgets.layout import row
from gui.widgets.table import Table
from gui.widgets.table_model import Column
from model.clubs.clubs import club_names, clubs
from model.league.calendar import open_round
from model.league.settings import current_rules
from model.matches.lineups import round_plans
from model.matches.standing_orders import set_standing_order, standing_orders
from model.office.conditional_orders import (
    ConditionalPart,
    add_condition,
    add_substitute,
    condition_targets,
    conditional_parts,
    remove_condition,
)
from model.orders.conditions import Substitute
from resources.i18n import _


class ConditionDialog(FormDialog):
    """`section` is the slot or kind that is chosen at first."""

    def __init__(self, context: Context, club_id: int, section: str = "") -> None:
        text = _(
            'Write the condition as in an order: "if Matchday 5 lost", "unless lot 1 won", "if in cup", '
            '"if cash below 0", "if Meier out" or "if Meier sold". Join several facts with "and". '
            "Another line-up starts as a copy of the plain one."
        )
        super().__init__(context.window, _("Add a condition"), _("Add"), text)
        self._league, self._club_id = context.league, club_id
        self._targets = condition_targets(context.league, club_id)
        self.target = choice(_("Instruction"), [(each.text, n) for n, each in enumerate(self._targets)])
        self.target.setCurrentIndex(next((n for n, t in enumerate(self._targets) if t.section == section), 0))
        self.clause = QLineEdit()
        self.add_field(_("Instruction"), self.target)
        self.add_field(_("Condition"), self.clause)
        self.ok_button.setEnabled(bool(self._targets))
        self.clause.setFocus()

    def submit(self) -> None:
        add_condition(
            self._league, self._club_id, self._targets[self.target.currentIndex()], self.clause.text()
        )


class SubstituteDialog(FormDialog):
    def __init__(self, context: Context, club_id: int, slot: str = "") -> None:
        text = _("The substitute takes the other's place if he is banned or injured for this match.")
        super().__init__(context.window, _("Name a substitute"), _("Add"), text)
        self._league, self._club_id = context.league, club_id
        plans = [plan for plan in round_plans(context.league, club_id) if not plan.fixture.result]
        players = [(f"{each.name} · {each.data}", each.id) for plan in plans[:1] for each in plan.squad]
        self.match = choice(_("Match"), [(plan.fixture.occasion, plan.fixture.slot) for plan in plans], slot)
        self.missing, self.substitute = (
            choice(_("If he is out"), players),
            choice(_("Then he plays"), players),
        )
        for field in (self.match, self.missing, self.substitute):
            self.add_field(field.accessibleName(), field)
        self.ok_button.setEnabled(bool(plans))

    def submit(self) -> None:
        substitute = Substitute(self.substitute.currentData(), self.missing.currentData())
        add_substitute(self._league, self._club_id, self.match.currentData(), substitute)


class ConditionsPanel(Panel):
    """It shows one club's conditions, or with `club_id` None those of all clubs."""

    def __init__(self, context: Context, club_id: int | None = None, slot: str = "") -> None:
        super().__init__(context)
        self._only_club, self._slot, self._is_standing = club_id, slot, False
        columns: list[Column[ConditionalPart]] = [
            Column(_("Club"), lambda each: each.club, link=lambda each: ("club", each.club_id)),
            Column(_("Instruction"), lambda each: each.text, tip=lambda each: each.text, stretch=True),
            Column(_("condition|Outcome"), lambda each: each.outcome),
        ]
        self.table = Table(
            context,
            columns[club_id is not None :],
            name=_("Conditions"),
            key=lambda each: (each.club_id, each.text),
            empty=_("No instruction has a condition in this round."),
        )
        self.notice, self.standing = Notice(), muted()
        self.club = choice(_("Club"), [])
        self.add_button = button(_("Condition…"), partial(self._ask, ConditionDialog), icon="plus")
        self.substitute_button = button(_("Substitute…"), partial(self._ask, SubstituteDialog), icon="plus")
        self.always_button = button(_("Always carry out"), partial(self._remove, keep_item=True))
        self.withdraw_button = button(_("Withdraw"), self._remove)
        self.standing_button = button("", self._toggle_standing)
        self.body.addWidget(self.notice)
        self.body.addWidget(self.table, 1)
        self.body.addLayout(
            row(
                self.club,
                self.add_button,
                self.substitute_button,
                None,
                self.always_button,
                self.withdraw_button,
            )
        )
        standing = row(self.standing_button, spacing=12)
        standing.addWidget(self.standing, 1)
        self.body.addLayout(standing)
        self.club.setVisible(club_id is None)
        self.table.row_selected.connect(self._show_part)
        self.club.activated.connect(self._show_standing)

    def refresh(self) -> None:
        league, chosen = self.context.league, self._only_club or self.club.currentData()
        is_open, is_on = open_round(league) is not None, current_rules(league).conditions
        self.notice.set("" if is_on else _("Conditions are switched off in the rules."))
        self.table.set_rows(conditional_parts(league, self._only_club))
        self.table.select(lambda each: self.table.current in (None, each))
        chosen = chosen or (self.table.current.club_id if self.table.current else None)
        refill(self.club, [(each.name, each.id) for each in clubs(league)], chosen)
        for each_button in (self.add_button, self.substitute_button):
            each_button.setEnabled(is_open and is_on)
        self.standing_button.setEnabled(is_open)
        self._show_buttons(self.table.current)

    def _show_part(self, part: ConditionalPart) -> None:
        self.club.setCurrentIndex(self.club.findData(part.club_id))
        self._show_buttons(part)

    def _show_buttons(self, part: ConditionalPart | None) -> None:
        self.withdraw_button.setEnabled(part is not None and not part.outcome)
        self.always_button.setEnabled(part is not None and part.is_item)
        self._show_standing()

    def _show_standing(self) -> None:
        now = open_round(self.context.league)
        standing = standing_orders(self.context.league, now.id) if now else {}
        own = standing.get(self.club.currentData())
        self._is_standing = own is not None
        self.standing_button.setText(
            _("Withdraw the standing order") if own else _("Make it a standing order")
        )
        text = own.text if own else _("This club has no standing order.")
        if standing and self._only_club is None:
            names = club_names(self.context.league)
            text += " " + _("Standing orders: {clubs}.", clubs=", ".join(names[id_] for id_ in standing))
        self.standing.setText(text)

    def _ask(self, dialog: type[ConditionDialog | SubstituteDialog]) -> None:
        dialog(self.context, self.club.currentData(), self._slot).ask()

    def _remove(self, *, keep_item: bool = False) -> None:
        if part := self.table.current:
            self.context.run(partial(remove_condition, self.context.league, part, keep_item=keep_item))

    def _toggle_standing(self) -> None:
        self.context.run(
            partial(set_standing_order, self.context.league, self.club.currentData(), not self._is_standing)
        )


class ClubConditionsDialog(FormDialog):
    def __init__(self, context: Context, club_id: int, slot: str) -> None:
        title = _("Conditions of {club}", club=club_names(context.league)[club_id])
        super().__init__(context.window, title, _("Close"))
        self.cancel_button.hide()
        self.panel = ConditionsPanel(context, club_id, slot)
        self.body.addWidget(self.panel, 1)
        self.resize(880, 460)
