"""Uses the installer and the installed program under Wine as a GM would, and checks each step."""

import shutil
import subprocess
import sys
from pathlib import Path

from PIL import Image
from pypdf import PdfReader

from resources import VERSION, resource_path
from scripts.windows.build import make_installer
from scripts.windows.runtime import SITE_PACKAGES
from scripts.windows.stages import HERE, ROOT, files_in, remove
from scripts.windows.wine import SHARE, WineComputer, wait_until
from scripts.windows.wine_gaps import imports_of

_NAME = "Hyper-United GM"
_EXIT_RUNNING = 5
_LEAGUE = "Liga Süd.league"
_STALE_MODULE = SITE_PACKAGES / "model" / "gone" / "stale.py"
_UNINSTALL_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\HyperUnitedGM"
_LONG_PATH = ";".join(
    rf"C:\Tools\Number {number}" for number in range(80)
)  # This is more than NSIS can hold.
_SHORT_PATH = r"C:\Tools"
_TEAM = "import sys\nprint('Grüße an Łódź', file=sys.stderr)\n"
_SAMPLE_ROUND = (
    ("demo", _LEAGUE, "--seed", "7", "--rounds", "0"),
    ("evaluate", _LEAGUE, "--report", "Bericht"),
    ("export", _LEAGUE, "results"),
    ("export", _LEAGUE, "squads"),
    ("export", _LEAGUE, "table"),
)
_BKICK = (
    ("bkick", "Spiel ä.bkick", "--home", "Grüße.py", "--seed", "7", "--set", "steps=300"),
    ("bkick-tournament", "Turnier", "*.py", "chasers", "--seed", "7", "--matches", "2", "--set", "steps=100"),
)
# Windows 10 has these, and those that begin with "api-ms-win-".
_SYSTEM_DLLS = """advapi32 authz bcrypt bcryptprimitives comdlg32 crypt32 d3d11 d3d12 d3d9 dnsapi dwmapi dwrite dxgi
gdi32 icuuc imm32 iphlpapi kernel32 mpr mscms netapi32 ntdll ole32 oleaut32 propsys psapi rpcrt4 secur32 setupapi
shell32 shlwapi uiautomationcore user32 userenv uxtheme version winhttp winmm winspool ws2_32 wtsapi32"""


