"""The screen of the dice desk, which plays or replays any match roll by roll."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QCheckBox, QTabWidget

from engine.match.play import MatchProgress
from engine.match.record import KickOutcome, Outcome
from engine.match.rolls import Phase
from engine.match.setup import Ending, Side
from gui.base.context import Context
from gui.base.screen import DraftKeeper, Screen
from gui.screens.desk.recent_rolls import RecentRolls
from gui.screens.desk.roll_card import RollCard
from gui.screens.desk.roll_kinds import RollKindChooser
from gui.screens.desk.row_values import DeskRowValues
from gui.shared.match.dice_log import unused_text
from gui.shared.match.scoreboard import Scoreboard
from gui.shared.match.shootout import ShootoutView
from gui.shared.match.timeline import Timeline
from gui.widgets.buttons import button
from gui.widgets.cards import EmptyState, Notice
from gui.widgets.labels import muted
from gui.widgets.layout import boxed, column, row, scrolled
from model.competitions.fixtures import FixtureView
from model.competitions.text import aggregate_text
from model.desk.actions import enter_roll, finish_on_desk, move_on_desk, withdraw_roll
from model.desk.position import DeskMove
from model.desk.queries import Desk, open_desk, unused_rolls
from model.desk.roll_kinds import is_wanted
from model.errors import Refusal
from model.matches.evaluate import mark_for_desk
from model.matches.log_text import dice_log
from model.matches.records import result_of_match
from model.matches.roll_text import PHASES, SHOOTOUT_PHASES, RollDescriber, clock_text
from model.matches.text import event_text, kick_text, player_names, result_text
from model.report_data.club_articles import article_giver
from resources.i18n import _

_MOST_EVENTS_ANNOUNCED = (
    2  # At most this many events are announced after a move. The timeline lists them all.
)
_MAJOR_OUTCOMES = (Outcome.GOAL, Outcome.RED, Outcome.SECOND_YELLOW)


class DeskScreen(Screen, DraftKeeper):
    def __init__(self, context: Context) -> None:
        super().__init__(context, _("Dice desk"))
        self._fixture_id = 0
        self._replay_step = 0
        self._desk: Desk | None = None
        self.marked = QCheckBox(_("Leave out when the round is evaluated"))
        self.marked.clicked.connect(self._mark)
        self.header.add(self.marked, button(_("Match page"), self._to_match_page))

        self.scoreboard = Scoreboard(context)
        self.card = RollCard()
        self.card.typed.connect(self._enter_roll)
        self.card.rolled.connect(self._roll)
        self.card.withdrawn.connect(self._withdraw)
        self.card.field.moved.connect(self._move)
        self.moves = {
            move: button(text, partial(self._move, move), icon=icon, tip=tip)
            for move, text, icon, tip in (
                (DeskMove.START, _("desk|Start"), "", _("Back to the first roll (Home)")),
                (DeskMove.BACK, _("desk|Back"), "back", _("Back to the last roll of your kinds (Backspace)")),
                (
                    DeskMove.CHANCE,
                    _("Next chance"),
                    "",
                    _("The program rolls up to the next chance or kick (C)"),
                ),
                (DeskMove.PHASE, _("Next phase"), "", _("The program rolls up to the next phase (P)")),
                (DeskMove.END, _("To the end"), "", _("The program makes all the remaining rolls (E)")),
            )
        }
        self.latest = Notice()
        self.recent = RecentRolls()
        start, back, *onward = self.moves.values()
        left = column(self.card, row(start, back, None, *onward), self.latest, self.recent)

        self.row_values, self.timeline = DeskRowValues(context), Timeline(context, narrow=True)
        self.shootout, self.kinds, self.unused = (
            ShootoutView(context),
            RollKindChooser(context.settings),
            muted(),
        )
        self.kinds.changed.connect(self.invalidate)
        self.tabs = QTabWidget()
        self.tabs.addTab(boxed(column(self.row_values, self.timeline)), _("Timeline"))
        self.tabs.addTab(self.shootout, _("Shootout"))
        self.tabs.addTab(scrolled(column(self.kinds, self.unused, None, spacing=16)), _("Your dice"))
        halves = row(spacing=14)
        halves.addWidget(boxed(left), 11)
        halves.addWidget(self.tabs, 10)

        self.content = boxed(column(self.scoreboard, halves, spacing=12))
        self.obstacle = EmptyState(_("This match cannot be on the desk"), icon="dice")
        self.body.addWidget(self.content, 1)
        self.body.addWidget(self.obstacle, 1)
        self.setFocusProxy(self.card)

    def enter(self, fixture_id: int = 0) -> None:
        if fixture_id != self._fixture_id:
            self._fixture_id, self._replay_step, self._desk = fixture_id, 0, None

    def draft(self) -> tuple[int, int]:
        return self._fixture_id, self._replay_step

    def take_draft(self, draft: tuple[int, int]) -> None:
        self._fixture_id, self._replay_step = draft

    def refresh(self) -> None:
        try:
            desk = open_desk(self.context.league, self._fixture_id)
        except Refusal as refusal:
            self._desk = None
            self.obstacle.text.setText(str(refusal))
            self.header.set(_("Dice desk"))
        else:
            self._show(
                replace(desk, position=replace(desk.position, step=self._replay_step))
                if desk.replay
                else desk
            )
        self.content.setVisible(self._desk is not None)
        self.obstacle.setVisible(self._desk is None)
        self.marked.setVisible(self._desk is not None and not self._desk.replay)

    def _show(self, desk: Desk) -> None:
        before = self._desk.position.now if self._desk else None
        self._desk = desk
        setup, now = desk.position.setup, desk.position.now
        self.header.set(_("Dice desk"), _occasion_text(desk.fixture, now))
        self.marked.setChecked(desk.fixture.on_desk)
        score = (now.match.home.goals, now.match.away.goals)
        self.scoreboard.set(desk.fixture, score, _score_detail(now), now.match.events, player_names(setup))
        with_articles = article_giver(self.context.league)
        if now.next_roll:
            words = RollDescriber(setup, with_articles=with_articles)
            wanted = is_wanted(now.next_roll, self.kinds.chosen)
            self.card.show_roll(now.next_roll, words, replay=desk.replay, wanted=wanted)
        else:
            self.card.show_end(f"{desk.fixture.pairing}\n{result_text(now.match)}", replay=desk.replay)
        for move, control in self.moves.items():
            control.setEnabled(bool(now.rolls if move in (DeskMove.START, DeskMove.BACK) else now.next_roll))
        self.recent.set(dice_log(setup, now.rolls, with_articles=with_articles))
        self._show_latest(desk, before)
        self.row_values.set(setup, now.match)
        self.timeline.set(setup, now.match)
        self.timeline.table.scrollToBottom()
        self._show_shootout(desk, before)
        unused = unused_rolls(self.context.league, desk.fixture.id, desk.position.all_rolls)
        self.unused.setText(with_articles(unused_text(setup, unused)))
        self.tabs.setTabText(2, _("Your dice ({n} unused)", n=len(unused)) if unused else _("Your dice"))

    def _show_latest(self, desk: Desk, before: MatchProgress | None) -> None:
        """Announce the outcome of the roll just made, and of the rolls that the program made after it."""
        now, names = desk.position.now, player_names(desk.position.setup)
        if before is None or before.next_roll is None or len(before.rolls) >= len(now.rolls):
            self.latest.set("")
            return
        roll = now.rolls[len(before.rolls)]
        events = [event for event in now.match.events if event not in before.match.events]
        if len(events) > _MOST_EVENTS_ANNOUNCED:
            events = [event for event in events if event.outcome in _MAJOR_OUTCOMES] or events
        news = [f"{event.clock}′ {event_text(event, names)}." for event in events[-_MOST_EVENTS_ANNOUNCED:]]
        news += [f"{kick_text(kick, names)}." for kick in now.kicks[len(before.kicks) :][-1:]]
        if roll.by_hand or is_wanted(roll, self.kinds.chosen):
            news.insert(
                0, f"W{roll.sides} → {roll.value}: {RollDescriber(desk.position.setup).answer(roll)}."
            )
        self.latest.set(" ".join(news), "good" if _goals(now) != _goals(before) else "info")

    def _show_shootout(self, desk: Desk, before: MatchProgress | None) -> None:
        position, now = desk.position, desk.position.now
        under_way = _in_shootout(now)
        if under_way:
            decided = now.next_roll is not None and now.next_roll.phase == Phase.HOENESS
            self.shootout.set(
                position.setup,
                now.takers,
                now.kicks,
                position.rules.shootout_kicks,
                now.match.shootout,
                decided=decided,
            )
        self.tabs.setTabVisible(1, under_way)
        if before is None or under_way != _in_shootout(before):
            self.tabs.setCurrentIndex(1 if under_way else 0)

    def _roll(self) -> None:
        if self._desk is None:
            return
        if self._desk.position.now.next_roll:
            self._move(DeskMove.ROLL)
        elif self._desk.replay:
            self._to_match_page()
        else:
            finish = partial(finish_on_desk, self.context.league, self._fixture_id)
            self.context.run(finish, done=_("The result is in."), then=lambda _nothing: self._to_match_page())

    def _move(self, move: DeskMove) -> None:
        if self._desk is None or (move in self.moves and not self.moves[move].isEnabled()):
            return
        self.card.setFocus()
        if self._desk.replay:
            self._replay_step = self._desk.position.step_after(move, self.kinds.chosen)
            self.invalidate()
        else:
            self.context.run(
                lambda: move_on_desk(self.context.league, self._fixture_id, move, self.kinds.chosen)
            )

    def _enter_roll(self, value: int) -> None:
        def enter() -> None:
            try:
                enter_roll(
                    self.context.league, self._fixture_id, value or self._value_of_zeros(), self.kinds.chosen
                )
            except Refusal as refusal:
                self.card.refuse(str(refusal))

        self.context.run(enter)

    def _value_of_zeros(self) -> int:
        """Return 100 if "00" was typed for percentile dice. Otherwise return 0, which no die can show."""
        roll = self._desk.position.now.next_roll if self._desk else None
        return (
            roll.sides if roll and roll.sides > 10 and f"1{self.card.field.text()}" == str(roll.sides) else 0
        )

    def _withdraw(self) -> None:
        self.card.setFocus()
        self.context.run(lambda: withdraw_roll(self.context.league, self._fixture_id, self.kinds.chosen))

    def _mark(self, on_desk: bool) -> None:
        self.context.run(lambda: mark_for_desk(self.context.league, self._fixture_id, on_desk))

    def _to_match_page(self) -> None:
        self.context.go("match", self._fixture_id)


def _in_shootout(now: MatchProgress) -> bool:
    return now.match.shootout is not None or (
        now.next_roll is not None and now.next_roll.phase in SHOOTOUT_PHASES
    )


def _kicks_scored(now: MatchProgress) -> list[int]:
    return [sum(k.side == side and k.outcome == KickOutcome.GOAL for k in now.kicks) for side in Side]


def _goals(now: MatchProgress) -> list[int]:
    return [now.match.home.goals, now.match.away.goals, *_kicks_scored(now)]


def _occasion_text(fixture: FixtureView, now: MatchProgress) -> str:
    """A second leg also has the first leg's score, and the aggregate as it stands."""
    # Away goals decide only at the final whistle, so until then the match counts as one that may end level.
    ending = Ending.DRAW if now.next_roll else fixture.ending
    so_far = replace(fixture, result=result_of_match(now.match), ending=ending)
    parts = (fixture.occasion, aggregate_text(replace(fixture, result=None)), aggregate_text(so_far))
    return " · ".join(filter(None, parts))


def _score_detail(now: MatchProgress) -> str:
    """Return the line under the score: the minute, the phase, or the score of the shootout."""
    roll = now.next_roll
    if now.kicks:
        return _("{score} pens", score="{}:{}".format(*_kicks_scored(now)))
    if roll is None:
        return _("Full time")
    return (
        _("Minute {minute}", minute=clock_text(roll.minute, roll.phase))
        if roll.minute
        else _(PHASES[roll.phase])
    )
