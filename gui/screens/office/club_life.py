"""The office's tab with the open round's orders of club life, the GM's veto, and each club's staff."""

from functools import partial

from gui.base.context import Context
from gui.base.screen import Panel
from gui.widgets.buttons import button
from gui.widgets.labels import Badge, heading, muted
from gui.widgets.layout import column, row
from gui.widgets.table import Table
from gui.widgets.table_model import Column
from model.clubs.clubs import ClubView, clubs
from model.clubs.staff import motivation_left, staff_of, staff_title
from model.office.club_life import ClubRequest, RequestState, club_requests, lift_veto, veto_order
from resources.i18n import _


def _state(request: ClubRequest) -> list[Badge]:
    badges = {
        RequestState.WAITING: Badge(_("deal|not confirmed"), "warning", request.remark),
        RequestState.CONFIRMED: Badge(_("deal|confirmed"), "good", request.remark),
        RequestState.NO_ROOM: Badge(_("charity|no room"), "warning", request.remark),
        RequestState.VETOED: Badge(_("deal|vetoed"), "danger"),
    }
    return [badges[request.state]] if request.state in badges else []


class ClubLifeTab(Panel):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._motivation: dict[int, int] = {}
        request_columns: list[Column[ClubRequest]] = [
            Column(_("Club"), lambda each: each.club, link=lambda each: ("club", each.veto.club_id)),
            Column(
                _("Instruction"),
                lambda each: each.text,
                badges=_state,
                tip=lambda each: each.text,
                stretch=True,
            ),
        ]
        self.requests = Table(
            context,
            request_columns,
            name=_("Orders of club life"),
            key=lambda each: (each.veto, each.text),
            empty=_("No club has ordered a deal, a charity match, police or staff in this round."),
        )
        staff_columns: list[Column[ClubView]] = [
            Column(_("Club"), lambda club: club.name, link=lambda club: ("club", club.id)),
            Column(_("Staff"), lambda club: ", ".join(map(staff_title, staff_of(club))), stretch=True),
            Column(
                _("Motivation"),
                lambda club: self._motivation.get(club.id, 0) if club.trainer else None,
                explanation=_("The trainer's points that were left when this round began"),
                align="right",
            ),
        ]
        self.staff = Table(context, staff_columns, name=_("Staff"), empty=_("No club has any staff."))
        self.veto_button = button(_("Veto…"), self._veto)
        self.lift_button = button(_("Lift veto"), self._lift)
        about = muted(_("These orders are carried out unless you veto them."))
        sides = row(spacing=14)
        sides.addLayout(
            column(
                heading(_("Orders of club life")),
                self.requests,
                row(about, self.lift_button, self.veto_button),
            ),
            5,
        )
        sides.addLayout(column(heading(_("Staff")), self.staff), 4)
        self.body.addLayout(sides)
        self.requests.row_selected.connect(lambda _request: self._enable_buttons())

    def refresh(self) -> None:
        league = self.context.league
        self._motivation = motivation_left(league)
        self.staff.set_rows(club for club in clubs(league) if staff_of(club))
        self.requests.set_rows(club_requests(league))
        self.requests.select(lambda each: self.requests.current in (None, each))
        self._enable_buttons()

    def _enable_buttons(self) -> None:
        chosen = self.requests.current
        self.veto_button.setEnabled(chosen is not None and chosen.state != RequestState.VETOED)
        self.lift_button.setEnabled(chosen is not None and chosen.state == RequestState.VETOED)

    def _veto(self) -> None:
        if chosen := self.requests.current:
            text = _(
                '"{instruction}" of {club} will not be carried out.',
                instruction=chosen.text,
                club=chosen.club,
            )
            note = self.context.ask_note(_("Veto order"), text, _("Veto order"))
            if note is not None:
                self.context.run(partial(veto_order, self.context.league, chosen.veto, note))

    def _lift(self) -> None:
        if chosen := self.requests.current:
            self.context.run(partial(lift_veto, self.context.league, chosen.veto))
