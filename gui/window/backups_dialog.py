"""The dialog that lists a league's backups, makes one, or restores one."""

from pathlib import Path

from gui.base.context import Context
from gui.shared.help import offer_help
from gui.widgets.buttons import button
from gui.widgets.dialogs import FormDialog, inform
from gui.widgets.labels import ElidedLabel
from gui.widgets.layout import boxed, row
from gui.widgets.table import Table
from gui.widgets.table_model import Column
from gui.widgets.times import local_time
from model.errors import Refusal
from model.files import file_error_text
from model.league.backup import back_up, backups_of, restore, second_folder, set_second_folder
from model.store.backup_changes import CHANGES_SUFFIX
from model.store.backups import Backup, BackupOccasion, backup_folder, backups_in
from model.store.league_file import SUFFIX
from resources.i18n import N_, _

OCCASIONS = {
    "close": N_("Before closing the round"),
    "season": N_("Before the season's end"),
    "upgrade": N_("Before an upgrade"),
    "restore": N_("Before restoring"),
    "hand": N_("Made by you"),
}


def _described(file: Path) -> str:
    backup = next((each for each in backups_in(file.parent) if each.path == file), None)
    if backup is None:
        return file.name
    reached = backup.season and _("Season {season}, round {round}", season=backup.season, round=backup.round)
    parts = (local_time(backup.at), reached, _(OCCASIONS.get(backup.occasion, "")))
    return " · ".join(part for part in parts if part)


class BackupsDialog(FormDialog):
    """Lists the backups of the open league. With `trouble`, it lists those of a file that cannot be opened."""

    def __init__(self, context: Context, path: Path, trouble: str = "") -> None:
        text = trouble or _("A backup is made before each round is closed and each season is ended.")
        super().__init__(context.window, _("Backups"), _("Restore"), text)
        self.context, self.path, self.is_open = context, path, not trouble
        self.chosen: Path | None = None
        columns: list[Column[Backup]] = [
            Column(_("When"), lambda backup: backup.at, text=lambda backup: local_time(backup.at)),
            Column(_("Season"), lambda backup: backup.season),
            Column(_("Round"), lambda backup: backup.round),
            Column(_("backup|Occasion"), lambda backup: _(OCCASIONS.get(backup.occasion, "")), stretch=True),
        ]
        self.table = Table(context, columns, name=_("Backups"), empty=_("There is no backup yet."))
        self.table.row_activated.connect(lambda _backup: self.accept())
        self.second = ElidedLabel()
        self.forget = button(_("Remove"), lambda: self._set_second(None), role="quiet")
        self.add_field(_("Folder"), ElidedLabel(str(backup_folder(path))))
        self.now = button(_("Back up now"), self._back_up)
        if self.is_open:
            self.choose = button(_("Choose…"), self._choose_second)
            second = row(self.second, self.forget, self.choose)
            second.setStretch(0, 1)
            self.add_field(_("Second folder"), boxed(second))
            self.buttons.insertWidget(0, self.now)
        self.buttons.insertWidget(0, button(_("Other file…"), self._other_file))
        self.body.addWidget(self.table, 1)
        self.cancel_button.setText(_("Close"))
        self.resize(760, 520)
        offer_help(self, "backups")
        self._list()
        self.table.setFocus()

    def _list(self) -> None:
        second = second_folder(self.context.league) if self.is_open else None
        self.second.setText(str(second) if second else _("None. Another disk would be safer."))
        self.forget.setEnabled(second is not None)
        self.table.set_rows(backups_of(self.path, second))
        self.table.select(lambda _backup: True)
        self.ok_button.setEnabled(bool(self.table.rows))

    def _choose_second(self) -> None:
        if folder := self.context.ask_folder(_("Second folder")):
            self._set_second(folder)

    def _set_second(self, folder: Path | None) -> None:
        def chosen(_none: None) -> None:
            self._list()
            if folder:  # Otherwise the folder would stay empty until the next round is closed.
                self._back_up()

        self.context.run(lambda: set_second_folder(self.context.league, folder), then=chosen)

    def _back_up(self) -> None:
        league = self.context.league
        self.context.run_long(
            _("Back up now"),
            lambda _progress: back_up(league, BackupOccasion.HAND),
            then=lambda _none: self._list(),
            cancellable=False,
        )

    def _other_file(self) -> None:
        if path := self.context.ask_open_path(
            _("Restore backup"), f"{_('Backups')} (*{SUFFIX} *{CHANGES_SUFFIX})"
        ):
            self.chosen = path
            self.accept()

    def submit(self) -> None:
        if self.chosen is None and self.table.current:
            self.chosen = self.table.current.path


def show_backups(context: Context, path: Path | None = None, trouble: str = "") -> None:
    path = path or context.league.path
    dialog = BackupsDialog(context, path, trouble)
    backup = dialog.chosen if dialog.ask() else None
    if backup is None:
        return
    text = _("The league goes back to that state, and undo is emptied. The present file is kept.")
    text = f"{_described(backup)}\n\n{text}"
    if not context.confirm(_("Restore this backup?"), text, _("Restore"), danger=True):
        return
    context.set_league(None)
    try:
        kept = restore(path, backup)
    except (Refusal, OSError) as error:
        # Opening the league again would hide a message at the top of the window.
        reason = file_error_text(error) if isinstance(error, OSError) else str(error)
        inform(context.window, _("The backup was not restored"), reason)
        if trouble:
            show_backups(context, path, trouble)
            return
    else:
        if kept:
            text = _("The file it replaced is kept as {path}.", path=kept)
            inform(context.window, _("The backup is restored"), text)
    context.open_league(path)


def offer_league_from_backup(context: Context, backup: Path) -> None:
    """A backup that must stay as it is cannot be played on. This also helps if the league file itself is lost."""
    text = _(
        "This file is a backup, and stays as it is. You can make a league file from it, and play on there."
    )
    if not context.confirm(_("Open a backup"), f"{_described(backup)}\n\n{text}", _("Make a league file…")):
        return
    name = backup.parent.stem if backup.parent.suffix == ".backups" else _("Restored league") + SUFFIX
    if path := context.ask_save_path(_("Open a backup"), name, f"{_('Leagues')} (*{SUFFIX})"):
        restore(path, backup)
        context.open_league(path)
