"""The commands of the File menu. They import the model only when they run, so that the window opens quickly."""

from collections.abc import Sequence
from itertools import count
from pathlib import Path

from platformdirs import user_data_path
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit

from gui.base.context import Context
from gui.base.jobs import ProgressCallback
from gui.widgets.dialogs import FormDialog
from resources.i18n import _, current_language, languages


def is_document(path: Path) -> bool:
    """Tells whether this is a league or a replay, which the window opens whatever screen it shows."""
    from model.store.backup_changes import CHANGES_SUFFIX
    from model.store.league_file import SUFFIX

    return path.suffix.lower() in (SUFFIX, CHANGES_SUFFIX) or _is_replay(path)


def open_document(context: Context, path: Path) -> None:
    """Opens the file as a B-KICK replay or as a league, according to its suffix."""
    if _is_replay(path):
        context.go("bkick", path)
    else:
        context.open_league(path)


def _is_replay(path: Path) -> bool:
    from model.store import league_file

    if path.suffix.lower() == league_file.SUFFIX:  # Opening a league need not load B-KICK.
        return False
    from model.bkick import replay_file

    return path.suffix.lower() == replay_file.SUFFIX


def open_league_file(context: Context, path: Path) -> None:
    from gui.window.check_file import open_checked

    open_checked(context, path)


def choose_league(context: Context) -> None:
    from model.store.backup_changes import CHANGES_SUFFIX
    from model.store.league_file import SUFFIX

    patterns = f"{_('Leagues')} (*{SUFFIX} *{CHANGES_SUFFIX});;{_('All files')} (*)"
    if path := context.ask_open_path(_("Open a league"), patterns):
        context.open_league(path)


def new_league(context: Context, tables: Sequence[Path] = ()) -> None:
    from gui.shared.founding.guide import found_league

    if path := found_league(context.window, tables):
        context.open_league(path)


def is_table(path: Path) -> bool:
    from model.spreadsheets.cells import WORKBOOK_SUFFIXES

    return path.suffix.lower() in (".csv", ".tsv", *WORKBOOK_SUFFIXES)


def import_tables(context: Context, paths: Sequence[Path] = ()) -> None:
    """Imports the tables into the open league. If none is open, starts the guide to a new league."""
    from gui.shared.founding.importing import import_tables_dialog

    if context.has_league:
        import_tables_dialog(context, paths)
    else:
        new_league(context, paths)


def export_tables(context: Context) -> None:
    from gui.shared.founding.exporting import export_tables_dialog

    export_tables_dialog(context)


def manage_backups(context: Context) -> None:
    from gui.window.backups_dialog import show_backups

    show_backups(context)


def check_league_file(context: Context) -> None:
    from gui.window.check_file import check_file

    check_file(context)


def try_sample(context: Context) -> None:
    """Each try gets a file of its own, so that nothing the GM did to an earlier one is lost."""
    folder = Path(
        str(context.settings.value("samples", str(user_data_path("hyper-united", appauthor=False))))
    )

    def write(progress: ProgressCallback) -> Path:
        from model.sample.league import write_sample
        from model.store.league_file import SUFFIX

        names = (_("Sample league") + (f" {n}" if n > 1 else "") + SUFFIX for n in count(1))
        path = next(folder / name for name in names if not (folder / name).exists())
        folder.mkdir(parents=True, exist_ok=True)
        write_sample(path, language=current_language(), progress=progress)
        return path

    context.run_long(_("Playing the sample league's first rounds"), write, then=context.open_league)


def edit_league_settings(context: Context) -> None:
    from model.clubs.codes import is_code_required, require_code
    from model.league.settings import edit_league, league_info

    def submit() -> None:
        with context.league.step("Edit league") as db:
            edit_league(db, name=name.text(), language=language.currentData(), has_cup=cup.isChecked())
            require_code(db, needs_code.isChecked())

    info = league_info(context.league)
    dialog = FormDialog(context.window, _("League settings"), _("Apply"), submit=submit)
    needs_code = QCheckBox(_("An order counts only with the club's code"))
    needs_code.setToolTip(
        _("A sender's address is easy to forge. The code stands on each club's form and page.")
    )
    needs_code.setChecked(is_code_required(context.league))
    name, language, cup = QLineEdit(info.name), QComboBox(), QCheckBox(_("The seasons to come have a cup"))
    for code, title in sorted(({info.language: info.language} | languages()).items()):
        language.addItem(title, code)
    language.setCurrentIndex(language.findData(info.language))
    cup.setChecked(info.has_cup)
    dialog.add_field(_("Name"), name)
    dialog.add_field(_("Language of the reports"), language)
    dialog.add_field("", cup)
    dialog.add_field("", needs_code)
    dialog.ask()
