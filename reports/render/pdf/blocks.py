"""Turns each block of a document into flowables, which are reportlab's units of layout."""

from collections.abc import Iterable, Iterator
from functools import partial

from reportlab.platypus import Flowable, Paragraph

from reports import document as d
from reports.render.pdf import drawings
from reports.render.pdf.flow import Stack, TableStack, TwoColumns, fill_pages, is_title
from reports.render.pdf.fonts import DISPLAY, SANS, SERIF, markup, paragraph, style
from reports.render.pdf.matches import MatchCard, MatchColumns, ScoreBand, SideEntries
from reports.render.pdf.tables import PdfTable
from reports.render.plain import paragraphs
from reports.render.shapes import MUTED, bracket_figure, bracket_parts, places_figure
from reports.render.stages import stage_table
from resources.i18n import _

_SHORT_TABLE = 300.0  # A table up to this height is not split.
_LEAST_FILLED = 0.35  # This is the share of its last page that a document fills at least.
_ROOM_FOR_TITLES = 90.0
_FEW_ROWS = 6  # So short a table takes the page's width if nothing stands beside it.
_LONGEST_LINE = 600
# Longer paragraphs are cut into pieces, because reportlab wraps the whole rest of a paragraph again in each
# column, which is slow.
_WORDS_AT_ONCE = 600


class Typesetter:
    def __init__(self, document: d.Document, width: float, height: float) -> None:
        self.document, self.width, self.height = document, width, height
        self.pages: dict[str, int] = {}  # The page of each bookmark is entered here when it is drawn.
        self._sections = self._headings = 0
        self._crests = dict(document.crests)
        self._title = ""  # This is the latest section title or heading.

    def flowables(self) -> list[Flowable]:
        """All flowables of the document, with each title joined to what follows it.

        reportlab's own keepWithNext is not used for this, because it would move a long block to the next page
        whole.
        """
        story: list[Flowable] = [drawings.Masthead(self.document)]
        titles: list[Flowable] = []
        for part in self._all(self.document.blocks):
            if is_title(part):
                titles.append(part)
            elif titles:
                story.append(Stack([*titles, part], 0, titles[0].getSpaceBefore(), part.getSpaceAfter()))
                titles = []
            else:
                story.append(part)
        story += titles
        if self.document.recipient:
            return self._with_ending_kept_together(story)
        return list(fill_pages(story, self.width, self.height))

    def _with_ending_kept_together(self, story: list[Flowable]) -> list[Flowable]:
        """A manager's document does not end on a page that holds only a few lines."""
        for start in reversed(range(1, len(story))):
            ending = Stack(story[start:], (1 - _LEAST_FILLED) * self.height, story[start].getSpaceBefore())
            if ending.wrap(self.width, self.height)[1] >= _LEAST_FILLED * self.height:
                return [*story[:start], ending]
        return story

    def _all(self, blocks: Iterable[d.Block]) -> list[Flowable]:
        return [part for block in blocks for part in self._block(block)]

    def _block(self, block: d.Block) -> Iterator[Flowable]:
        match block:
            case d.Section(title):
                yield drawings.PdfTitle(title, 0, f"section{self._sections}", self.pages)
                self._sections += 1
                self._title = title
            case d.Heading(title, bookmark):
                self._headings += 1
                self._title = title
                yield drawings.PdfTitle(
                    title, 1, f"heading{self._headings}", self.pages if bookmark else None
                )
            case d.Prose(text, look):
                yield from _prose(text, look)
            case d.Article(headline, text, byline):
                signed = list(_prose(byline, "note"))
                for line in signed:
                    vars(line)["is_byline"] = True
                yield Stack([*[_headline(headline)] * bool(headline), *_prose(text), *signed], 110, after=9)
            case d.Callout():
                yield drawings.NoticeBox(block)
            case d.Facts(lines):
                yield Stack([_facts(lines)], 100, after=7)
            case d.Verbatim(text):
                for part in text.split("\n\n"):
                    yield Stack(list(_form_lines(part)), _SHORT_TABLE, after=5)
            case d.ReportTable():
                yield self._table(block)
            case d.MatchReport():
                yield self._match(block).narrow
            case d.Portrait(club, _subtitle, text, lines):
                head = drawings.PortraitHead(block, self._crests.get(club))
                yield Stack([head, *_prose(text), _facts(lines)], self.height - _ROOM_FOR_TITLES, after=12)
            case d.PlacesChart():
                chart = drawings.Drawing(partial(places_figure, block))
                yield Stack([drawings.PdfTitle(block.title, 2), chart], 0, 4, 10)
            case d.Bracket():
                listed, drawn = bracket_parts(block)
                yield from (self._table(stage_table(stage)) for stage in listed)
                if drawn:
                    tables = [self._table(table) for table in map(stage_table, drawn) if table.lines]
                    instead = TwoColumns(tables) if tables else None
                    yield drawings.Drawing(partial(bracket_figure, drawn), instead=instead)
            case d.Columns(blocks):
                if blocks:
                    yield self._columns(blocks)
            case d.Contents(title):
                sections = enumerate(self.document.sections)
                entries = [drawings.ContentsLine(section.title, f"section{i}") for i, section in sections]
                yield Stack([drawings.PdfTitle(title, 2), *entries], _SHORT_TABLE, 4, 10)

    def _columns(self, blocks: tuple[d.Block, ...]) -> Flowable:
        continued = partial(_continued, self._title)
        cards = [self._match(block) for block in blocks if isinstance(block, d.MatchReport)]
        if len(cards) == len(blocks) and all(card.height <= card.narrow.limit for card in cards):
            return MatchColumns(cards, continued)
        match blocks:
            case (d.ReportTable(lines=lines) as table,) if len(lines) <= _FEW_ROWS:
                return self._table(table)
        return TwoColumns(self._all(blocks), continued=continued)

    def _match(self, report: d.MatchReport) -> MatchCard:
        def make() -> tuple[list[Flowable], list[Flowable]]:
            block = [ScoreBand(report, self._crests), *(SideEntries(*line) for line in report.sides)]
            story = [*([_headline(report.headline)] if report.headline else ()), *_prose(report.story)]
            return [*block, *([Stack([_facts(report.lines)], before=2)] if report.lines else ())], [*story]

        return MatchCard(make, self.width, self.height - _ROOM_FOR_TITLES)

    def _table(self, table: d.ReportTable) -> Flowable:
        parts: list[Flowable] = [drawings.PdfTitle(table.title, 2)] if table.title else []
        parts.append(PdfTable(table, crests=self._crests))
        for note in _prose(table.note, "note"):
            vars(note).update(spaceBefore=3, is_byline=True)
            parts.append(note)
        again = [drawings.PdfTitle(_("{title} (continued)", title=table.title), 2)] if table.title else []
        return TableStack(parts, _SHORT_TABLE, again)


