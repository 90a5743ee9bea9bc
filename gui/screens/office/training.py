"""Each club's squad with what its order asks: training, talents, sales and the transfer list."""

from functools import partial

from gui.base.context import Context
from gui.base.screen import Panel
from gui.shared.account_columns import amount_column, club_column
from gui.shared.dialogs.joining_players import talent_dialog, transfer_player_dialog
from gui.shared.form_fields import choice
from gui.widgets.buttons import button
from gui.widgets.cards import Notice
from gui.widgets.labels import Badge, muted
from gui.widgets.layout import column, row
from gui.widgets.links import LinkLabel
from gui.widgets.players import player_column
from gui.widgets.table import Table
from gui.widgets.table_model import Column
from model.clubs.books import Account
from model.league.calendar import open_round
from model.league.settings import current_rules
from model.ledger.text import amount_text
from model.market.actions import sell_player
from model.office.overview import (
    ClubOffice,
    PlayerOrder,
    Trainee,
    club_offices,
    set_player_order,
    training_outlook,
    withdraw_talents,
)
from resources.i18n import N_, _, plural

# For each kind: the button's text for ordering it, its text for withdrawing it, and its shortcut.
_ORDER_BUTTONS: dict[PlayerOrder, tuple[str, str, str]] = {
    PlayerOrder.TRAIN: (N_("verb|Train"), N_("Do not train"), "Ctrl+T"),
    PlayerOrder.SELL: (N_("verb|Sell"), N_("Do not sell"), "Ctrl+E"),
    PlayerOrder.LIST: (N_("verb|List"), N_("Do not list"), "Ctrl+U"),
}
_SALE_TIMES = {
    PlayerOrder.SELL: N_("before the auction"),
    PlayerOrder.SELL_EARLY: N_("before the matches"),
    PlayerOrder.SELL_LATE: N_("after the auction"),
}


def _given(trainee: Trainee, player_order: PlayerOrder) -> PlayerOrder | None:
    """What a button would withdraw. The one for selling stands for a sale at any time."""
    meant = _SALE_TIMES if player_order == PlayerOrder.SELL else (player_order,)
    return next((each for each in meant if each in trainee.ordered), None)


def _closing_badges(trainee: Trainee) -> list[Badge]:
    badges = []
    if trainee.gains and PlayerOrder.TRAIN in trainee.ordered:
        badges.append(Badge(_("+{n} ordered", n=trainee.gains), "good"))
    elif trainee.gains:
        tip = _("WP that the order leaves unspent go to the youngest, then the strongest.")
        badges.append(Badge(_("+{n} from spare WP", n=trainee.gains), "info", tip))
    elif trainee.obstacle:
        tip = _("{subject} cannot be trained: {reason}", subject=trainee.player.name, reason=trainee.obstacle)
        badges.append(Badge(_("cannot train"), "danger", tip))
    elif PlayerOrder.TRAIN in trainee.ordered:
        badges.append(Badge(_("training ordered"), "muted"))
    if PlayerOrder.SELL in trainee.ordered:
        badges.append(Badge(_("to be sold"), "warning"))
    if PlayerOrder.SELL_EARLY in trainee.ordered:
        badges.append(Badge(_("sold before the matches"), "warning"))
    if PlayerOrder.SELL_LATE in trainee.ordered:
        badges.append(Badge(_("sold after the auction"), "warning"))
    if PlayerOrder.LIST in trainee.ordered:
        badges.append(Badge(_("to be listed"), "warning"))
    if trainee.conditions:
        badges.append(Badge(_("on a condition"), "info", "\n".join(trainee.conditions)))
    return badges


