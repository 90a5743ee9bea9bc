"""The last step of a season's end, which previews the new season."""

from collections.abc import Sequence

from PySide6.QtWidgets import QCheckBox, QWidget

from gui.base.context import Context
from gui.shared.key_figures import KeyFigures
from gui.shared.money_fields import club_column
from gui.widgets.cards import Notice
from gui.widgets.labels import Badge
from gui.widgets.layout import column, row
from gui.widgets.players import player_column
from gui.widgets.table import Column, Table
from gui.widgets.table_panel import TablePanel
from model.competitions.fixtures import FixtureView
from model.errors import Refusal
from model.office.overview import ClubOffice
from model.rounds.previews import Ageing, NewSeason
from resources.i18n import _, plural


class AgeingStep(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._players: Sequence[Ageing] = ()
        columns: list[Column[Ageing]] = [
            Column(_("Club"), lambda each: each.club, link=lambda each: ("club", each.club_id), stretch=True),
            player_column(lambda each: each.after),
            Column(
                _("This season"),
                lambda each: each.before.level,
                text=lambda each: each.before.data,
                align="left",
            ),
            Column(
                _("Next season"),
                lambda each: each.after.level,
                text=lambda each: each.after.data if each.after.level else "",
                badges=lambda each: [] if each.after.level else [Badge(_("retires"), "warning")],
                align="left",
            ),
        ]
        self.table = Table(
            context, columns, name=_("Ageing"), key=lambda each: each.before.id, empty=_("Nobody retires.")
        )
        self.retiring_only = QCheckBox()
        note = Notice(_("Discipline points are cleared and injuries heal. Open bans carry over."))
        self.setLayout(column(note, TablePanel(self.table, self.retiring_only)))
        self.retiring_only.toggled.connect(lambda: self.set_players(self._players))

    def set_players(self, players: Sequence[Ageing]) -> None:
        self._players = players
        retiring = [each for each in players if not each.after.level]
        self.retiring_only.setText(_("Only those who retire ({n})", n=len(retiring)))
        self.table.set_rows(retiring if self.retiring_only.isChecked() else players)


class NewSeasonStep(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.figures = KeyFigures(_("Season"), _("Clubs"), _("Players"), _("Rounds"))
        self.notice = Notice()
        club_columns: list[Column[ClubOffice]] = [
            club_column(lambda office: office, linked=False),
            Column(_("Players"), lambda office: office.players),
            Column(
                _("Warnings"),
                lambda office: " ".join(office.warnings),
                tip=lambda office: "\n".join(office.warnings),
                tone=lambda office: "warning",
            ),
        ]
        self.clubs = Table(context, club_columns, name=_("Clubs"), key=lambda office: office.club.id)
        fixture_columns: list[Column[FixtureView]] = [
            Column(_("Round {n}", n=1), lambda fixture: fixture.occasion),
            Column(
                _("Match"), lambda fixture: fixture.pairing, tip=lambda fixture: fixture.pairing, stretch=True
            ),
        ]
        self.fixtures = Table(context, fixture_columns, name=_("Fixtures"))
        self.setLayout(
            column(self.figures, self.notice, row(self.clubs, self.fixtures, spacing=14), spacing=10)
        )

    def set_season(self, season: NewSeason | Refusal) -> None:
        self.figures.setVisible(isinstance(season, NewSeason))
        if isinstance(season, Refusal):
            self.notice.set(str(season), "danger")
            self.clubs.empty = self.fixtures.empty = _("Correct the plan in step 2.")
            self.clubs.set_rows(())
            self.fixtures.set_rows(())
            return
        players = sum(office.players for office in season.clubs)
        self.figures.set([season.number, len(season.clubs), players, season.rounds])
        self.clubs.set_rows(sorted(season.clubs, key=lambda office: not office.warnings))
        self.fixtures.set_rows(season.first_round)
        if short := sum(bool(office.warnings) for office in season.clubs):
            text = plural(
                "{n} club starts with a squad that needs a look.",
                "{n} clubs start with a squad that needs a look.",
                short,
            )
            self.notice.set(
                f"{text} {_('Once the season has begun, the office can discover talents at once.')}",
                "warning",
            )
        else:
            self.notice.set(_("Every club has a keeper and a full team."), "good")
