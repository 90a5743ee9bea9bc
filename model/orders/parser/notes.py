"""What the reader writes in the margin: what it understood, its notes, and its faults with ways out."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from resources.i18n import _

END = 1 << 30  # a column beyond any line
MOST_FAULTS_WITH_CHOICES = 100


@dataclass(frozen=True, slots=True)
class Edit:
    """New text for a stretch of one line. A line left empty is passed over."""

    line: int
    text: str = ""
    start: int = 0
    end: int = END


@dataclass(frozen=True, slots=True)
class FaultAnswer:
    """An answer that the GM can give to a fault."""

    label: str
    edits: tuple[Edit, ...] = ()
    nickname: tuple[str, int] | None = None  # to remember: as typed, and the player
    club_id: int | None = None
    read_quotes: bool = False
    is_guess: bool = True  # a reading of what was meant, and so worth a "Did you mean"


@dataclass(frozen=True, slots=True)
class Remark:
    line: int
    text: str
    is_fault: bool
    choices: tuple[FaultAnswer, ...] = ()
    name_at: Edit | None = None  # a doubtful name as typed, for which any player may be put

    @property
    def sentence(self) -> str:
        """The remark with its candidates, for those who cannot press a key."""
        guesses = [choice.label for choice in self.choices if choice.is_guess]
        if not guesses:
            return self.text
        return f"{self.text} {_('Did you mean {names}?', names=_(' or ').join(guesses))}"


def pass_over(lines: Iterable[int], label: str = "") -> FaultAnswer:
    return FaultAnswer(label or _("Pass over this line"), tuple(Edit(line) for line in lines), is_guess=False)


def as_player(line: int, text: str) -> FaultAnswer:
    """An indented line goes on with the list above it."""
    return FaultAnswer(_("A player"), (Edit(line, " " * 12 + text.strip()),), is_guess=False)


def excerpt(text: str) -> str:
    """Enough of somebody's text to find it again."""
    text = " ".join(text.split())
    return text if len(text) <= 60 else text[:59] + "…"


class ParseNotes:
    def __init__(self) -> None:
        self.remarks: list[Remark] = []
        self.understood: dict[int, list[str]] = defaultdict(list)
        self.faults = 0

    @property
    def is_crowded(self) -> bool:
        """So many faults that this is no order, and looking for candidates would only take time."""
        return self.faults >= MOST_FAULTS_WITH_CHOICES

    def understand(self, line: int, text: str) -> None:
        self.understood[line].append(text)

    def note(self, line: int, text: str, *choices: FaultAnswer) -> None:
        self.remarks.append(Remark(line, text, False, choices))

    def fault(self, line: int, text: str, *choices: FaultAnswer, name_at: Edit | None = None) -> None:
        self.faults += 1
        self.remarks.append(Remark(line, text, True, choices, name_at))
