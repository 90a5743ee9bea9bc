"""The list of a round's matches, with the buttons that act on the selected one."""

from PySide6.QtWidgets import QCheckBox, QComboBox, QWidget

from engine.match.setup import MatchKind, Side
from gui.base.context import Context
from gui.screens.round.charity import charity_match_dialog
from gui.shared.waiting_mail import confirm_despite_waiting_mail, open_dice_desk
from gui.widgets.buttons import button
from gui.widgets.fixtures import fixture_columns
from gui.widgets.labels import Badge
from gui.widgets.layout import column, row
from gui.widgets.table import Table
from gui.widgets.table_model import Column
from model.competitions.charity import remove_charity_match
from model.competitions.fixtures import FixtureView, round_fixtures
from model.league.calendar import current_round, season_rounds
from model.matches.evaluate import evaluate_match, mark_for_desk
from model.matches.summaries import SideSummary, round_summaries
from model.rounds.checklist import Checklist
from model.tables.states import LineupSource, ResultSource
from resources.i18n import _, plural


class RoundMatches(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context
        self._round_state: Checklist | None = None
        self._current_id = 0
        self._summaries: dict[tuple[int, int], SideSummary] = {}
        self.rounds = QComboBox()
        self.rounds.setAccessibleName(_("Round"))
        self.rounds.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.rounds.activated.connect(self._fill)
        scorers: Column[FixtureView] = Column(
            _("Scorers"), self._scorers, tone=lambda _fixture: "muted", stretch=True
        )
        self.table = Table(
            context,
            [*fixture_columns(self._badges, stretch=False), scorers],
            name=_("Matches"),
            empty=_("This round has no matches."),
        )
        self.table.row_selected.connect(self._enable_buttons)
        self.table.row_activated.connect(lambda fixture: context.go("match", fixture.id))
        self.for_desk = QCheckBox(_("Keep for the desk"))
        self.for_desk.setToolTip(_("Evaluating the round leaves this match to you."))
        self.for_desk.clicked.connect(
            lambda on: context.run(lambda: mark_for_desk(context.league, self._selected_id, on))
        )
        self.lineups = button(_("Line-ups"), self._edit_lineups, icon="pitch")
        self.desk = button(_("Dice desk"), lambda: open_dice_desk(context, self._selected_id), icon="dice")
        self.evaluate = button(_("Evaluate match"), self._evaluate, icon="play")
        self.charity = button(
            _("Charity match…"), lambda: charity_match_dialog(context), role="quiet", icon="plus"
        )
        self.remove = button(_("Remove"), self._remove, role="quiet", icon="trash")
        tools = row(
            self.rounds,
            self.charity,
            self.remove,
            None,
            self.for_desk,
            self.lineups,
            self.desk,
            self.evaluate,
        )
        self.setLayout(column(tools, self.table))

    def show_round_state(self, round_state: Checklist) -> None:
        """Update the list. It stays on the round that it shows, unless a new round has opened."""
        self._round_state, now = round_state, current_round(self.context.league)
        wanted = self.rounds.currentData() if now.id == self._current_id else now.id
        self._current_id = now.id
        self.rounds.clear()
        for each in season_rounds(self.context.league):
            is_open = round_state.round is not None and each.id == round_state.round.id
            self.rounds.addItem(
                _("Round {n} (open)", n=each.number) if is_open else _("Round {n}", n=each.number), each.id
            )
        self.rounds.setCurrentIndex(max(self.rounds.findData(wanted), 0))
        self._fill()

    @property
    def _shows_open_round(self) -> bool:
        return bool(
            self._round_state
            and self._round_state.round
            and self._round_state.round.id == self.rounds.currentData()
        )

    @property
    def _selected_id(self) -> int:
        return self.table.current.id if self.table.current else 0

    def _fill(self) -> None:
        self._summaries = round_summaries(self.context.league, self.rounds.currentData())
        if self._round_state and self._shows_open_round:
            self.table.set_rows(self._round_state.fixtures)
        else:
            self.table.set_rows(round_fixtures(self.context.league, self.rounds.currentData()))
        if self.table.current is None:
            self.table.select(lambda _fixture: True)
        self._enable_buttons()

    def _enable_buttons(self) -> None:
        fixture = self.table.current
        playable = fixture is not None and fixture.result is None and self._shows_open_round
        for control in (self.for_desk, self.lineups, self.evaluate):
            control.setEnabled(playable)
        self.desk.setEnabled(
            playable or bool(fixture and fixture.result and fixture.result.source == ResultSource.PLAYED)
        )
        self.for_desk.setChecked(bool(playable and fixture and fixture.on_desk))
        self.charity.setEnabled(self._shows_open_round)
        self.remove.setVisible(bool(playable and fixture and fixture.kind == MatchKind.CHARITY))

    def _summary(self, fixture: FixtureView, side: Side) -> SideSummary:
        return self._summaries.get((fixture.id, fixture.club(side).id), SideSummary())

    def _scorers(self, fixture: FixtureView) -> str:
        if fixture.result is None or fixture.result.source != ResultSource.PLAYED:
            return ""
        sides = (
            ", ".join(
                f"{name} ({goals})" if goals > 1 else name
                for name, goals in self._summary(fixture, side).scorers
            )
            for side in Side
        )
        return "  –  ".join(filter(None, sides))

    def _badges(self, fixture: FixtureView, side: Side) -> list[Badge]:
        state = (
            self._round_state.sides.get((fixture.id, fixture.club(side).id)) if self._round_state else None
        )
        if state is None:
            return [Badge(_("card|Red"), "danger", name) for name in self._summary(fixture, side).sent_off]
        if state.forfeits:
            return [
                Badge(
                    _("No team"),
                    "danger",
                    _("With no field player the club loses the match without playing."),
                )
            ]
        if state.source == LineupSource.STAND_IN:
            return [Badge(_("Stand-in"), "muted", _("No order is in."))]
        badges = (
            [Badge(_("lineup|Lent"), "info", _("The order's last line-up is used."))]
            if state.source == LineupSource.LENT
            else []
        )
        if state.source == LineupSource.STANDING:
            badges.append(Badge(_("Standing order"), "info"))
        if state.faults:
            badges.append(Badge(plural("{n} fault", "{n} faults", state.faults), "warning"))
        return badges

    def _edit_lineups(self) -> None:
        if fixture := self.table.current:
            self.context.go("lineups", fixture.home.id, fixture.id)

    def _evaluate(self) -> None:
        self.table.setFocus()
        if confirm_despite_waiting_mail(self.context, self._selected_id):
            self.context.run(lambda: evaluate_match(self.context.league, self._selected_id))

    def _remove(self) -> None:
        self.context.run(lambda: remove_charity_match(self.context.league, self._selected_id))
