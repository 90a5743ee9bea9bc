"""The teams of a tournament: finding the programs in a folder, and giving each team a name of its own."""

import os
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from hashlib import file_digest
from pathlib import Path
from typing import NamedTuple

from model.bkick.matches import TEAM_NAMES, Entrant
from model.bkick.program import is_program
from model.errors import Refusal
from model.files import reason_of
from model.names import fold, tidy
from resources.i18n import _

_LONGEST_NAME = 60


@dataclass(frozen=True)
class TournamentTeam:
    name: str
    # A built-in team's name, or the absolute path of a program.
    source: str
    # The SHA-256 of a program's file. A built-in team has none.
    checksum: str = ""

    def __post_init__(self) -> None:
        if not self.checksum and self.source not in TEAM_NAMES:
            raise ValueError(f"{self.source} is no built-in team")

    @property
    def program(self) -> Path | None:
        return Path(self.source) if self.checksum else None

    @property
    def entrant(self) -> Entrant:
        return Entrant(self.program or self.source, self.name)


class FolderContents(NamedTuple):
    programs: list[Path]
    left_out: list[Path]


def programs_in(folder: Path) -> FolderContents:
    """Subfolders are not searched. A name that starts with an underscore marks a file that programs share."""
    entries = sorted(
        entry for entry in folder.iterdir() if not entry.name.startswith(".") and entry.name != "__pycache__"
    )
    programs = [entry for entry in entries if is_program(entry) and not entry.name.startswith("_")]
    if not programs:
        raise Refusal(
            _(
                "There is no team program in {folder}. A team is a .py, .js or .jar file, or an executable.",
                folder=folder,
            )
        )
    return FolderContents(programs, [entry for entry in entries if entry not in programs])


def file_checksum(path: Path) -> str:
    with path.open("rb") as file:
        return file_digest(file, "sha256").hexdigest()


def tournament_teams(chosen: Iterable[str | Path]) -> tuple[TournamentTeam, ...]:
    """Sorted by name, so that the order in which the teams were given makes no difference."""
    # Links are not followed, since a link's own name is the team's name.
    teams = sorted(
        (team if isinstance(team, str) else Path(os.path.abspath(team)) for team in chosen),  # noqa: PTH100
        key=lambda team: (isinstance(team, Path), str(team)),
    )
    named = [
        TournamentTeam(name, str(team), "" if isinstance(team, str) else _program_checksum(team))
        for name, team in zip(_distinct_names(teams), teams, strict=True)
    ]
    return tuple(sorted(named, key=lambda team: fold(team.name)))


def _program_checksum(path: Path) -> str:
    try:
        return file_checksum(path)
    except OSError as error:
        reason = _("The team program {path} cannot be started: {reason}", path=path, reason=reason_of(error))
        raise Refusal(reason) from error


def _distinct_names(teams: Sequence[str | Path]) -> list[str]:
    """A program is named after its file. If that is not enough, its folder is added, and then a number."""

    def short(text: str) -> str:
        return tidy(text)[:_LONGEST_NAME].strip() or "team"

    plain = [team if isinstance(team, str) else short(team.stem) for team in teams]
    folders = [team.parent if isinstance(team, Path) else None for team in teams]
    folders_of_name = Counter(name for name, _folder in set(zip(map(fold, plain), folders, strict=True)))
    names: dict[str, str] = {}
    for name, folder in zip(plain, folders, strict=True):
        if folder is not None and folders_of_name[fold(name)] > 1:
            name = f"{short(folder.name)}/{name}"
        distinct, number = name, 1
        while fold(distinct) in names:
            number += 1
            distinct = f"{name} ({number})"
        names[fold(distinct)] = distinct
    return list(names.values())
