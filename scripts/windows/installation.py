"""Uses the installer and the installed program under Wine as a GM would, and checks each step."""

import shutil
from pathlib import Path

from PIL import Image

from resources import VERSION
from scripts.windows.build import make_installer
from scripts.windows.commands import LEAGUE, REPLAY, CommandCheck
from scripts.windows.runtime import SITE_PACKAGES
from scripts.windows.stages import HERE, files_in, remove
from scripts.windows.wine import WineComputer, expect, wait_until
from scripts.windows.wine_gaps import imports_of

_NAME = "Hyper-United GM"
_EXIT_RUNNING = 5
_STALE_MODULE = SITE_PACKAGES / "model" / "gone" / "stale.py"
_UNINSTALL_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\HyperUnitedGM"
_LONG_PATH = ";".join(
    rf"C:\Tools\Number {number}" for number in range(80)
)  # This is more than NSIS can hold.
_SHORT_PATH = r"C:\Tools"
# Windows 10 has these, and those that begin with "api-ms-win-".
_SYSTEM_DLLS = """advapi32 authz bcrypt bcryptprimitives comdlg32 crypt32 d3d11 d3d12 d3d9 dnsapi dwmapi dwrite dxgi
gdi32 icuuc imm32 iphlpapi kernel32 mpr mscms netapi32 ntdll ole32 oleaut32 propsys psapi rpcrt4 secur32 setupapi
shell32 shlwapi uiautomationcore user32 userenv uxtheme version winhttp winmm winspool ws2_32 wtsapi32"""


def _share_of_grass(picture: Image.Image) -> float:
    pixels = picture.convert("RGB").resize((100, 100)).tobytes()
    colours = zip(pixels[::3], pixels[1::3], pixels[2::3], strict=True)
    return sum(green > 80 and green > 1.3 * max(red, blue) for red, green, blue in colours) / 100**2


