"""The last step of a season's end, which previews the new season."""

from PySide6.QtWidgets import QWidget

from gui.base.context import Context
from gui.shared.account_columns import club_column
from gui.shared.key_figures import KeyFigures
from gui.widgets.cards import Notice
from gui.widgets.layout import column, row
from gui.widgets.table import Table
from gui.widgets.table_model import Column
from model.competitions.fixtures import FixtureView
from model.errors import Refusal
from model.office.overview import ClubOffice
from model.rounds.previews import NewSeason
from resources.i18n import _, plural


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
