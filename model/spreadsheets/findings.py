"""Collects the faults and notes of an import, each with the cell or row that it concerns."""

from dataclasses import dataclass, field, replace

from model.errors import Refusal
from resources.i18n import _


@dataclass(frozen=True, slots=True)
class CellPlace:
    source: str = ""
    row: int = 0  # 0 for the table as a whole
    column: int | None = None

    def __str__(self) -> str:
        return _("{source}, row {row}", source=self.source, row=self.row) if self.row else self.source


@dataclass(frozen=True, slots=True)
class Finding:
    place: CellPlace
    text: str
    is_omission: bool = False  # It says that something in the tables is not taken over.
    is_whole_sheet: bool = False
    club: str = ""  # This is a doubtful club name, and `candidates` are the clubs that it may stand for.
    candidates: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"{self.place}: {self.text}" if self.place.source else self.text


@dataclass(slots=True)
class Findings:
    """A fault stops the import; a note does not."""

    faults: list[Finding] = field(default_factory=list)
    notes: list[Finding] = field(default_factory=list)

    def fault(self, place: CellPlace, text: str) -> None:
        self.faults.append(Finding(place, text))

    def note(self, place: CellPlace, text: str) -> None:
        self.notes.append(Finding(place, text))

    def omit(self, place: CellPlace, text: str, *, is_whole_sheet: bool = False) -> None:
        self.notes.append(Finding(place, text, is_omission=True, is_whole_sheet=is_whole_sheet))

    def shown_notes(self) -> list[Finding]:
        """The notes with the omissions first, led by whole sheets. A note that several sheets share is given once."""
        alike: dict[str, list[Finding]] = {}
        for note in dict.fromkeys(self.notes):
            alike.setdefault(note.text, []).append(note)
        shown = []
        for first, *others in alike.values():
            if others and len({note.place.source for note in (first, *others)}) > len(others):
                names = ", ".join(note.place.source.rpartition(" › ")[2] for note in others)
                shown.append(replace(first, text=first.text + " " + _("Likewise: {names}.", names=names)))
            else:
                shown += [first, *others]
        return sorted(shown, key=lambda note: (not note.is_whole_sheet, not note.is_omission))

    def sort(self) -> None:
        for found in (self.faults, self.notes):
            found[:] = sorted(
                dict.fromkeys(found), key=lambda finding: (finding.place.source, finding.place.row)
            )

    def refuse_faults(self) -> None:
        self.sort()
        if self.faults:
            raise Refusal(*map(str, self.faults))


@dataclass(slots=True)
class ImportOutcome:
    """The result of checking or importing tables: the faults and notes, the changes, and a summary."""

    findings: Findings = field(default_factory=Findings)
    changes: list[Finding] = field(default_factory=list)
    summary: str = ""
