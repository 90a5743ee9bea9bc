"""What the parser records for each line: what it understood, its notes, and its faults with their answers."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from model.orders.keywords import Key, keyword_at
from model.orders.parser.parts import END, LineParts, line_number
from model.orders.parser.parts import Edit as Edit
from resources.i18n import _

MOST_FAULTS_WITH_CHOICES = 100


class AnswerRole(Enum):
    GUESS = auto()  # A likely reading. Only the first guess may be recommended.
    OTHER = auto()  # A possible reading that could do harm if it is wrong. It is never recommended.
    SKIP = auto()  # The lines are not read.
    LATER = auto()  # The line becomes a message to the GM.


@dataclass(frozen=True, slots=True)
class FaultAnswer:
    """An answer that the GM can give to a fault."""

    label: str
    edits: tuple[Edit, ...] = ()
    nickname: tuple[str, int] | None = None  # A nickname to remember, with the id of its player.
    club_id: int | None = None
    read_quotes: bool = False
    role: AnswerRole = AnswerRole.GUESS

    @property
    def is_guess(self) -> bool:
        """Whether the answer is offered after "Did you mean"."""
        return self.role == AnswerRole.GUESS


@dataclass(frozen=True, slots=True)
class GmMessage:
    """Text in an order that is meant for the GM, such as a wish or a question."""

    lines: tuple[int, ...]
    text: str


@dataclass(frozen=True, slots=True)
class Remark:
    line: int
    text: str
    is_fault: bool
    choices: tuple[FaultAnswer, ...] = ()
    name_at: Edit | None = None  # A name in doubt, which the GM may replace with any player.

    @property
    def sentence(self) -> str:
        """The remark with its guesses written out, for receipts and the command line."""
        guesses = [choice.label for choice in self.choices if choice.is_guess]
        if not guesses:
            return self.text
        return f"{self.text} {_('Did you mean {names}?', names=_(' or ').join(guesses))}"


def pass_over(lines: Iterable[int], label: str = "") -> FaultAnswer:
    return FaultAnswer(
        label or _("Pass over this line"), tuple(Edit(line) for line in lines), role=AnswerRole.SKIP
    )


def _as_message(text: str) -> str:
    keyword = keyword_at(text)
    is_marked = keyword and keyword.key == Key.MESSAGE and keyword.has_colon
    return text if is_marked else f"{Key.MESSAGE.word}: {text.strip().removeprefix('| ')}"


def for_later(line: int, text: str) -> FaultAnswer:
    """The answer that makes a line a message to the GM. It can be given for any line."""
    edit = Edit(line, "\n".join(map(_as_message, text.split("\n"))))
    return FaultAnswer(_("It is a message to the GM"), (edit,), role=AnswerRole.LATER)


def player_answer(line: int, text: str) -> FaultAnswer:
    """The answer that a line names a player. It indents the line, which makes it continue the list above."""
    return FaultAnswer(_("A player"), (Edit(line, " " * 12 + text.strip()),), role=AnswerRole.OTHER)


def excerpt(text: str) -> str:
    """The start of a text, short enough to quote in a message."""
    text = " ".join(text.split())
    return text if len(text) <= 60 else text[:59] + "…"


class ParseNotes:
    def __init__(self, parts: LineParts | None = None) -> None:
        self.remarks: list[Remark] = []
        self.understood: dict[int, list[str]] = defaultdict(list)
        self.messages: list[GmMessage] = []
        self.uncounted: set[int] = set()
        self.names_in_doubt: list[tuple[Key, Edit]] = []
        self.parts = parts or LineParts(())
        self.faults = 0

    @property
    def has_too_many_faults(self) -> bool:
        """Whether there are so many faults that the text is no order, and looking for guesses would waste
        time.
        """
        return self.faults >= MOST_FAULTS_WITH_CHOICES

    def understand(self, line: int, text: str) -> None:
        self.understood[line_number(line)].append(text)

    def note(self, line: int, text: str, *choices: FaultAnswer) -> None:
        self.remarks.append(Remark(line_number(line), text, False, choices))

    def fault(self, line: int, text: str, *choices: FaultAnswer, name_at: Edit | None = None) -> None:
        self.faults += 1
        self.remarks.append(Remark(line_number(line), text, True, choices, name_at))
        skipped = (edit for choice in choices if choice.role == AnswerRole.SKIP for edit in choice.edits)
        self.hold_back([line, *(edit.line for edit in skipped if edit.end == END)])

    def hold_back(self, lines: Iterable[int]) -> None:
        self.uncounted.update(map(line_number, lines))

    def message(self, lines: Sequence[int], text: str) -> None:
        """Record a message to the GM. One that starts in the line below the last is joined to it."""
        numbers = tuple(dict.fromkeys(map(line_number, lines)))
        if self.messages and numbers[0] == self.messages[-1].lines[-1] + 1:
            above = self.messages.pop()
            numbers, text = (*above.lines, *numbers), f"{above.text}\n{text}"
        self.messages.append(GmMessage(numbers, text))

    def for_later(self, lines: Sequence[int]) -> FaultAnswer:
        """The answer that makes each of these lines a message to the GM."""
        answers = [for_later(line, self.parts.text(line)) for line in lines]
        return replace(answers[0], edits=tuple(edit for answer in answers for edit in answer.edits))
