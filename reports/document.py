"""The one structure that every report has before it becomes PDF, HTML or text.

Every string in it is plain text in the document's language. Escaping is the renderer's job.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from resources.i18n import _

Paper = Literal["A4", "Letter"]
# Promoted or relegated directly, or through a relegation tie.
Zone = Literal["up", "up-tie", "down-tie", "down"]


class Audience(StrEnum):
    PUBLIC = "public"
    MANAGER = "manager"
    GM = "gm"


@dataclass(frozen=True, slots=True)
class Section:
    """Starts a chapter, which the contents and the bookmarks list."""

    title: str


@dataclass(frozen=True, slots=True)
class Heading:
    title: str
    bookmark: bool = False


@dataclass(frozen=True, slots=True)
class Prose:
    """An empty line starts a paragraph; other line breaks are kept."""

    text: str
    style: Literal["body", "lead", "note"] = "body"


@dataclass(frozen=True, slots=True)
class Article:
    headline: str
    text: str
    byline: str = ""


@dataclass(frozen=True, slots=True)
class Notice:
    """What nobody may overlook, such as the deadline."""

    label: str
    text: str


@dataclass(frozen=True, slots=True)
class Facts:
    """Labelled lines."""

    lines: tuple[tuple[str, str], ...]


@dataclass(frozen=True, slots=True)
class Verbatim:
    """Lines to copy or fill in: an order form."""

    text: str


@dataclass(frozen=True, slots=True)
class Column:
    title: str = ""
    align: Literal["left", "center", "right"] = "left"
    grow: bool = False  # takes spare width, and wraps when there is none
    strong: bool = False


@dataclass(frozen=True, slots=True)
class Form:
    """A table cell with a club's last results, oldest first: 1 won, 0 drawn, -1 lost."""

    results: tuple[int, ...]
    letters: str  # for won, drawn, lost

    def __str__(self) -> str:
        return "".join(self.letters[1 - result] for result in self.results)


@dataclass(frozen=True, slots=True)
class Line:
    cells: tuple[str | Form, ...]
    zone: Zone | None = None
    strong: bool = False


@dataclass(frozen=True, slots=True)
class Table:
    columns: tuple[Column, ...]
    lines: tuple[Line, ...]
    title: str = ""
    note: str = ""

    @property
    def has_header(self) -> bool:
        return any(column.title for column in self.columns)


@dataclass(frozen=True, slots=True)
class MatchReport:
    """The customary block and the story, which stay on one page."""

    home: str
    away: str
    score: str
    score_note: str = ""  # the half-time score, extra time, a shootout
    lines: tuple[tuple[str, str], ...] = ()
    headline: str = ""
    story: str = ""


@dataclass(frozen=True, slots=True)
class PlacesChart:
    """Each club's place after each matchday, the leader first."""

    title: str
    matchdays: tuple[int, ...]
    clubs: tuple[tuple[str, tuple[int, ...]], ...]


@dataclass(frozen=True, slots=True)
class Tie:
    home: str
    away: str  # empty for a bye
    home_score: str = ""
    away_score: str = ""
    winner: str = ""
    note: str = ""


@dataclass(frozen=True, slots=True)
class Stage:
    name: str
    ties: tuple[Tie, ...]


@dataclass(frozen=True, slots=True)
class Bracket:
    stages: tuple[Stage, ...]


@dataclass(frozen=True, slots=True)
class Columns:
    """Blocks that flow through two newspaper columns."""

    blocks: tuple["Block", ...]


@dataclass(frozen=True, slots=True)
class Contents:
    title: str


Block = (
    Section
    | Heading
    | Prose
    | Article
    | Notice
    | Facts
    | Verbatim
    | Table
    | MatchReport
    | PlacesChart
    | Bracket
    | Columns
    | Contents
)


@dataclass(frozen=True, slots=True)
class Document:
    title: str  # the masthead
    kicker: str  # the small line above it
    issue: str  # "Season 2 · Round 5"
    audience: Audience
    blocks: tuple[Block, ...]
    language: str = "en"
    paper: Paper = "A4"
    recipient: str = ""  # the club, when the audience is one manager
    club_id: int | None = None
    name: str = "report"  # for a file, without its ending; see `reports.files.file_name`

    def __post_init__(self) -> None:
        if (self.audience is Audience.MANAGER) != bool(self.recipient):
            raise ValueError("A document names a club exactly when it is for one manager.")

    @property
    def sections(self) -> tuple[Section, ...]:
        return tuple(block for block in self.blocks if isinstance(block, Section))

    def audience_label(self) -> str:
        """Who may read it, in the current language."""
        if self.audience is Audience.MANAGER:
            return _("Confidential: for the manager of {club} only", club=self.recipient)
        if self.audience is Audience.GM:
            return _("Confidential: for the GM only")
        return _("Public: for all managers")


def table(
    columns: Iterable[Column], rows: Iterable[Iterable[object]], title: str = "", note: str = ""
) -> Table:
    """A table of plain lines. `None` is an empty cell."""
    lines = (Line(tuple("" if cell is None else str(cell) for cell in row)) for row in rows)
    return Table(tuple(columns), tuple(lines), title, note)


def flattened(blocks: Iterable[Block]) -> Iterator[Block]:
    for block in blocks:
        if isinstance(block, Columns):
            yield from flattened(block.blocks)
        else:
            yield block
