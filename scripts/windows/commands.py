"""Runs the installed program's commands at a Windows command prompt, and compares them with Linux."""

import shutil
import subprocess
import sys
from email.message import EmailMessage
from pathlib import Path

from pypdf import PdfReader

from model.clubs.clubs import clubs
from model.store.league_file import League
from resources import resource_path
from scripts.windows.stages import ROOT
from scripts.windows.wine import SHARE, WineComputer, expect

LEAGUE, REPLAY = "Liga Süd.league", "Spiel ä.bkick"
_TEAM = "import sys\nprint('Grüße an Łódź', file=sys.stderr)\n"
_SAMPLE_ROUND = (
    ("demo", LEAGUE, "--seed", "7", "--rounds", "0"),
    ("evaluate", LEAGUE, "--report", "Bericht"),
    ("export", LEAGUE, "results"),
    ("export", LEAGUE, "squads"),
    ("export", LEAGUE, "table"),
)
_BKICK = (
    ("bkick", REPLAY, "--home", "Grüße.py", "--seed", "7", "--set", "steps=300"),
    ("bkick-tournament", "Turnier", "*.py", "chasers", "--seed", "7", "--matches", "2", "--set", "steps=100"),
)


class CommandCheck:
    def __init__(self, computer: WineComputer, linux: Path) -> None:
        self._computer, self._linux = computer, linux
        linux.mkdir()

    def run(self) -> None:
        self._play_sample_round()
        self._read_mails()
        self._play_on_a_share()
        self._play_bkick()

    def _on_linux(self, *arguments: str | Path) -> subprocess.CompletedProcess[bytes]:
        command = [sys.executable, ROOT / "app.py", *arguments]
        return subprocess.run(list(map(str, command)), cwd=self._linux, capture_output=True)

    def _compare_with_linux(self, arguments: tuple[str, ...]) -> bytes:
        """Runs the command at a Windows command prompt and on Linux. Returns what it wrote to stderr on Windows."""
        there, here = self._computer.command(*arguments), self._on_linux(*arguments)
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

    def _read_mails(self) -> None:
        with League.open(self._linux / LEAGUE, read_only=True) as league:
            senders = clubs(league)[:2]
        for folder in (self._computer.documents / "mails", self._linux / "mails"):
            folder.mkdir()
            for club in senders:
                mail = EmailMessage()
                mail["From"] = club.manager.email
                mail.set_content(f"Verein: {club.name}\nRunde: 2\nPresse: Schöne Grüße!\n")
                (folder / f"{club.name}.eml").write_bytes(bytes(mail))
        self._compare_with_linux(("orders", LEAGUE, "mails/*.eml"))

    def _play_on_a_share(self) -> None:
        computer, league = self._computer, f"{SHARE}\\{LEAGUE}"
        shutil.copy(computer.documents / LEAGUE, computer.share)
        for number in (2, 3):
            played = computer.command("evaluate", league)
            expect(
                f"round {number} is closed" in played.stdout.decode(),
                f"a league on a network share plays round {number}",
                played,
            )
        whole, changes = sorted((computer.share / f"{LEAGUE}.backups").iterdir())
        expect(
            (whole.suffix, changes.suffix) == (".league", ".league-changes"),
            "its second backup holds only the changes",
        )
        restored = computer.command("restore", league, f"{league}.backups\\{changes.name}")
        expect(restored.returncode == 0, "that backup is restored", restored)
        self._compare_with_linux(("evaluate", LEAGUE))
        tables = [self._on_linux("export", file, "table") for file in (computer.share / LEAGUE, LEAGUE)]
        expect(
            tables[0].returncode == 0 and tables[0].stdout == tables[1].stdout,
            "the restored league opens on Linux, with the table after round 2",
            tables,
        )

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
