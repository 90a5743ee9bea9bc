"""The base class of the panels that show a part of one club's history."""

from gui.base.context import Context
from gui.base.screen import Panel


class ClubPanel(Panel):
    def __init__(self, context: Context, club_id: int = 0) -> None:
        super().__init__(context)
        self.club_id = club_id

    def show_club(self, club_id: int) -> None:
        if club_id != self.club_id:
            self.club_id = club_id
            self.invalidate()
