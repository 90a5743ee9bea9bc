"""The luck table: the luckiest and unluckiest clubs, and each division by real and by expected points."""

from PySide6.QtWidgets import QWidget

from gui.base.context import Context
from gui.base.screen import Panel
from gui.widgets.cards import Card, EmptyState
from gui.widgets.labels import Badge, ElidedLabel, heading, label, muted, restyle
from gui.widgets.layout import clear, column, row, scrolled
from gui.widgets.links import LinkLabel
from gui.widgets.table import Table
from gui.widgets.table_model import Column
from gui.widgets.theme import Tone
from model.odds.luck import NOTICEABLE, ClubLuck, LuckLine, LuckTable, league_luck
from model.odds.text import decimal_text, goals_text
from resources.i18n import _, plural


class LuckPanel(Panel):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._season: int | None = None
        self.nothing = EmptyState(
            _("No luck yet"), _("Odds come with the first match that is played here."), icon="chart"
        )
        self.extremes = [_ClubLuckCard(context) for _card in range(4)]
        self.divisions: list[_DivisionLuck] = []
        cards = row(spacing=12)
        for card in self.extremes:
            cards.addWidget(card, 1)
        self._stack = column(spacing=16)
        self._content = scrolled(column(cards, self._stack, None, spacing=14))
        self.body.addWidget(self.nothing)
        self.body.addWidget(self._content)

    def show_season(self, season: int | None) -> None:
        if season != self._season:
            self._season = season
            self.invalidate()

    def refresh(self) -> None:
        luck = league_luck(self.context.league, self._season)
        self.nothing.setVisible(luck.round is None)
        self._content.setVisible(luck.round is not None)
        named = (
            (_("Luckiest in round {n}", n=luck.round), luck.of_round.luckiest),
            (_("Unluckiest in round {n}", n=luck.round), luck.of_round.unluckiest),
            (_("Luckiest of the season"), luck.of_season.luckiest),
            (_("Unluckiest of the season"), luck.of_season.unluckiest),
        )
        for card, (title, club) in zip(self.extremes, named, strict=True):
            card.show_club(title, club)
        if len(luck.tables) != len(self.divisions):
            clear(self._stack)
            self.divisions = [_DivisionLuck(self.context) for _table in luck.tables]
            for division in self.divisions:
                self._stack.addWidget(division)
        for division, table in zip(self.divisions, luck.tables, strict=True):
            division.show_table(table)


class _ClubLuckCard(Card):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.caption, self.club = ElidedLabel(tone="muted"), LinkLabel(context)
        self.amount, self.detail = label(role="heading"), ElidedLabel(role="small", tone="muted")
        self.body.setSpacing(1)
        self.body.setContentsMargins(14, 9, 14, 9)
        self.add(self.caption, row(self.club, None, self.amount), self.detail)

    def show_club(self, caption: str, club: ClubLuck | None) -> None:
        self.caption.setText(caption)
        self.club.set(club.club.name if club else "–", ("club", club.club.id if club else None))
        self.amount.setText(decimal_text(club.luck, signed=True) if club else "")
        self.detail.clear()
        if club:
            restyle(self.amount, tone=luck_tone(club.luck))
            expected = decimal_text(club.expected_points)
            self.detail.setText(_("Points: {n}, expected: {expected}", n=club.points, expected=expected))


class _DivisionLuck(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.title, self.note = heading(), muted()
        self.real = Table(context, _real_columns(), name=_("Table"), key=lambda line: line.club.id, fit=True)
        self.expected = Table(
            context, _expected_columns(), name=_("Expected points"), key=lambda line: line.club.id, fit=True
        )
        tables = row(spacing=12)
        tables.addWidget(self.real, 2)
        tables.addWidget(self.expected, 3)
        self.setLayout(column(self.title, tables, self.note, spacing=6))
        for one, other in ((self.real, self.expected), (self.expected, self.real)):
            one.row_selected.connect(lambda chosen, other=other: other.select(lambda line: line == chosen))

    def show_table(self, table: LuckTable) -> None:
        self.title.setText(table.name)
        self.real.set_rows(sorted(table.lines, key=lambda line: line.rank))
        self.expected.set_rows(table.lines)
        self.note.setVisible(bool(table.unrated))
        self.note.setText(
            plural(
                "One awarded or imported result has no odds and counts as it stands.",
                "{n} awarded or imported results have no odds and count as they stand.",
                table.unrated,
            )
        )


def luck_tone(luck: float) -> Tone:
    return "muted" if abs(luck) < NOTICEABLE else "good" if luck > 0 else "danger"


def _real_columns() -> list[Column[LuckLine]]:
    return [
        Column("#", lambda line: line.rank),
        Column(
            _("Real table"),
            lambda line: line.club.name,
            link=lambda line: ("club", line.club.id),
            stretch=True,
        ),
        Column(
            _("odds|Goals"),
            lambda line: line.goals_for - line.goals_against,
            text=lambda line: f"{line.goals_for} : {line.goals_against}",
        ),
        Column(_("odds|Points"), lambda line: line.points, bold=True),
    ]


def _real_rank(line: LuckLine) -> list[Badge]:
    places = line.rank - line.expected_rank
    tip = _("In the real table: rank {n}", n=line.rank)
    return [Badge(f"{'↑' if places > 0 else '↓'}{abs(places)}", "muted", tip)] if places else []


def _expected_columns() -> list[Column[LuckLine]]:
    return [
        Column("#", lambda line: line.expected_rank),
        Column(
            _("By expected points"),
            lambda line: line.club.name,
            link=lambda line: ("club", line.club.id),
            badges=_real_rank,
            stretch=True,
        ),
        Column(
            _("Expected goals"),
            lambda line: line.expected_for - line.expected_against,
            text=lambda line: goals_text(line.expected_for, line.expected_against, 1),
        ),
        Column(
            _("odds|Points"),
            lambda line: line.expected_points,
            text=lambda line: decimal_text(line.expected_points),
            bold=True,
            explanation=_(
                "The points that the line-ups would bring on average, from each match's exact odds"
            ),
        ),
        Column(
            _("odds|Luck"),
            lambda line: line.luck,
            text=lambda line: decimal_text(line.luck, signed=True),
            tone=lambda line: luck_tone(line.luck),
            explanation=_("Real points less expected points"),
        ),
    ]
