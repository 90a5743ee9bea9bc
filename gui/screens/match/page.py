"""The match page: the score, the tabs with the match's record, and the buttons that act on the match."""

from PySide6.QtWidgets import QTabWidget, QVBoxLayout

from engine.match.record import Outcome
from engine.match.setup import MatchKind, Side
from gui.base.context import Context
from gui.base.screen import Screen
from gui.screens.match.tabs import TabBuilders, played_tabs, unplayed_tabs
from gui.shared.dialogs.corrections import award_result, reopen_match
from gui.shared.match.scoreboard import Scoreboard
from gui.shared.waiting_mail import confirm_despite_waiting_mail, open_dice_desk
from gui.widgets.buttons import button, icon_button, primary_button
from gui.widgets.cards import EmptyState, Notice
from gui.widgets.labels import escape_ampersands
from gui.widgets.layout import boxed, clear, column
from model.competitions.fixtures import FixtureView, fixture_view, round_fixtures
from model.competitions.text import aggregate_text
from model.errors import Refusal
from model.league.calendar import open_round
from model.ledger.published import round_crowds
from model.matches.evaluate import evaluate_match
from model.matches.play_order import reason_to_wait
from model.matches.records import PlayedMatch, played_match
from model.matches.text import hoeness_text, player_names, result_text
from model.tables.states import ResultSource
from resources.i18n import _


class MatchPage(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context, _("Match"))
        self._fixture_id = 0
        # The ids of the round's fixtures, by their distance from this one: -1 is the previous one.
        self._neighbours: dict[int, int] = {}
        self._stale_tabs: TabBuilders = {}  # These have not been shown since the last change.
        self._titles: list[str] = []
        self._pages: dict[str, QVBoxLayout] = {}  # The layout of each tab, by its title.
        self._chosen_tab = ""  # The title of the tab that the GM chose last.
        self.previous = icon_button(
            "up", _("Previous match of the round (Alt+Up)"), lambda: self._show_neighbour(-1)
        )
        self.next = icon_button(
            "down", _("Next match of the round (Alt+Down)"), lambda: self._show_neighbour(1)
        )
        self.shortcut("Alt+Up", lambda: self._show_neighbour(-1))
        self.shortcut("Alt+Down", lambda: self._show_neighbour(1))
        self.award_button = button(_("Award result"), lambda: award_result(context, self._fixture_id))
        self.reopen_button = button(_("Reopen"), lambda: reopen_match(context, self._fixture_id), icon="undo")
        self.edit_button = button(
            _("Line-ups"), lambda: context.go("lineups", None, self._fixture_id), icon="edit"
        )
        self.desk_button = button(
            _("Dice desk"), lambda: open_dice_desk(context, self._fixture_id), icon="dice"
        )
        self.evaluate_button = primary_button(_("Evaluate"), self._evaluate, icon="play")
        self._controls = (
            self.previous,
            self.next,
            self.award_button,
            self.reopen_button,
            self.edit_button,
            self.desk_button,
            self.evaluate_button,
        )
        self.header.add(*self._controls)
        self.scoreboard, self.notice, self.tabs = Scoreboard(context), Notice(), QTabWidget()
        self.tabs.currentChanged.connect(self._choose_tab)
        self.content = boxed(column(self.scoreboard, self.notice, self.tabs))
        self.gone = EmptyState(_("This match is no longer there"), _("It went with an undo or a new draw."))
        self.body.addWidget(self.content, 1)
        self.body.addWidget(self.gone, 1)
        self.setFocusProxy(self.tabs)

    def enter(self, fixture_id: int = 0) -> None:
        self._fixture_id = fixture_id

    def refresh(self) -> None:
        with self.context.league.read():
            self._show_fixture()

    def _show_fixture(self) -> None:
        played = played_match(self.context.league, self._fixture_id)
        try:
            fixture = played.fixture if played else fixture_view(self.context.league, self._fixture_id)
        except Refusal:
            fixture = None
        for widget in (self.content, *self._controls):
            widget.setVisible(fixture is not None)
        self.gone.setVisible(fixture is None)
        if fixture is None:
            self.header.set(_("Match"))
            self._neighbours = {}
        else:
            self._show(fixture, played)

    def _show(self, fixture: FixtureView, played: PlayedMatch | None) -> None:
        now, result = open_round(self.context.league), fixture.result
        due = result is None and now is not None and now.id == fixture.round_id
        where = [
            _("Season {season}, round {round}", season=fixture.season, round=fixture.round),
            fixture.division,
        ]
        where += [_("Neutral ground")] * fixture.neutral
        if crowd := round_crowds(self.context.league, fixture.round_id).get(fixture.id):
            where += [f"{label}: {text}" for label, text in crowd._replace(trouble=False).lines()]
            where += [_("Crowd trouble")] * crowd.trouble
        self.header.set(fixture.occasion, " · ".join(filter(None, where)))
        self.reopen_button.setVisible(
            result is not None and not (fixture.round_closed and result.source == ResultSource.IMPORTED)
        )
        self.desk_button.setVisible(due or played is not None)
        self.edit_button.setVisible(due)
        self.evaluate_button.setVisible(due)
        ids = [each.id for each in round_fixtures(self.context.league, fixture.round_id)]
        self._neighbours = {place - ids.index(fixture.id): each for place, each in enumerate(ids)}
        self.previous.setEnabled(-1 in self._neighbours)
        self.next.setEnabled(1 in self._neighbours)
        score = (result.home_goals, result.away_goals) if result else None
        if played and result and result.source == ResultSource.PLAYED:
            self.scoreboard.set(
                fixture, score, _played_detail(played), played.match.events, player_names(played.setup)
            )
        else:
            self.scoreboard.set(fixture, score, _unplayed_detail(fixture))
        waits = reason_to_wait(self.context.league, fixture.id) if due else None
        self.evaluate_button.setEnabled(not waits)
        self.notice.set(waits or " ".join(_remarks(fixture, played, due)))
        self._set_tabs(played_tabs(self.context, played) if played else unplayed_tabs(self.context, fixture))

    def _set_tabs(self, tabs: TabBuilders) -> None:
        self.tabs.blockSignals(True)
        if list(tabs) != self._titles:
            self._arrange_tabs(list(tabs))
        for title, tab in tabs.items():
            if tab.fill is None:
                clear(self._pages[title])
        self._stale_tabs = tabs
        self.tabs.setCurrentIndex(self._titles.index(self._chosen_tab) if self._chosen_tab in tabs else 0)
        self.tabs.blockSignals(False)
        self._build_tab()

    def _arrange_tabs(self, titles: list[str]) -> None:
        """Tabs that stay are left alone, so that they keep the focus. They always come in the same order."""
        for place, title in reversed(list(enumerate(self._titles))):
            if title not in titles and (page := self.tabs.widget(place)):
                self.tabs.removeTab(place)
                page.deleteLater()
                del self._pages[title]
        for place, title in enumerate(titles):
            if title not in self._pages:
                self._pages[title] = column()
                self.tabs.insertTab(place, boxed(self._pages[title]), escape_ampersands(title))
        self._titles = titles

    def _choose_tab(self, index: int) -> None:
        self._chosen_tab = self._titles[index]
        with self.context.attempt():
            self._build_tab()

    def _build_tab(self) -> None:
        title = self._titles[self.tabs.currentIndex()]
        if tab := self._stale_tabs.pop(title, None):
            item = self._pages[title].itemAt(0)
            content = (item and item.widget()) or tab.build()
            if tab.fill:
                tab.fill(content)
            if item is None:
                self._pages[title].addWidget(content)

    def _show_neighbour(self, direction: int) -> None:
        if direction in self._neighbours:
            self.context.go("match", self._neighbours[direction])

    def _evaluate(self) -> None:
        self._chosen_tab = _("What changed")  # This tab exists only if the match has been evaluated before.
        if confirm_despite_waiting_mail(self.context, self._fixture_id):
            self.context.run(lambda: evaluate_match(self.context.league, self._fixture_id))
        self.setFocus()