def expect(holds: object, claim: str, seen: object = "") -> None:
    if not holds:
        sys.exit(f"FAILED: {claim}\n{seen}")
    print(f"ok: {claim}", flush=True)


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
        self._linux = results / "linux"
        self._linux.mkdir()
        self._own_files = [
            Path("my.league"),
            SITE_PACKAGES / "model" / "my.league",
            Path("runtime", "team.py"),
        ]

    def run(self) -> None:
        self._install_older_version()
        self._upgrade()
        self._check_dlls()
        self._play_sample_round()
        self._play_on_a_share()
        self._play_bkick()
        self._open_by_double_click()
        self._fail_at_start()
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
        expect(self._computer.run(self._installer, "/S").returncode == 0, "it goes through afterwards")
        expect(not (self._folder / _STALE_MODULE).parent.exists(), "it leaves no stale module")
        expect(VERSION in self._registry(_UNINSTALL_KEY), "Windows lists the new version")
        expect(
            (self._folder / "licences/PySide6_Essentials/LGPL-3.txt").exists(), "the licences are installed"
        )

    def _check_dlls(self) -> None:
        """Wine has DLLs of its own, such as the C++ runtime, so a forgotten one would not show there."""
        binaries = [file for file in files_in(self._folder) if file.suffix in (".dll", ".pyd")]
        present = {file.stem.lower() for file in binaries} | set(_SYSTEM_DLLS.split())
        needed = {Path(dll).stem for file in binaries for dll in imports_of(self._folder / file)}
        missing = {dll for dll in needed - present if not dll.startswith("api-ms-win-")}
        expect(not missing, "each DLL that is needed is bundled or part of Windows", missing)

    def _compare_with_linux(self, arguments: tuple[str, ...]) -> bytes:
        """Runs the command at a Windows command prompt and on Linux. Returns what it wrote to stderr on Windows."""
        there = self._computer.run("cmd", "/c", "hyper-united", *arguments)
        here = subprocess.run(
            [sys.executable, ROOT / "app.py", *arguments], cwd=self._linux, capture_output=True
        )
        is_same = (
            there.returncode == here.returncode == 0 and there.stdout.replace(b"\\", b"/") == here.stdout
        )
        seen = b"\n".join([there.stdout, there.stderr, b"On Linux:", here.stdout, here.stderr])
        expect(
            is_same, f"{' '.join(arguments)}: prints what it prints on Linux", seen.decode(errors="replace")
        )
        return there.stderr

    def _play_sample_round(self) -> None:
        for arguments in _SAMPLE_ROUND:
            self._compare_with_linux(arguments)
        reports = [folder / "Bericht" for folder in (self._computer.documents, self._linux)]
        for name in ("round.txt", "round.html"):
            expect(
                len({(each / name).read_bytes() for each in reports}) == 1, f"{name} is the same as on Linux"
            )
        there, here = (
            [page.extract_text() for page in PdfReader(each / "round.pdf").pages] for each in reports
        )
        expect(there == here and "Spieltag" in there[0], "round.pdf has the same text as on Linux")

    def _play_on_a_share(self) -> None:
        shutil.copy(self._computer.documents / _LEAGUE, self._computer.share)
        played = self._computer.run("cmd", "/c", "hyper-united", "evaluate", f"{SHARE}\\{_LEAGUE}")
        expect(b"round 2 is closed" in played.stdout, "a league on a network share plays on", played)

    def _play_bkick(self) -> None:
        example = resource_path("bkick", "example_team.py").read_text(encoding="utf-8")
        for folder in (self._computer.documents, self._linux):
            (folder / "Grüße.py").write_text(_TEAM + example, encoding="utf-8")
        messages = self._compare_with_linux(_BKICK[0]).decode(errors="replace")
        expect(
            messages.strip() == "Grüße: Grüße an Łódź",
            "a Python team plays, and its message is whole",
            messages,
        )
        self._compare_with_linux(_BKICK[1])

    def _open_by_double_click(self) -> None:
        computer = self._computer
        computer.double_click(self._shortcut)
        self._look_at(_NAME, "start", "the Start menu entry opens the window")
        computer.double_click(computer.documents / _LEAGUE)
        self._look_at(f" – {_NAME}", "league", "a double click opens a league")
        computer.double_click(computer.documents / _BKICK[0][1])
        wait_until(lambda: _share_of_grass(computer.screenshot()) > 0.15, "the window shows a B-KICK pitch")
        self._look_at(_NAME, "replay", "a double click opens a replay")

    def _fail_at_start(self) -> None:
        for part, reason in (("Qt6Gui.dll", "Qt cannot be loaded"), ("plugins", "platform plugin")):
            path, aside = self._folder / SITE_PACKAGES / "PySide6" / part, self._results / part
            shutil.move(path, aside)
            self._computer.double_click(self._shortcut)
            self._look_at(reason, f"without {path.stem}", f"without {part}, a message box says why")
            shutil.move(aside, path)

    def _look_at(self, text: str, picture: str, claim: str) -> None:
        computer = self._computer
        computer.await_window(text)
        wait_until(lambda: computer.screenshot().convert("L").entropy() > 0.5, "the window is drawn")
        windows = computer.windows()
        computer.screenshot().save(self._results / f"{picture}.png")
        expect(len(windows) == 1, claim, windows)
        computer.close_windows()

    def _uninstall(self) -> None:
        self._computer.run(self._folder / "uninstall.exe", "/S")
        wait_until(lambda: not (self._folder / "uninstall.exe").exists(), "the uninstaller has finished")
        left = files_in(self._folder)
        expect(left == sorted(self._own_files), "the uninstaller leaves the GM's files, and only them", left)
        expect((self._computer.documents / _LEAGUE).exists(), "the league is still there")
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
