"""The rolls made so far, the latest first."""

from gui.shell.context import Context
from gui.widgets.labels import Badge
from gui.widgets.table import Column, Table
from model.wording.match_log import LogLine
from resources.i18n import _


class RecentRolls(Table[LogLine]):
    def __init__(self, context: Context) -> None:
        columns: list[Column[LogLine]] = [
            Column(
                _("Latest rolls"),
                lambda line: line.text,
                tip=lambda line: f"{line.section}\n{line.text}",
                tone=lambda line: "text" if line.by_hand else "muted",
                stretch=True,
            ),
            Column(
                _("noun|Roll"),
                lambda line: line.value,
                badges=lambda line: [Badge(_("by hand"), "info")] if line.by_hand else [],
                align="left",
                bold=True,
            ),
            Column(_("roll|Outcome"), lambda line: line.outcome),
        ]
        super().__init__(
            context, columns, name=_("Dice log"), empty=_("No die has been thrown yet."), sortable=False
        )