class InstallationCheck:
    def __init__(self, computer: WineComputer, installer: Path, runtime: Path, results: Path) -> None:
        self._computer, self._installer, self._runtime, self._results = computer, installer, runtime, results
        self._folder = computer.profile / "AppData/Local/Programs" / _NAME
        self._shortcut = (
            computer.profile / f"AppData/Roaming/Microsoft/Windows/Start Menu/Programs/{_NAME}.lnk"
        )
        self._own_files = [
            Path("my.league"),
            SITE_PACKAGES / "model" / "my.league",
            Path("runtime", "team.py"),
        ]

    def run(self) -> None:
        self._install_older_version()
        self._upgrade()
        self._check_dlls()
        CommandCheck(self._computer, self._results / "linux").run()
        self._open_by_double_click()
        self._fail_at_start()
        with self._computer.in_german():
            self._repair_in_german()
            self._uninstall()

    def _install_older_version(self) -> None:
        """The older version is only Python, and one module that the program no longer has."""
        older, installer = self._results / "older", self._results / "older.exe"
        shutil.copytree(
            self._runtime / "runtime", older / "runtime", ignore=shutil.ignore_patterns("site-packages")
        )
        shutil.copy(HERE / "user_path.py", older / "runtime")
        (older / _STALE_MODULE).parent.mkdir(parents=True)
        (older / _STALE_MODULE).touch()
        make_installer(installer, [older], "0.0.1", compress=False)
        self._set_user_path(_LONG_PATH)
        self._computer.run(installer, "/S")
        remove(older, installer)
        expect((self._folder / _STALE_MODULE).exists(), "an older version is installed")
        expect(
            self._user_path().rpartition(";")[0] == _LONG_PATH, "a long PATH is kept, and gains one folder"
        )
        self._set_user_path(_SHORT_PATH)  # Wine ignores the long one.
        for file in self._own_files:
            (self._folder / file).write_text("the GM's")

    def _upgrade(self) -> None:
        before = files_in(self._folder)
        with self._computer.start(
            self._folder / "runtime/pythonw.exe", "-c", "print(flush=True); input()"
        ) as old:
            assert old.stdout is not None
            old.stdout.readline()
            code = self._computer.run(self._installer, "/S").returncode
            old.communicate(b"\n")
        is_unchanged = files_in(self._folder) == before
        expect(
            code == _EXIT_RUNNING and is_unchanged, "an upgrade changes nothing while the program runs", code
        )
        self._install_by_hand("English", "This installs", "is installed", "the installer speaks English")
        expect(not (self._folder / _STALE_MODULE).parent.exists(), "it leaves no stale module")
        for_all_users = [_UNINSTALL_KEY.replace("HKCU", "HKLM"), r"HKLM\Software\Classes\.league"]
        expect(
            b'level="asInvoker"' in self._installer.read_bytes()
            and not any("HyperUnited" in self._registry(key) for key in for_all_users),
            "it asks for no administrator, and registers nothing for other users",
        )
        expect(VERSION in self._registry(_UNINSTALL_KEY), "Windows lists the new version")
        expect(
            (self._folder / "licences/PySide6_Essentials/LGPL-3.txt").exists(), "the licences are installed"
        )

    def _install_by_hand(self, language: str, welcome: str, finished: str, claim: str) -> None:
        self._computer.run("start", self._installer)
        for text, page in ((welcome, "welcome"), (finished, "finished")):
            self._take_picture(text, f"installer {language} {page}")
            self._computer.press_default_button()
        # Of the windows that have this title, only the program's has no labels that Windows knows of.
        wait_until(lambda: self._computer.windows() == [_NAME], "the program has started")
        self._look_at(_NAME, f"start {language}", f"{claim}, and starts the program")

    def _check_dlls(self) -> None:
        """Wine has DLLs of its own, such as the C++ runtime, so a forgotten one would not show there."""
        binaries = [file for file in files_in(self._folder) if file.suffix in (".dll", ".pyd")]
        present = {file.stem.lower() for file in binaries} | set(_SYSTEM_DLLS.split())
        needed = {Path(dll).stem for file in binaries for dll in imports_of(self._folder / file)}
        missing = {dll for dll in needed - present if not dll.startswith("api-ms-win-")}
        expect(not missing, "each DLL that is needed is bundled or part of Windows", missing)

    def _open_by_double_click(self) -> None:
        computer = self._computer
        computer.double_click(self._shortcut)
        self._look_at(_NAME, "start", "the Start menu entry opens the window")
        computer.double_click(computer.documents / LEAGUE)
        computer.await_window(f" – {_NAME}")
        refused = computer.command("evaluate", LEAGUE)
        expect(
            refused.returncode == 1 and b"open in another window" in refused.stderr,
            "a command does not change a league that is open in the window",
            refused,
        )
        expect(computer.command("export", LEAGUE, "table").returncode == 0, "but it can read it")
        self._look_at(f" – {_NAME}", "league", "a double click opens a league")
        computer.double_click(computer.documents / REPLAY)
        wait_until(lambda: _share_of_grass(computer.screenshot()) > 0.15, "the window shows a B-KICK pitch")
        self._look_at(_NAME, "replay", "a double click opens a replay")

    def _fail_at_start(self) -> None:
        """Each part is needed earlier than the one before it. They stay missing, for the repair."""
        for part, reason in (
            ("gui/window/main_window.py", "ModuleNotFoundError"),
            ("PySide6/plugins", "platform plugin"),
            ("PySide6/Qt6Gui.dll", "Qt cannot be loaded"),
        ):
            remove(path := self._folder / SITE_PACKAGES / part)
            self._computer.double_click(self._shortcut)
            self._look_at(reason, f"without {path.stem}", f"without {part}, a message box says why")

    def _repair_in_german(self) -> None:
        claim = "on a German Windows the installer speaks German, replaces the missing files"
        self._install_by_hand("German", "Hiermit installierst du", "ist installiert", claim)

    def _take_picture(self, text: str, picture: str) -> None:
        computer = self._computer
        computer.await_window(text)
        wait_until(lambda: computer.screenshot().getcolors(maxcolors=16) is None, "the window is drawn")
        computer.screenshot().save(self._results / f"{picture}.png")

    def _look_at(self, text: str, picture: str, claim: str) -> None:
        self._take_picture(text, picture)
        windows = self._computer.windows()
        expect(len(windows) == 1, claim, windows)
        self._computer.close_windows()

    def _uninstall(self) -> None:
        self._computer.run("start", self._folder / "uninstall.exe")
        self._take_picture("Deine Ligen", "uninstaller German")
        self._computer.press_default_button()
        wait_until(lambda: not (self._folder / "uninstall.exe").exists(), "the uninstaller has finished")
        wait_until(lambda: not self._computer.windows("accept"), "its last page is closed")
        left = files_in(self._folder)
        expect(left == sorted(self._own_files), "the uninstaller leaves the GM's files, and only them", left)
        expect((self._computer.documents / LEAGUE).exists(), "the league is still there")
        entries = self._registry(r"HKCU\Software\Classes") + self._registry(_UNINSTALL_KEY)
        expect(
            "HyperUnited" not in entries and not self._shortcut.exists(), "no entry of the program is left"
        )
        expect(self._user_path() == _SHORT_PATH, "the PATH is as it was", self._user_path())

    def _registry(self, *query: str) -> str:
        return self._computer.run("reg", "query", *query, "/s").stdout.decode(errors="replace")

    def _set_user_path(self, path: str) -> None:
        self._computer.run("reg", "add", r"HKCU\Environment", "/v", "Path", "/d", path, "/f")

    def _user_path(self) -> str:
        return (
            self._registry(r"HKCU\Environment", "/v", "Path").partition("_SZ")[2].strip().partition("\r")[0]
        )