class TrainingTab(Panel):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        club_columns: list[Column[ClubOffice]] = [
            club_column(lambda office: office, linked=False),
            amount_column(Account.HALF_WP, lambda office: office.half_wp),
        ]
        self.clubs = Table(context, club_columns, name=_("Clubs"), key=lambda office: office.club.id)
        self.clubs.setFixedWidth(280)
        columns: list[Column[Trainee]] = [
            player_column(lambda each: each.player),
            Column(
                _("player|Data"),
                lambda each: each.player.level,
                text=lambda each: each.player.data,
                align="left",
            ),
            Column(
                _("Trained"), lambda each: each.trained or None, explanation=_("Levels trained this season")
            ),
            Column(
                _("Progress"),
                lambda each: each.practice,
                explanation=_("Appearances towards a first level or a new row"),
            ),
            amount_column(Account.CASH, lambda each: each.value, _("Value")),
            Column(
                _("On closing"),
                lambda each: each.gains,
                text=lambda each: "",
                badges=_closing_badges,
                align="left",
            ),
        ]
        self.squad = Table(
            context,
            columns,
            name=_("Training"),
            key=lambda each: each.player.id,
            empty=_("This club has no players."),
        )
        self.name, self.summary = LinkLabel(context), muted(wrap=False)
        self.warnings, self.talents = Notice(), Notice()
        self.withdraw_button = button(_("Withdraw"), self._withdraw_talents, role="quiet")
        self.talents.body.addWidget(self.withdraw_button)
        self.order_buttons = {}
        for player_order, (give, _take_back, keys) in _ORDER_BUTTONS.items():
            self.order_buttons[player_order] = button(_(give), partial(self._toggle, player_order), tip=keys)
            self.shortcut(keys, self.order_buttons[player_order].click)
        self.sale_time = choice(
            _("Time of the sale"), [(_(text), each.value) for each, text in _SALE_TIMES.items()]
        )
        self.transfer_button = button(_("Private transfer…"), self._transfer)
        self.talent_button = button(_("Talent…"), self._talent, icon="plus")
        buttons = row(*self.order_buttons.values(), None, self.transfer_button, self.talent_button)
        buttons.insertWidget(2, self.sale_time)
        detail = column(row(self.name, None, self.summary), self.warnings, self.talents, self.squad, buttons)
        self.body.addLayout(row(self.clubs, detail, spacing=14))
        self.clubs.row_selected.connect(self._show_club)
        self.clubs.row_activated.connect(lambda office: self.squad.setFocus())
        self.squad.row_selected.connect(self._update_buttons)

    def refresh(self) -> None:
        self.clubs.set_rows(club_offices(self.context.league))
        self.clubs.select(lambda office: self.clubs.current in (None, office))
        if self.clubs.current:
            self._show_club(self.clubs.current)

    def _show_club(self, office: ClubOffice) -> None:
        outlook = training_outlook(self.context.league, office.club.id)
        self.name.set(office.club.name, ("club", office.club.id))
        facts = [
            _("{wp} to spend", wp=amount_text(Account.HALF_WP, office.half_wp)),
            _("{wp} would lapse", wp=amount_text(Account.HALF_WP, outlook.lapsing_half_wp)),
            plural("{n} talent left", "{n} talents left", office.talents_left),
        ]
        shown = (current_rules(self.context.league).training != "off", outlook.lapsing_half_wp, True)
        self.summary.setText(
            "  ·  ".join(fact for fact, applies in zip(facts, shown, strict=True) if applies)
        )
        self.warnings.set(" ".join(office.warnings), "warning")
        ordered = ", ".join(f"{talent.name} ({talent.row})" for talent in outlook.talents)
        self.talents.set(_("Talents ordered: {names}", names=ordered) if ordered else "")
        self.squad.set_rows(outlook.squad)
        self.squad.select(lambda each: self.squad.current in (None, each))
        self._update_buttons(self.squad.current)

    def _update_buttons(self, trainee: Trainee | None) -> None:
        rules, is_open = current_rules(self.context.league), open_round(self.context.league) is not None
        for player_order, (give, take_back, _keys) in _ORDER_BUTTONS.items():
            given = trainee is not None and _given(trainee, player_order) is not None
            allowed = given or player_order.kind.is_on(rules)
            self.order_buttons[player_order].setText(_(take_back if given else give))
            self.order_buttons[player_order].setEnabled(
                trainee is not None and allowed and (is_open or player_order == PlayerOrder.SELL)
            )
        self.sale_time.setVisible(is_open and PlayerOrder.SELL_LATE.kind.is_on(rules))
        self.talent_button.setEnabled(is_open)
        self.transfer_button.setEnabled(trainee is not None)

    def _toggle(self, player_order: PlayerOrder) -> None:
        trainee = self.squad.current
        if trainee and open_round(self.context.league) is None:
            self._sell_at_once(trainee)
        elif trainee:
            given = _given(trainee, player_order)
            if player_order == PlayerOrder.SELL and self.sale_time.isVisibleTo(self):
                player_order = PlayerOrder(self.sale_time.currentData())
            self.context.run(
                partial(
                    set_player_order, self.context.league, trainee.player.id, given or player_order, not given
                )
            )

    def _sell_at_once(self, trainee: Trainee) -> None:
        text = _(
            "No round is open, so {player} is sold at once, before he ages, for {price}.",
            player=trainee.player.name,
            price=amount_text(Account.CASH, trainee.value),
        )
        if self.context.confirm(_("Sell player"), text, _("verb|Sell")):
            self.context.run(partial(sell_player, self.context.league, trainee.player.id))

    def _transfer(self) -> None:
        if self.squad.current:
            transfer_player_dialog(self.context, self.squad.current.player.id)

    def _talent(self) -> None:
        if self.clubs.current:
            talent_dialog(self.context, self.clubs.current.club.id)

    def _withdraw_talents(self) -> None:
        if self.clubs.current:
            self.context.run(partial(withdraw_talents, self.context.league, self.clubs.current.club.id))
