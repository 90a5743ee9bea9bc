"""Checks the league file: its SQLite pages when it is opened, and all its contents when the GM asks."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QApplication

from gui.base.context import Context
from gui.widgets.dialogs import inform
from gui.window.backups_dialog import offer_league_from_backup, show_backups
from model.errors import Damaged, NotALeague, OnlyABackup
from model.league.backup import backups_of
from model.store.league_file import League, Progress
from resources.i18n import _

MOST_FAULTS_SHOWN = 12


class _LeagueAlerts(QObject):
    """Tells the GM what the league reports from any thread, once long work has ended.

    A warning that was shown earlier would be hidden again by the next change or the next screen.
    """

    warned = Signal(str)
    changed_outside = Signal(object, str)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._context = context
        self.warned.connect(self._warn, Qt.ConnectionType.QueuedConnection)
        self.changed_outside.connect(self._offer_to_reopen, Qt.ConnectionType.QueuedConnection)

    def _warn(self, text: str) -> None:
        if self._context.busy:
            QTimer.singleShot(50, self, partial(self._warn, text))
        else:
            self._context.refuse(text)

    def _offer_to_reopen(self, league: League, reason: str) -> None:
        context = self._context
        if not context.has_league or context.league is not league:
            return
        if context.busy or QApplication.activeModalWidget():
            QTimer.singleShot(200, self, partial(self._offer_to_reopen, league, reason))
            return
        context.set_league(None)
        if not league.path.exists():
            if backups_of(league.path):
                show_backups(context, league.path, reason)
            else:
                context.refuse(reason)
            return
        text = _(
            "Nothing has been written to it since. If its folder is still being synced, wait until that is done."
        )
        if context.confirm(
            _("The league file has changed"),
            f"{reason}\n\n{text}",
            _("Open it again"),
            decline=_("Leave it closed"),
        ):
            context.open_league(league.path)


def _offer_backup(context: Context, path: Path) -> None:
    trouble = _(
        "{name} is damaged. It has been left as it is. Choose a backup to go on from.", name=path.name
    )
    show_backups(context, path, trouble)


def open_checked(context: Context, path: Path) -> None:
    """Open a league and show it at once. Its pages are verified in the background, as that can take long."""
    try:
        league = League.open(path, verify=False)
    except OnlyABackup:
        offer_league_from_backup(context, path)
        return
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

    alerts = context.findChild(_LeagueAlerts) or _LeagueAlerts(context)
    league.warn, league.on_changed_outside = alerts.warned.emit, partial(alerts.changed_outside.emit, league)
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
