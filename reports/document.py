"""The structure that every report has before it becomes PDF, HTML or text.

Every string in it is plain text in the document's language, and the renderer escapes it.

The mail archive stores these classes. A new class needs a tag in `reports.mail.archive_format`, a new field
needs a default, and the names and defaults of existing fields must not change.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from model.clubs.crest_design import Crest
from resources.i18n import _

Paper = Literal["A4", "Letter"]
# A place in the table leads up or down, either directly or through a relegation tie.
Zone = Literal["up", "up-tie", "down-tie", "down"]


class Audience(StrEnum):
    PUBLIC = "public"
    MANAGER = "manager"
    GM = "gm"


@dataclass(frozen=True, slots=True)
class Section:
    """The start of a chapter. It is listed in the contents and in the PDF's bookmarks."""

    title: str


@dataclass(frozen=True, slots=True)
class Heading:
    title: str
    bookmark: bool = False


@dataclass(frozen=True, slots=True)
class Prose:
    """Running text. An empty line starts a paragraph, and other line breaks are kept."""

    text: str
    style: Literal["body", "lead", "note"] = "body"


@dataclass(frozen=True, slots=True)
class Article:
    headline: str
    text: str
    byline: str = ""


@dataclass(frozen=True, slots=True)
class Callout:
    """A highlighted box for something important, such as the deadline."""

    label: str
    text: str


@dataclass(frozen=True, slots=True)
class Facts:
    """A list of lines, each with a label and a text."""

    lines: tuple[tuple[str, str], ...]


@dataclass(frozen=True, slots=True)
class Verbatim:
    """Text that is printed line by line as it is, such as an order form."""

    text: str


@dataclass(frozen=True, slots=True)
class ReportColumn:
    title: str = ""
    align: Literal["left", "center", "right"] = "left"
    grow: bool = False  # A growing column takes the spare width, and wraps its text when space is short.
    strong: bool = False


@dataclass(frozen=True, slots=True)
class FormCell:
    """A table cell with a club's last results, oldest first: 1 won, 0 drawn, -1 lost."""

    results: tuple[int, ...]
    letters: str  # These are the three letters for won, drawn and lost.

    def __str__(self) -> str:
        return "".join(self.letters[1 - result] for result in self.results)


@dataclass(frozen=True, slots=True)
class ReportRow:
    cells: tuple[str | FormCell, ...]
    zone: Zone | None = None
    strong: bool = False


@dataclass(frozen=True, slots=True)
class ReportTable:
    columns: tuple[ReportColumn, ...]
    lines: tuple[ReportRow, ...]
    title: str = ""
    note: str = ""

    @property
    def has_header(self) -> bool:
        return any(column.title for column in self.columns)


@dataclass(frozen=True, slots=True)
class MatchReport:
    """A match's score, scorers, cards and story. They are kept together on one page."""

    home: str
    away: str
    score: str
    score_note: str = ""  # It gives the half-time score, or mentions extra time or a shootout.
    lines: tuple[tuple[str, str], ...] = ()
    headline: str = ""
    story: str = ""
    sides: tuple["SideLine", ...] = ()  # These stand above `lines`, which are about the match as a whole.


# A label such as "Goals", the home side's entries, and the visitors' entries.
SideLine = tuple[str, tuple[str, ...], tuple[str, ...]]


@dataclass(frozen=True, slots=True)
class Portrait:
    """A club's season, under its crest and in its colours."""

    club: str
    subtitle: str
    text: str
    lines: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True, slots=True)
class PlacesChart:
    """A chart of each club's place after each matchday. The leader is listed first."""

    title: str
    matchdays: tuple[int, ...]
    clubs: tuple[tuple[str, tuple[int, ...]], ...]


@dataclass(frozen=True, slots=True)
class BracketTie:
    home: str
    away: str  # It is empty for a bye.
    home_score: str = ""
    away_score: str = ""
    winner: str = ""
    note: str = ""


@dataclass(frozen=True, slots=True)
class BracketStage:
    name: str
    ties: tuple[BracketTie, ...]


@dataclass(frozen=True, slots=True)
class Bracket:
    stages: tuple[BracketStage, ...]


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
    | Callout
    | Facts
    | Verbatim
    | ReportTable
    | MatchReport
    | Portrait
    | PlacesChart
    | Bracket
    | Columns
    | Contents
)


@dataclass(frozen=True, slots=True)
class Document:
    title: str  # It is printed in large type at the top of the first page.
    kicker: str  # This is the small line above the title.
    issue: str  # An example is "Season 2 · Round 5".
    audience: Audience
    blocks: tuple[Block, ...]
    language: str = "en"
    paper: Paper = "A4"
    recipient: str = ""  # This is the club's name if the document is for one manager.
    club_id: int | None = None
    # This is the file name without its ending, before `reports.files.file_name` cleans it.
    name: str = "report"
    # A club's crest is shown wherever a score, a portrait or a table's cell has exactly its name.
    crests: tuple[tuple[str, Crest], ...] = ()
    logo: bytes = b""  # This is a PNG file for the masthead.

    def __post_init__(self) -> None:
        if (self.audience is Audience.MANAGER) != bool(self.recipient):
            raise ValueError("A document names a club exactly when it is for one manager.")

    @property
    def sections(self) -> tuple[Section, ...]:
        return tuple(block for block in self.blocks if isinstance(block, Section))

    @property
    def own_crest(self) -> Crest | None:
        """The crest of the club that a manager's document is for."""
        return dict(self.crests).get(self.recipient)

    def audience_label(self) -> str:
        """The line that says who may read the document, in the current language."""
        if self.audience is Audience.MANAGER:
            return _("Confidential: for the manager of {club} only", club=self.recipient)
        if self.audience is Audience.GM:
            return _("Confidential: for the GM only")
        return _("Public: for all managers")


def table(
    columns: Iterable[ReportColumn], rows: Iterable[Iterable[object]], title: str = "", note: str = ""
) -> ReportTable:
    """Build a table from rows of plain values. `None` gives an empty cell."""
    lines = (ReportRow(tuple("" if cell is None else str(cell) for cell in row)) for row in rows)
    return ReportTable(tuple(columns), tuple(lines), title, note)


def joined_sides(sides: Iterable[SideLine]) -> tuple[tuple[str, str], ...]:
    """Each label with one text, in which `***` separates home from away."""
    return tuple((label, " *** ".join(", ".join(side) or "–" for side in both)) for label, *both in sides)


def flattened(blocks: Iterable[Block]) -> Iterator[Block]:
    for block in blocks:
        if isinstance(block, Columns):
            yield from flattened(block.blocks)
        else:
            yield block


def crest_places(blocks: Iterable[Block]) -> Iterator[str]:
    """Every text that gets a crest if it is a club's name."""
    for block in flattened(blocks):
        match block:
            case MatchReport(home, away):
                yield from (home, away)
            case Portrait(club):
                yield club
            case ReportTable(lines=lines):
                yield from (cell for line in lines for cell in line.cells if isinstance(cell, str))
