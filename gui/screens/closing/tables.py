"""The lists of the closing screen: the changes, the differences after reopening, and the accounts."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from PySide6.QtWidgets import QCheckBox, QWidget

from gui.base.context import Context
from gui.shared.account_columns import amount_column, club_column
from gui.shared.form_fields import choice
from gui.widgets.labels import Badge
from gui.widgets.layout import column
from gui.widgets.table import Table
from gui.widgets.table_model import Column
from gui.widgets.table_panel import TablePanel
from gui.widgets.theme import Tone
from model.closing.differences import BookDifference
from model.clubs.books import Account
from model.clubs.causes import Cause
from model.ledger.changes import Change, ChangeTopic, topic_title
from model.ledger.text import number_text
from model.names import fold
from model.office.overview import ClubOffice
from model.report_data.club_articles import article_giver
from resources.i18n import _

T = TypeVar("T")
Accounts = tuple[ClubOffice, ClubOffice]
_TONES: dict[str, Tone] = {
    Cause.BAN: "danger",
    Cause.DOPING: "danger",
    Cause.INJURY: "warning",
    Cause.NMR: "warning",
    Cause.UNSETTLED: "warning",
    Cause.REFUSED: "warning",
    Cause.PLAYED_IN: "good",
    Cause.QUALIFIED: "good",
    Cause.DISCOVERED: "good",
    Cause.AUCTION: "info",
    Cause.SALE: "info",
}


def _change_columns(change: Callable[[T], Change], clubs: Mapping[int | None, str]) -> list[Column[T]]:
    return [
        Column(_("Club"), lambda r: clubs.get(change(r).club_id), link=lambda r: ("club", change(r).club_id)),
        Column(_("Player"), lambda r: change(r).player, link=lambda r: ("player", change(r).player_id)),
        Column(_("What happens"), lambda r: change(r).text, tip=lambda r: change(r).text, stretch=True),
        Column(
            _("Match"),
            lambda r: _("To the match") if change(r).fixture_id else None,
            link=lambda r: ("match", change(r).fixture_id),
        ),
    ]


class ChangesList(QWidget):
    def __init__(self, context: Context, clubs: Mapping[int | None, str]) -> None:
        super().__init__()
        self._context = context
        self._changes: Sequence[Change] = ()
        self.table: Table[Change] = Table(
            context,
            _change_columns(lambda change: change, clubs),
            name=_("Changes"),
            empty=_("Nothing of this kind happens."),
            stripe=lambda change: _TONES.get(change.cause),
        )
        topics = [
            (topic_title(each), each.value)
            for each in ChangeTopic
            if each not in (ChangeTopic.RESULTS, ChangeTopic.SEASON)
        ]
        self.topic = choice(_("Topic"), [(_("All topics"), ""), *topics])
        self.routine = QCheckBox(_("With routine: cards, income, WP"))
        self.setLayout(column(TablePanel(self.table, self.topic, self.routine)))
        self.topic.currentIndexChanged.connect(self._filter)
        self.routine.toggled.connect(self._filter)

    def set_changes(self, changes: Sequence[Change]) -> None:
        with_articles = article_giver(self._context.league)
        self._changes = [replace(change, text=with_articles(change.text)) for change in changes]
        self._filter()

    def _filter(self) -> None:
        topic, with_routine = self.topic.currentData(), self.routine.isChecked()
        of_topic = [change for change in self._changes if topic in ("", change.topic)]
        self.table.set_rows(change for change in of_topic if with_routine or not change.routine)


def differences_table(context: Context, clubs: Mapping[int | None, str]) -> Table[BookDifference]:
    def when(difference: BookDifference) -> list[Badge]:
        return [Badge(_("now"), "good") if difference.added else Badge(_("before"), "danger")]

    columns: list[Column[BookDifference]] = _change_columns(lambda difference: difference.change, clubs)
    columns.insert(1, Column(_("closing|Version"), lambda each: None, badges=when))
    return Table(context, columns, name=_("Differences"), empty=_("It all comes out as it did before."))


def by_club(differences: Sequence[BookDifference], clubs: Mapping[int | None, str]) -> list[BookDifference]:
    return sorted(differences, key=lambda each: fold(clubs.get(each.change.club_id, "")))


def accounts_table(context: Context) -> Table[Accounts]:
    def figure(account: Account, of: Callable[[ClubOffice], int]) -> list[Column[Accounts]]:
        change: Column[Accounts] = Column(
            "±",
            lambda pair: of(pair[1]) - of(pair[0]),
            text=lambda pair: (
                number_text(account, gain, signed=True) if (gain := of(pair[1]) - of(pair[0])) else ""
            ),
            tone=lambda pair: "muted",
            align="left",
        )
        return [amount_column(account, lambda pair: of(pair[1])), change]

    columns: list[Column[Accounts]] = [
        club_column(lambda pair: pair[1]),
        Column(_("Players"), lambda pair: pair[1].players),
        *figure(Account.HALF_WP, lambda office: office.half_wp),
        *figure(Account.CASH, lambda office: office.cash),
        *figure(Account.POPULARITY, lambda office: office.popularity),
        Column("NMR", lambda pair: pair[1].nmr, explanation=_("Rounds without an order this season")),
    ]
    return Table(context, columns, name=_("Accounts"), key=lambda pair: pair[0].club.id)
