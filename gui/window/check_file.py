"""Checks the league file: its SQLite pages when it is opened, and all its contents when the GM asks."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from gui.base.context import Context
from gui.widgets.dialogs import inform
from gui.window.backups_dialog import show_backups
from model.errors import Damaged, NotALeague
from model.league.backup import backups_of
from model.store.league_file import League, Progress
from resources.i18n import _

MOST_FAULTS_SHOWN = 12


class _DeferredWarnings(QObject):
    """Shows the league's warnings once long work has ended.

    A warning that was shown earlier would be hidden again by the next change or the next screen.
    """

    raised = Signal(str)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._context = context
        self.raised.connect(self._say, Qt.ConnectionType.QueuedConnection)

    def _say(self, text: str) -> None:
        if self._context.busy:
            QTimer.singleShot(50, self, partial(self._say, text))
        else:
            self._context.refuse(text)


def _offer_backup(context: Context, path: Path) -> None:
    trouble = _(
        "{name} is damaged. It has been left as it is. Choose a backup to go on from.", name=path.name
    )
    show_backups(context, path, trouble)


def open_checked(context: Context, path: Path) -> None:
    """Open a league and show it at once. Its pages are verified in the background, as that can take long."""
    try:
        league = League.open(path, verify=False)
    except (Damaged, NotALeague) as trouble:
        if isinstance(trouble, NotALeague) and not backups_of(path):
            raise
        _offer_backup(context, path)
        return

    def is_sound(_progress: Progress) -> bool:
        try:
            league.verify_pages()
        except Damaged:
            return False
        return True

    def checked(sound: bool) -> None:
        if not sound and context.has_league and context.league is league:
            context.set_league(None)
            _offer_backup(context, path)

    league.warn = (context.findChild(_DeferredWarnings) or _DeferredWarnings(context)).raised.emit
    context.set_league(league)
    context.compute(context, is_sound, checked)


def check_file(context: Context) -> None:
    from model.rounds.check_file import CheckResult, check_league

    def show(audit: CheckResult) -> None:
        if audit.faults:
            inform(context.window, _("The check found faults"), "\n".join(audit.faults[:MOST_FAULTS_SHOWN]))
        else:
            inform(
                context.window, _("The league file is sound"), _("Matches replayed: {n}.", n=audit.replayed)
            )

    context.run_long(_("Check the league file"), partial(check_league, context.league), then=show)
