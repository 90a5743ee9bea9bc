"""What the parser records for each line: what it understood, its notes, and its faults with their answers."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto

from model.orders.keywords import Key
from resources.i18n import _

END = 1 << 30  # This column lies beyond the end of any line.
MOST_FAULTS_WITH_CHOICES = 100


@dataclass(frozen=True, slots=True)
class Edit:
    """New text for a part of one line. A line that becomes empty is not read."""

    line: int
    text: str = ""
    start: int = 0
    end: int = END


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


def for_later(line: int, text: str) -> FaultAnswer:
    """The answer that makes a line a message to the GM. It can be given for any line."""
    edit = Edit(line, f"{Key.MESSAGE.word}: {text.strip()}")
    return FaultAnswer(_("It is a message to the GM"), (edit,), role=AnswerRole.LATER)


def player_answer(line: int, text: str) -> FaultAnswer:
    """The answer that a line names a player. It indents the line, which makes it continue the list above."""
    return FaultAnswer(_("A player"), (Edit(line, " " * 12 + text.strip()),), role=AnswerRole.OTHER)


def excerpt(text: str) -> str:
    """The start of a text, short enough to quote in a message."""
    text = " ".join(text.split())
    return text if len(text) <= 60 else text[:59] + "…"


class ParseNotes:
    def __init__(self) -> None:
        self.remarks: list[Remark] = []
        self.understood: dict[int, list[str]] = defaultdict(list)
        self.messages: list[GmMessage] = []
        self.faults = 0

    @property
    def has_too_many_faults(self) -> bool:
        """Whether there are so many faults that the text is no order, and looking for guesses would waste
        time.
        """
        return self.faults >= MOST_FAULTS_WITH_CHOICES

    def understand(self, line: int, text: str) -> None:
        self.understood[line].append(text)

    def note(self, line: int, text: str, *choices: FaultAnswer) -> None:
        self.remarks.append(Remark(line, text, False, choices))

    def fault(self, line: int, text: str, *choices: FaultAnswer, name_at: Edit | None = None) -> None:
        self.faults += 1
        self.remarks.append(Remark(line, text, True, choices, name_at))
