"""Collects the faults and notes of an import, each with the cell or row that it concerns."""

from dataclasses import dataclass, field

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
