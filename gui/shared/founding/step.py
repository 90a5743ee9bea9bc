"""The base class of the founding guide's steps, and the answers that they collect."""

from dataclasses import dataclass, field

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from gui.base.context import Context
from model.founding.draft import DraftClub, DraftDivision
from model.founding.found import LeagueSetup
from model.founding.plan.values import LeaguePlan
from model.spreadsheets.findings import Findings


@dataclass(slots=True)
class Answers:
    setup: LeagueSetup
    taking_over: bool = False
    divisions: list[DraftDivision] = field(default_factory=list)
    plan: LeaguePlan = field(default_factory=LeaguePlan)  # is filled in by the step before the summary
    findings: Findings = field(default_factory=Findings)

    @property
    def clubs(self) -> list[DraftClub]:
        return [club for division in self.divisions for club in division.clubs]


class GuideStep(QWidget):
    """One page of the guide. `title` and the sentence `lead` below it are translated when shown."""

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
        """Shows the current answers when the guide comes to this step."""

    def leave(self) -> None:
        """Stores what was entered. If this raises a Refusal, the guide stays on this step."""
