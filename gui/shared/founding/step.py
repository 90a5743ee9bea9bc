"""What the founding guide's steps share."""

from dataclasses import dataclass, field

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from gui.base.context import Context
from model.founding.draft import DraftClub, DraftDivision
from model.founding.found import Charter
from model.founding.plan.values import LeaguePlan
from model.spreadsheets.findings import Findings


@dataclass(slots=True)
class Answers:
    charter: Charter
    taking_over: bool = False
    divisions: list[DraftDivision] = field(default_factory=list)
    plan: LeaguePlan = field(default_factory=LeaguePlan)  # settled by the step before the last
    findings: Findings = field(default_factory=Findings)

    @property
    def clubs(self) -> list[DraftClub]:
        return [club for division in self.divisions for club in division.clubs]


class GuideStep(QWidget):
    """`title` and `lead` are phrases of the catalogue."""

    title = ""
    lead = ""
    changed = Signal()

    def __init__(self, context: Context, answers: Answers) -> None:
        super().__init__()
        self.context, self.answers = context, answers

    @property
    def ready(self) -> bool:
        return True

    def enter(self) -> None:
        """Show the answers as they stand now."""

    def leave(self) -> None:
        """Take over what was entered before the guide moves on. A Refusal keeps it here."""
