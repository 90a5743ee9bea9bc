"""The first step of a season's end: the titles, the promotions and relegations, and shared ranks that matter."""

from functools import partial

from gui.base.context import Context
from gui.base.screen import Panel
from gui.shared.dialogs.table_rulings import shared_ranks_dialog
from gui.widgets.buttons import button
from gui.widgets.cards import Card, Notice
from gui.widgets.labels import Badge, ElidedLabel
from gui.widgets.layout import clear, column, row
from gui.widgets.links import LinkLabel
from gui.widgets.table import Table
from gui.widgets.table_model import Column
from model.competitions.standings import deciding_shared_ranks
from model.rounds.next_season import DueMove, SeasonTitle, due_moves, season_titles
from model.tables.states import TitleKind
from resources.i18n import _

_CARDS_IN_A_ROW = 4


def _title_text(title: SeasonTitle) -> str:
    if title.kind == TitleKind.CUP:
        return _("Cup winner")
    return (
        _("Champion, {division}", division=title.division)
        if title.kind == TitleKind.CHAMPION
        else _("Winner, {division}", division=title.division)
    )


def _direction(move: DueMove) -> list[Badge]:
    badges = [Badge(_("promoted"), "good") if move.up else Badge(_("relegated"), "danger")]
    return [*badges, Badge(_("after a tie"))] if move.by_tie else badges


class TitlesStep(Panel):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._top = column(spacing=10)
        columns: list[Column[DueMove]] = [
            Column(
                _("Club"), lambda move: move.club.name, link=lambda move: ("club", move.club.id), stretch=True
            ),
            Column(
                _("club|Move"),
                lambda move: move.up,
                text=lambda move: "",
                badges=_direction,
                align="left",
                stretch=True,
            ),
            Column(_("This season"), lambda move: move.origin, stretch=True),
            Column(_("Next season"), lambda move: move.destination, stretch=True),
        ]
        self.moves = Table(
            context, columns, name=_("Promotion and relegation"), empty=_("No club is promoted or relegated.")
        )
        self.body.addLayout(self._top)
        self.body.addWidget(self.moves, 1)

    def refresh(self) -> None:
        league = self.context.league
        clear(self._top)
        titles = season_titles(league)
        for start in range(0, len(titles), _CARDS_IN_A_ROW):
            strip = row(spacing=10)
            for title in titles[start : start + _CARDS_IN_A_ROW]:
                winner = LinkLabel(self.context, title.club.name, ("club", title.club.id))
                strip.addWidget(Card("", ElidedLabel(_title_text(title), tone="muted"), winner), 1)
            self._top.addLayout(strip)
        for tie in deciding_shared_ranks(league):
            facts = {
                "n": tie.rank,
                "division": tie.division,
                "clubs": ", ".join(club.name for club in tie.clubs),
            }
            if tie.settled:
                notice = Notice(_("Rank {n} in {division} is shared. You settled it: {clubs}.", **facts))
            else:
                notice = Notice(
                    _("Rank {n} in {division} is shared. The lot says: {clubs}.", **facts), "warning"
                )
            notice.body.addWidget(
                button(_("Settle it yourself…"), partial(shared_ranks_dialog, self.context))
            )
            self._top.addWidget(notice)
        self.moves.set_rows(due_moves(league))