def _played_detail(played: PlayedMatch) -> str:
    match = played.match
    if match.extra_time or match.shootout:
        return result_text(match).partition(" ")[2]
    if match.forfeit:
        return _("Forfeit")
    first_half = [
        event.side for event in match.events if event.outcome == Outcome.GOAL and event.minute <= 45
    ]
    return _("Half time {home}:{away}", home=first_half.count(Side.HOME), away=first_half.count(Side.AWAY))


def _unplayed_detail(fixture: FixtureView) -> str:
    if fixture.result is None:
        return _("On the dice desk") if fixture.on_desk else _("Not played yet")
    return (
        _("result|Awarded")
        if fixture.result.source == ResultSource.AWARDED
        else fixture.result.text.partition(" ")[2]
    )


def _remarks(fixture: FixtureView, played: PlayedMatch | None, due: bool) -> list[str]:
    result, remarks = fixture.result, []
    if result is None and not due:
        remarks.append(_("The line-ups appear here once round {n} is open.", n=fixture.round))
    elif result is None and fixture.on_desk:
        remarks.append(_("This match waits on the dice desk, and is left out when the round is evaluated."))
    elif result and result.source == ResultSource.IMPORTED:
        remarks.append(_("This result was imported, so there are no line-ups, events or rolls."))
    elif result and result.source == ResultSource.AWARDED:
        remarks.append(_("The GM awarded this result: {note}", note=result.note))
        if played:
            remarks.append(_("(On the pitch it ended {result})", result=result_text(played.match)))
    if aggregate := aggregate_text(fixture):
        remarks.append(_("Two legs: {aggregate}.", aggregate=aggregate))
    if result and fixture.kind == MatchKind.CUP and not fixture.leg and result.winner is None:
        remarks.append(_("The tie is level, and is replayed in the following round."))
    if played and played.match.forfeit:
        remarks.append(_("The match was not played, for want of field players."))
    if played and played.edited:
        remarks.append(_("The GM corrected events by hand; the dice log and the desk show them as rolled."))
    if played and played.hand_rolled:
        remarks.append(_("The GM threw dice himself; the dice log marks which."))
    if played and played.match.shootout and (hoeness := played.match.shootout.hoeness) and hoeness.flagged:
        remarks.append(hoeness_text(hoeness, player_names(played.setup), numbers=False))
    return remarks
