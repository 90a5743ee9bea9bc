"""What the parser records for each line: what it understood, its notes, and its faults with their answers."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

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


@dataclass(frozen=True, slots=True)
class FaultAnswer:
    """An answer that the GM can give to a fault."""

    label: str
    edits: tuple[Edit, ...] = ()
    nickname: tuple[str, int] | None = None  # A nickname to remember, with the id of its player.
    club_id: int | None = None
    read_quotes: bool = False
    is_guess: bool = True  # Whether the answer is offered after "Did you mean".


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
    return FaultAnswer(label or _("Pass over this line"), tuple(Edit(line) for line in lines), is_guess=False)


def player_answer(line: int, text: str) -> FaultAnswer:
    """The answer that a line names a player. It indents the line, which makes it continue the list above."""
    return FaultAnswer(_("A player"), (Edit(line, " " * 12 + text.strip()),), is_guess=False)


def excerpt(text: str) -> str:
    """The start of a text, short enough to quote in a message."""
    text = " ".join(text.split())
    return text if len(text) <= 60 else text[:59] + "…"


class ParseNotes:
    def __init__(self) -> None:
        self.remarks: list[Remark] = []
        self.understood: dict[int, list[str]] = defaultdict(list)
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