def _continued(title: str, rest: Flowable) -> Flowable:
    return (
        Stack([drawings.PdfTitle(_("{title} (continued)", title=title), 1), rest], after=8) if title else rest
    )


def _headline(text: str) -> Paragraph:
    headline = paragraph(text, style(DISPLAY, 11, after=1.5))
    vars(headline).update(keepWithNext=True, spaceBefore=4)
    return headline


def _prose(text: str, look: str = "body") -> Iterator[Paragraph]:
    font, size, colour = {
        "body": (SERIF, 9.2, "#000000"),
        "lead": (SERIF, 11, "#000000"),
        "note": (SANS, 7, MUTED),
    }[look]
    for lines in paragraphs(text):
        pieces = [
            " ".join(words[start : start + _WORDS_AT_ONCE])
            for words in (line.split(" ") for line in lines)
            for start in range(0, len(words), _WORDS_AT_ONCE)
        ]
        for index, piece in enumerate(pieces, 1):
            look_of_piece = style(font, size, colour, after=size * 0.55 if index == len(pieces) else 0)
            yield Paragraph(markup(piece, font), look_of_piece)


def _form_lines(text: str) -> Iterator[Flowable]:
    for line in text.splitlines():
        # A prefilled press item can be longer than a page.
        yield from [drawings.FormLine(line)] if len(line) < _LONGEST_LINE else _prose(line)


def _facts(lines: Iterable[tuple[str, str]]) -> PdfTable:
    return PdfTable(d.table((d.ReportColumn(strong=True), d.ReportColumn(grow=True)), lines), bare=True)
