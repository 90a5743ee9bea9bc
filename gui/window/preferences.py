"""The GM's preferences on this computer that belong to no league: the language, the theme and the recent leagues."""

from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QSettings, QTranslator

from gui.widgets.theme import ThemeChoice
from resources.i18n import SOURCE_LANGUAGE, current_locale, languages, set_language

_RECENT = 8


def user_settings() -> QSettings:
    return QSettings(QSettings.Format.IniFormat, QSettings.Scope.UserScope, "hyper-united", "window")


def chosen_language(settings: QSettings) -> str:
    system = QLocale.system().name()
    wanted = (str(settings.value("language", "")), system, system.partition("_")[0])
    return next((language for language in wanted if language in languages()), SOURCE_LANGUAGE)


def chosen_theme(settings: QSettings) -> str:
    return str(settings.value("theme", ThemeChoice.SYSTEM.value))


def apply_language(language: str) -> None:
    """Set the language of the program, and that of Qt's own dialogs, menus and key names."""
    set_language(language)
    QLocale.setDefault(QLocale(current_locale()))
    app = QCoreApplication.instance()
    assert app is not None
    for old in app.findChildren(QTranslator):
        app.removeTranslator(old)
        old.setParent(None)
    if language != SOURCE_LANGUAGE:
        translator = QTranslator(app)
        if translator.load(
            f"qtbase_{language}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        ):
            app.installTranslator(translator)


def recent_leagues(settings: QSettings) -> list[Path]:
    """List the recent leagues, the latest first.

    A missing file is left out but still remembered, because its drive may be plugged in again.
    """
    return [path for path in _remembered(settings) if path.is_file()]


def remember_league(settings: QSettings, path: Path) -> None:
    paths = dict.fromkeys([path.resolve(), *_remembered(settings)])
    settings.setValue("recent", "\n".join(str(each) for each in list(paths)[:_RECENT]))


def _remembered(settings: QSettings) -> list[Path]:
    return [Path(line) for line in str(settings.value("recent", "")).split("\n") if line]
