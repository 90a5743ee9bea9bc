"""The Matches tab of a club's page, which lists its fixtures of this season."""

from gui.base.context import Context
from gui.base.screen import Panel
from gui.widgets.fixtures import fixture_columns
from gui.widgets.labels import Badge
from gui.widgets.table import Table
from gui.widgets.table_model import Column
from model.competitions.fixtures import FixtureView, season_fixtures
from resources.i18n import _


class MatchesPanel(Panel):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.club_id = 0
        columns = [
            Column[FixtureView](_("Round"), lambda fixture: fixture.round),
            *fixture_columns(division=False),
            Column[FixtureView]("", lambda fixture: None, badges=self._verdict),
        ]
        self.table = Table(context, columns, name=_("Matches"), empty=_("The club has no match this season."))
        self.body.addWidget(self.table)

    def show_club(self, club_id: int) -> None:
        if club_id != self.club_id:
            self.club_id = club_id
            self.invalidate()

    def refresh(self) -> None:
        self.table.set_rows(season_fixtures(self.context.league, None, self.club_id))

    def _verdict(self, fixture: FixtureView) -> list[Badge]:
        if fixture.result is None:
            return []
        if fixture.result.winner is None:
            return [Badge(_("result|drawn"))]
        won = fixture.result.winner == fixture.side_of(self.club_id)
        return [Badge(_("result|won"), "good") if won else Badge(_("result|lost"), "danger")]
