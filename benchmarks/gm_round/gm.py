"""A GM who knows the keys. He reads the widgets as he would read the screen, and acts only by clicks and keys."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from PySide6.QtWidgets import QApplication

from benchmarks.gm_round.inputs import InputCounter, Inputs, click, press, write
from benchmarks.gm_round.managers import TypedOrder
from gui.screens.closing.screen import ClosingScreen
from gui.screens.inbox.screen import InboxScreen
from gui.screens.mail.screen import MailScreen
from gui.screens.reports.screen import ReportsScreen
from gui.screens.round.screen import RoundScreen
from gui.shared.dialogs.press import PressDialog
from gui.window.main_window import MainWindow
from model.rounds.checklist import RoundStep

S = TypeVar("S")
OWN_WORDS = "his own words, which are the editorial and his answers to messages"
_ANSWERS = {"Sommerpause": "Im Juli ruht der Ball.", "hinlegen": "Schick mir das bitte als Gebot."}


class GameMaster:
    def __init__(
        self,
        window: MainWindow,
        counter: InputCounter,
        typed: Sequence[TypedOrder],
        let_managers_answer: Callable[[], None],
    ) -> None:
        self._window, self._counter, self._let_managers_answer = window, counter, let_managers_answer
        self._typed = {order.club.id: order for order in typed}
        self._asked: set[int] = set()

    def _screen(self, kind: type[S]) -> S:
        screen = self._window.current
        assert isinstance(screen, kind), f"The GM expects {kind.__name__}, and sees {type(screen).__name__}."
        assert QApplication.activeModalWidget() is None, "A dialog is in the way."
        return screen

    def play_round(self) -> Inputs:
        for step, inputs in (
            ("open the league", press("Return")),
            ("fetch the orders, and send the receipts", press("F9")),
            ("remind the three who are missing", self._remind()),
            ("settle the orders", self._settle_orders()),
            ("answer or tick the messages", self._answer_messages()),
            ("fetch the managers' answers", self._fetch_answers()),
            ("look at the faulty line-ups", self._check_lineups()),
            ("evaluate", self._evaluate()),
            ("review and close", self._close()),
            ("deadline, press items and editorial", self._finish_report()),
            ("send the reports", self._send()),
        ):
            self._counter.step = step
            yield from inputs
            print(f"{self._counter.counts[step]:4}  {step}")

    def _write_own_words(self, text: str) -> Inputs:
        step, self._counter.step = self._counter.step, OWN_WORDS
        yield from write(text)
        self._counter.step = step

    def _remind(self) -> Inputs:
        yield from click(self._screen(RoundScreen).mail.remind_button)
        yield from press("Return")

    def _settle_orders(self) -> Inputs:
        yield from press("F5")
        inbox = self._screen(InboxScreen)
        while not inbox.done_button.isVisible():
            if not (inbox.message.review and inbox.message.review.state.needs_gm):
                yield from press("F8")
            question = inbox.message.bar.notice.text()
            yield from self._answer_prompt(inbox)
            assert question != inbox.message.bar.notice.text(), f"The GM cannot settle this: {question}"
        yield from click(inbox.done_button)

    def _answer_prompt(self, inbox: InboxScreen) -> Inputs:
        review, question = inbox.message.review, inbox.message.bar.notice.text()
        assert review is not None
        assert review.club is not None, question
        assert review.club.id in self._typed, f"An order from the page needs the GM: {question}"
        order, labels = self._typed[review.club.id], [each.text() for each in inbox.message.bar.buttons]
        print(f"      {order.club.name}: {question}")
        nicknamed = [name for word, name in order.nicknames.items() if f'"{word}"' in question]
        right = [label for label in labels if any(words in label for words in nicknamed or order.right)]
        if right:
            yield from press(right[0][0])
        elif nicknamed:
            yield from press(next(label for label in labels if "Another player" in label)[0])
            yield from write(nicknamed[0].split()[-1][:3].lower())
            yield from press("Return")
        elif review.id in self._asked:
            yield from press("Del")  # His answer has come as an order of its own, which replaces these lines.
        else:
            self._asked.add(review.id)
            assert order.answer, f"The GM does not know what to do: {question}"
            yield from press("F4", "Ctrl+Return")

    def _fetch_answers(self) -> Inputs:
        self._let_managers_answer()
        yield from press("F9")
        if self._screen(RoundScreen).round_state.open_messages:
            yield from self._settle_orders()
        yield from self._answer_messages()

    def _answer_messages(self) -> Inputs:
        todos = self._screen(RoundScreen).todos
        for todo in list(todos.table.rows):
            print(f"      {todo.club}: {todo.text}")
            if answer := next((words for key, words in _ANSWERS.items() if key in todo.text), ""):
                yield from click(todos.answer_button)
                yield from self._write_own_words(answer)
                yield from press("Ctrl+Return")
            else:
                yield from click(todos.tick_button)
        assert not todos.isVisible()

    def _check_lineups(self) -> Inputs:
        """He looks at each one, and leaves it to the rules."""
        screen = self._screen(RoundScreen)
        if faulty := len(screen.round_state.faulty):
            yield from click(screen.steps.tiles[RoundStep.LINEUPS])
            yield from press(*["F8"] * (faulty - 1))
            yield from click(self._window.sidebar.buttons["round"])

    def _evaluate(self) -> Inputs:
        yield from click(self._screen(RoundScreen).skip)
        yield from press("Return")

    def _close(self) -> Inputs:
        yield from press("F5")
        yield from click(self._screen(ClosingScreen).close_button)

    def _finish_report(self) -> Inputs:
        yield from press("F5")
        screen = self._screen(ReportsScreen)
        yield from click(screen.deadline.take_button)
        yield from click(screen.press_button)
        dialog = QApplication.activeModalWidget()
        assert isinstance(dialog, PressDialog)
        yield from click(dialog.ok_button)  # The list shows the texts, and he approves them all.
        tab = screen.tabs.tabBar().tabRect(screen.tabs.indexOf(screen.texts)).center()
        yield from click(screen.tabs.tabBar(), tab.x(), tab.y())
        assert screen.texts.text.hasFocus()
        yield from self._write_own_words("Liebe Manager, das war eine Runde!")

    def _send(self) -> Inputs:
        yield from click(self._screen(ReportsScreen).send_button)
        yield from click(self._screen(MailScreen).report.send_button)
        yield from press("Return")
