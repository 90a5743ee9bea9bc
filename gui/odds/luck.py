"""A division by expected points, with its luckiest and unluckiest clubs."""

from PySide6.QtWidgets import QGridLayout

from gui.shell.context import Context
from gui.shell.screen import Panel
from gui.shell.theme import Tone
from gui.widgets.cards import Card
from gui.widgets.labels import label, muted, plain_tip
from gui.widgets.layout import clear
from gui.widgets.links import LinkLabel
from gui.widgets.table import Column, Table
from model.odds.luck import ClubLuck, Extremes, LuckLine, league_luck
from model.odds.wording import decimal_text, goals_text
from resources.i18n import _, plural


class LuckPanel(Panel):
    """`compact` leaves out the columns that the real table beside it has."""

    def __init__(self, context: Context, *, compact: bool = False) -> None:
        super().__init__(context)
        self._division_id: int | None = None
        self._season: int | None = None
        self._round: int | None = None
        self.table = Table(
            context,
            _columns(compact),
            name=_("Expected points"),
            empty=_("Odds come with the first match that is played here."),
            key=lambda line: line.club.id,
            fit=True,
        )
        self._extremes = QGridLayout()
        self._extremes.setHorizontalSpacing(12)
        self._extremes.setVerticalSpacing(3)
        self._extremes.setColumnStretch(1, 1)
        self.extremes = Card("", self._extremes)
        self.note = muted()
        for part in (self.table, self.extremes, self.note):
            self.body.addWidget(part)
        self.body.addStretch(1)

    def set_division(
        self, division_id: int | None, season: int | None = None, up_to_round: int | None = None
    ) -> None:
        """With no division, the first."""
        self._division_id, self._season, self._round = division_id, season, up_to_round
        self.invalidate()

    def refresh(self) -> None:
        luck = league_luck(self.context.league, self._season, self._round)
        table = next((table for table in luck.tables if table.id == self._division_id), luck.tables[0])
        self.table.set_rows(table.lines if table.rated else ())
        clear(self._extremes)
        shown = [
            *_named(
                table.of_round,
                _("Luckiest in round {n}", n=luck.round),
                _("Unluckiest in round {n}", n=luck.round),
            ),
            *_named(table.of_season, _("Luckiest of the season"), _("Unluckiest of the season")),
        ]
        for line, (title, club) in enumerate(shown):
            amount = label(decimal_text(club.luck, signed=True), "strong", tone=_tone(club.luck))
            expected = decimal_text(club.expected_points)
            amount.setToolTip(
                plain_tip(_("Points: {n}, expected: {expected}", n=club.points, expected=expected))
            )
            self._extremes.addWidget(muted(title, wrap=False), line, 0)
            self._extremes.addWidget(LinkLabel(self.context, club.club.name, ("club", club.club.id)), line, 1)
            self._extremes.addWidget(amount, line, 2)
        self.extremes.setVisible(bool(shown))
        self.note.setVisible(bool(table.rated and table.unrated))
        self.note.setText(
            plural(
                "One awarded or imported result has no odds and counts as it stands.",
                "{n} awarded or imported results have no odds and count as they stand.",
                table.unrated,
            )
        )


def _named(extremes: Extremes, lucky: str, unlucky: str) -> list[tuple[str, ClubLuck]]:
    return [
        (title, club) for title, club in ((lucky, extremes.luckiest), (unlucky, extremes.unluckiest)) if club
    ]


def _tone(luck: float) -> Tone:
    return "muted" if abs(luck) < 0.005 else "good" if luck > 0 else "danger"


def _columns(compact: bool) -> list[Column[LuckLine]]:
    brief: list[Column[LuckLine]] = [
        Column("#", lambda line: line.expected_rank, explanation=_("Rank by expected points")),
        Column(
            _("Club"), lambda line: line.club.name, link=lambda line: ("club", line.club.id), stretch=True
        ),
        Column(
            _("points|Expected"),
            lambda line: round(line.expected_points, 2),
            text=lambda line: decimal_text(line.expected_points),
            bold=True,
            explanation=_(
                "The points that the line-ups would bring on average, from each match's exact odds"
            ),
        ),
        Column(
            _("odds|Luck"),
            lambda line: round(line.luck, 2),
            text=lambda line: decimal_text(line.luck, signed=True),
            tone=lambda line: _tone(line.luck),
            explanation=_("Real points less expected points"),
        ),
    ]
    if compact:
        return brief
    return [
        *brief[:3],
        Column(_("odds|Points"), lambda line: line.points),
        brief[3],
        Column(_("Real rank"), lambda line: line.rank),
        Column(
            _("Expected goals"),
            lambda line: round(line.expected_for - line.expected_against, 1),
            text=lambda line: goals_text(line.expected_for, line.expected_against, 1),
        ),
        Column(
            _("odds|Goals"),
            lambda line: line.goals_for - line.goals_against,
            text=lambda line: f"{line.goals_for} : {line.goals_against}",
        ),
    ]
