"""The Line-ups screen, which edits the open round's line-ups club by club. Every change is stored at once."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QComboBox, QMenu, QStackedWidget, QTabBar

from engine.match.setup import Lineup, Side
from engine.players import Row
from gui.base.context import Context
from gui.base.screen import Screen
from gui.shared.conditions_panel import ClubConditionsDialog
from gui.shared.lineup_editor.editor import LineupEditor
from gui.shared.lineup_editor.loading import adapted_to_match, last_played, load_edited_lineup
from gui.shared.lineup_editor.messages import source_icon, source_text
from gui.shared.lineup_editor.name_field import NameField
from gui.widgets.buttons import button, icon_button, primary_button
from gui.widgets.cards import EmptyState, Notice
from gui.widgets.icons import icon
from gui.widgets.labels import escape_ampersands, label, shortcut_text
from gui.widgets.layout import boxed, column, row, scrolled
from gui.widgets.links import LinkLabel
from gui.widgets.theme import colours
from model.competitions.fixtures import fixture_views
from model.league.calendar import open_round
from model.league.settings import current_rules
from model.matches.conditional_lineups import with_conditional
from model.matches.lineup_list import ListedClub, listed_clubs
from model.matches.lineups import LineupPlan, clear_lineup, round_plans, set_lineup
from model.office.conditional_orders import conditional_parts, set_conditional_lineup
from model.orders.conditions import ConditionalLineup
from model.orders.slots import slot_title
from model.rounds.checklist import checklist
from model.tables.states import LineupSource
from resources.i18n import _


class LineupsScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context, _("Line-ups"))
        self.club_id: int | None = None
        self.fixture_id: int | None = None
        self._plans: list[LineupPlan] = []
        self._without_lineup: list[int] = []  # The ids of the clubs that lack a line-up.
        # The fixture id and club id of each line-up that has faults.
        self._faulty: set[tuple[int, int]] = set()
        self._is_counting = False  # `_faulty` is out of date until the count in the background has ended.
        self._edited: dict[
            int, set[tuple[int, int]]
        ] = {}  # The faults of each club edited since that count began.
        self._listed: list[ListedClub] = []
        self._case: int | None = None  # The place of the conditional line-up that is shown, if any.
        self._storing = False
        self._showing_stand_in = False
        self.body.setSpacing(8)
        self._build_header()
        self.tabs = QTabBar(expanding=False)
        self.tabs.currentChanged.connect(self._choose_match)
        self._against, self.opponent = label(tone="muted"), LinkLabel(context)
        self.case = QComboBox(minimumContentsLength=17)  # It chooses the plain line-up or a conditional one.
        self.case.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.case.setAccessibleName(_("Plain or conditional line-up"))
        self.case.activated.connect(self._choose_case)
        self.conditions_button = button("", self._edit_conditions, role="quiet", tip=shortcut_text("Ctrl+K"))
        self._match_bar = boxed(
            row(self.tabs, self.case, self.conditions_button, None, self._against, self.opponent, spacing=4)
        )
        self.source = Notice()
        self.stand_in_button = button("", self._toggle_stand_in, role="quiet")
        self.adopt_button = button(_("Take as the order"), self._adopt, tip=shortcut_text("Ctrl+Return"))
        self.more_button = button(_("Start from…"), role="quiet")
        self.more_menu = QMenu(self)
        self.more_menu.aboutToShow.connect(self._fill_menu)
        self.more_button.setMenu(self.more_menu)
        self.source.body.setContentsMargins(11, 3, 4, 3)
        for widget in (self.stand_in_button, self.adopt_button, self.more_button):
            self.source.body.addWidget(widget)
        self.editor = LineupEditor(context)
        self.editor.edited.connect(self._edit)
        room = scrolled(self.editor)  # The editor scrolls if the window is not tall enough.
        room.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._editor_page = boxed(column(self.source, room))
        self.match_button = button(_("Open the match"), lambda: context.go("match", self.fixture_id))
        self._round_button = button(_("To the round"), lambda: context.go("round"))
        self.nothing = EmptyState("", "", self.match_button, self._round_button, icon="pitch")
        self._pages = QStackedWidget()
        self._pages.addWidget(self.nothing)
        self._pages.addWidget(self._editor_page)
        self.body.addWidget(self._match_bar)
        self.body.addWidget(self._pages, 1)
        self.shortcut("PgDown", partial(self._step_club, 1))
        self.shortcut("PgUp", partial(self._step_club, -1))
        self.shortcut("Shift+PgDown", self._next_without_lineup)
        self.shortcut("Ctrl+K", self._edit_conditions)
        self.shortcut("F8", self._next_faulty)
        self.shortcut("Ctrl+Shift+Del", self._empty_pitch)
        self.shortcut("Ctrl+PgDown", partial(self._step_match, 1))
        self.shortcut("Ctrl+PgUp", partial(self._step_match, -1))
        self.shortcut("Ctrl+Return", self._adopt)
        self.shortcut("Ctrl+Enter", self._adopt)

    def _build_header(self) -> None:
        self.waiting_button = button(
            "", self._next_without_lineup, role="quiet", tip=shortcut_text("Shift+PgDown")
        )
        self.faulty_button = button("", self._next_faulty, role="quiet", icon="warning", tip="F8")
        self.chooser = QComboBox(maxVisibleItems=20, minimumContentsLength=20)
        self.chooser.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.chooser.setAccessibleName(_("Club"))
        self.chooser.activated.connect(lambda: self._show_club(self.chooser.currentData()))
        self._previous_button = icon_button("back", _("Previous club"), partial(self._step_club, -1))
        self.next_button = primary_button(
            _("Next club"), partial(self._step_club, 1), tip=shortcut_text("PgDown")
        )
        self._club_button = icon_button(
            "club", _("Open the club's page"), lambda: self.context.go("club", self.club_id)
        )
        self.header.add(
            self.faulty_button,
            self.waiting_button,
            self._club_button,
            self.chooser,
            self._previous_button,
            self.next_button,
        )

    def enter(self, club_id: int | None = None, fixture_id: int | None = None) -> None:
        if club_id is not None or fixture_id is not None:
            self.club_id, self.fixture_id, self._showing_stand_in = club_id, fixture_id, False
            self._case = None

    @property
    def plan(self) -> LineupPlan | None:
        return next((plan for plan in self._plans if plan.fixture.id == self.fixture_id), None)

    def refresh(self) -> None:
        self._show_choice()
        self._count_faults()

    def _show_choice(self) -> None:
        with self.context.league.read():
            self._list_clubs()
            self._plans = round_plans(self.context.league, self.club_id) if self.club_id else []
            if self.plan is None and self._plans:
                unplayed = (plan for plan in self._plans if not plan.fixture.result)
                self.fixture_id = next(unplayed, self._plans[0]).fixture.id
            self._list_matches()
            self._list_cases()
            self._show_plan()

    def _show_other_choice(self) -> None:
        with self.context.attempt():
            self._show_choice()

    def _count_faults(self) -> None:
        """Count the faulty line-ups. After an edit only this club is checked, also while a count runs.

        Storing must wait until a count has read the file, so a new count after each edit would make typing slow.
        """
        league = self.context.league
        if self._storing and self.club_id:
            rules = current_rules(league)
            self._edited[self.club_id] = {
                (plan.fixture.id, plan.club.id)
                for plan in self._plans
                if not plan.fixture.result and plan.source != LineupSource.STAND_IN and plan.faults(rules)
            }
            self._show_faults(self._faulty)
        else:
            self._is_counting, self._edited = True, {}
            self.context.compute(self, lambda _progress: checklist(league).faulty, self._take_count)

    def _take_count(self, faulty: Iterable[tuple[int, int]]) -> None:
        self._is_counting = False
        self._show_faults(faulty)

    def _show_faults(self, faulty: Iterable[tuple[int, int]]) -> None:
        self._faulty = {key for key in faulty if key[1] not in self._edited}.union(*self._edited.values())
        self.faulty_button.setText(_("{n} with faults", n=len(self._faulty)))
        self.faulty_button.setVisible(bool(self._faulty))

    def _list_clubs(self) -> None:
        league = self.context.league
        listed = [club for club in listed_clubs(league) if club.plays or club.id == self.club_id]
        self._without_lineup = [club.id for club in listed if club.lacks_lineup]
        if self.club_id not in [club.id for club in listed]:
            now, fixtures = open_round(league), fixture_views(league, [self.fixture_id or 0])
            wanted = [fixture.home.id for fixture in fixtures if now and fixture.round_id == now.id]
            self.club_id = next(iter(wanted or self._without_lineup or [club.id for club in listed]), None)
        if listed != self._listed:
            self._listed = listed
            marks = {True: icon("clock", colours().warning), False: icon("check", colours().good)}
            self.chooser.clear()
            for club in listed:
                self.chooser.addItem(marks[club.lacks_lineup], club.name, club.id)
        self.chooser.setCurrentIndex(self.chooser.findData(self.club_id))
        self.header.set(self.chooser.currentText() or _("Line-ups"))
        self.waiting_button.setText(_("{n} without a line-up", n=len(self._without_lineup)))
        self.waiting_button.setVisible(bool(self._without_lineup))
        for widget in (self._club_button, self.chooser, self._previous_button, self.next_button):
            widget.setVisible(any(club.plays for club in listed))

    def _list_matches(self) -> None:
        self.tabs.blockSignals(True)
        while self.tabs.count() > len(self._plans):
            self.tabs.removeTab(0)
        while self.tabs.count() < len(self._plans):
            self.tabs.addTab("")
        for number, plan in enumerate(self._plans):
            name, tone = source_icon(plan)
            self.tabs.setTabText(number, escape_ampersands(plan.fixture.occasion))
            self.tabs.setTabIcon(number, icon(name, colours().tone(tone)))
            if plan is self.plan:
                self.tabs.setCurrentIndex(number)
        self.tabs.blockSignals(False)
        self._match_bar.setVisible(bool(self._plans))

    def _list_cases(self) -> None:
        league, plan = self.context.league, self.plan
        parts = conditional_parts(league, self.club_id) if plan else []
        self.conditions_button.setText(_("Conditions ({n})…", n=len(parts)) if parts else _("Conditions…"))
        slot = plan.fixture.slot if plan and plan.conditions and not plan.fixture.result else None
        cases = [each for each in parts if each.section == slot and isinstance(each.part, ConditionalLineup)]
        self._case = self._case if (self._case or 0) < len(cases) else None
        self.case.clear()
        self.case.addItem(_("Plain line-up"))
        for each in cases:
            self.case.addItem(each.text.removeprefix(slot_title(each.section)).lstrip(", "))
        self.case.setCurrentIndex(0 if self._case is None else self._case + 1)
        self.case.setVisible(bool(cases))

    def _choose_case(self, index: int) -> None:
        self._case = index - 1 if index else None
        self._show_other_choice()

    def _edit_conditions(self) -> None:
        if plan := self.plan:
            ClubConditionsDialog(self.context, plan.club.id, plan.fixture.slot).ask()

    def _show_plan(self) -> None:
        plan, league = self.plan, self.context.league
        self.match_button.setVisible(plan is not None)
        self._round_button.setVisible(plan is None)
        if plan is None:
            self._show_nothing(
                _("No match to line up for"), _("Line-ups belong to the matches of the open round.")
            )
            return
        fixture, other = plan.fixture, plan.fixture.club(plan.side.other)
        venue = _("At home to") if plan.side == Side.HOME else _("Away to")
        self._against.setText(_("On neutral ground against") if fixture.neutral else venue)
        self.opponent.set(other.name, ("club", other.id))
        if fixture.result:
            text = _("This match has its result. To change a line-up, reopen it on its page.")
            self._show_nothing(f"{fixture.pairing}  {fixture.result.text}", text)
            return
        last = last_played(league, plan) if plan.source == LineupSource.STAND_IN else None
        draft = None if self._showing_stand_in else last
        if self._case is None:
            shown = draft or plan.lineup
            self.source.set(*source_text(plan, draft is not None))
        else:
            shown, last = with_conditional(plan.lineup, plan.conditions.lineups[self._case]), None
            self.source.set(_("This line-up plays if its condition is the first that is met."), "info")
        self.editor.show_lineup(load_edited_lineup(league, plan, shown))
        self.stand_in_button.setVisible(last is not None)
        self.stand_in_button.setText(_("Show the stand-in's") if draft else _("Show the last line-up"))
        self.adopt_button.setVisible(plan.source != LineupSource.ORDERED and self._case is None)
        self._pages.setCurrentWidget(self._editor_page)
        self.setFocusProxy(self.editor.pitch.rows[Row.T].field)

    def _show_nothing(self, title: str, text: str) -> None:
        self.nothing.set(title, text)
        self._pages.setCurrentWidget(self.nothing)
        self.setFocusProxy(self.match_button if self.plan else self._round_button)

    def _fill_menu(self) -> None:
        plan, menu = self.plan, self.more_menu
        menu.clear()
        if plan is None:
            return
        if last := last_played(self.context.league, plan):
            menu.addAction(_("The last line-up played"), partial(self._store, last))
        for other in self._plans:
            if other is not plan and other.source == LineupSource.ORDERED:
                text = _("The line-up for: {occasion}", occasion=other.fixture.occasion)
                menu.addAction(text, partial(self._store, adapted_to_match(other.lineup, plan)))
        menu.addAction(_("An empty pitch") + "\t" + shortcut_text("Ctrl+Shift+Del"), self._empty_pitch)
        menu.addSeparator()
        withdraw = menu.addAction(_("Withdraw this line-up"), partial(self._withdraw, plan))
        withdraw.setEnabled(plan.source == LineupSource.ORDERED and self._case is None)
        menu.addAction(_("Try it in What if"), lambda: self.context.go("what-if", plan.fixture.id))

    def _edit(self, lineup: Lineup) -> None:
        if lineup != self.editor.edited_lineup().lineup:
            self._store(lineup)

    def _adopt(self) -> None:
        if self._pages.currentWidget() is self._editor_page:
            self._store(self.editor.edited_lineup().lineup)
            self.editor.start_typing()

    def _empty_pitch(self) -> None:
        if self._pages.currentWidget() is self._editor_page:
            self._store(Lineup())
            self.editor.start_typing()

    def _store(self, lineup: Lineup) -> None:
        if plan := self.plan:
            league, club_id, fixture = self.context.league, plan.club.id, plan.fixture
            self._storing = True
            try:
                self.context.run(
                    lambda: (
                        set_lineup(league, fixture.id, club_id, lineup)
                        if self._case is None
                        else set_conditional_lineup(league, club_id, fixture.slot, self._case, lineup)
                    )
                )
            finally:
                self._storing = False

    def _withdraw(self, plan: LineupPlan) -> None:
        self.context.run(lambda: clear_lineup(self.context.league, plan.fixture.id, plan.club.id))

    def _toggle_stand_in(self) -> None:
        self._showing_stand_in = not self._showing_stand_in
        self._show_other_choice()

    def _show_club(self, club_id: int | None, fixture_id: int | None = None) -> None:
        self.enter(club_id, fixture_id)
        self._show_other_choice()
        self.context.remember(self.club_id, self.fixture_id)

    def _step_club(self, by: int) -> None:
        if count := self.chooser.count():
            wanted = self.chooser.currentIndex() + by
            if wanted == count:
                self.context.toast(_("That was the last club. Here is the first again."))
            self._show_club(self.chooser.itemData(wanted % count))
            self._start_typing()

    def _next_without_lineup(self) -> None:
        after = [
            club for club in self._without_lineup if self.chooser.findData(club) > self.chooser.currentIndex()
        ]
        if self._without_lineup:
            self._show_club((after or self._without_lineup)[0])
            self._start_typing()

    def _next_faulty(self) -> None:
        if self._is_counting:
            self._faulty = set(checklist(self.context.league).faulty)
        places = sorted((self.chooser.findData(club), fixture, club) for fixture, club in self._faulty)
        here = (self.chooser.currentIndex(), self.fixture_id or 0)
        if places:
            _place, fixture, club = next((place for place in places if place[:2] > here), places[0])
            self._show_club(club, fixture)
            self._start_typing()

    def _choose_match(self, number: int) -> None:
        self._show_club(self.club_id, self._plans[number].fixture.id)

    def _step_match(self, by: int) -> None:
        if self._plans:
            self._choose_match((self.tabs.currentIndex() + by) % len(self._plans))
            self._start_typing()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A click on the background closes an open list of names."""
        for field in self.findChildren(NameField):
            field.reset()
        event.ignore()

    def _start_typing(self) -> None:
        if self._pages.currentWidget() is self._editor_page:
            self.editor.start_typing()
        else:
            self.setFocus()
