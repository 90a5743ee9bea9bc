"""A document as plain text, for a forum or the body of a mail."""

import textwrap
from collections.abc import Iterable, Iterator

from reports import document as d
from reports.render.plain import one_line, paragraphs
from reports.render.stages import stage_table
from resources.i18n import in_language

WIDTH = 78
_MATCHDAYS = 18  # The chart of places shows only this many of the latest matchdays.
_NARROWEST = 24  # A column is never squeezed below this width.


def render_text(document: d.Document) -> str:
    with in_language(document.language):
        label = document.audience_label()
    head = (document.title.upper(), document.kicker, document.issue, label)
    parts = [["#" * WIDTH, *(line for text in head for line in _wrap(text)), "#" * WIDTH]]
    parts += [list(_block(block, document)) for block in d.flattened(document.blocks)]
    return "\n\n".join("\n".join(line.rstrip() for line in part).rstrip() for part in parts if part) + "\n"


def _block(block: d.Block, document: d.Document) -> Iterable[str]:
    match block:
        case d.Section(title):
            return ["", *_underlined(title.upper(), "=")]
        case d.Heading(title):
            return _underlined(title, "-")
        case d.Prose(text):
            return _prose(text)
        case d.Article(headline, text, byline):
            return [*_wrap(headline and f">> {headline}"), *_prose(text), *_wrap(byline)]
        case d.Callout(label, text):
            return _wrap(f"!! {label}: {text}")
        case d.Facts(lines):
            return _facts(lines)
        case d.Verbatim(text):
            return map(one_line, text.splitlines())
        case d.ReportTable():
            return _table(block)
        case d.MatchReport():
            return _match(block)
        case d.Portrait(club, subtitle, text, lines):
            return [*_wrap(f">> {club}"), *_wrap(subtitle), *_prose(text), *_facts(lines)]
        case d.PlacesChart(title, matchdays, clubs):
            columns = [
                d.ReportColumn(),
                *(d.ReportColumn(str(day), "right") for day in matchdays[-_MATCHDAYS:]),
            ]
            return _table(d.table(columns, ((name, *places[-_MATCHDAYS:]) for name, places in clubs), title))
        case d.Bracket(stages):
            tables = [table for table in map(stage_table, stages) if table.lines]
            return [line for table in tables for line in (*_table(table), "")]
        case d.Contents(title):
            return _facts([(title, " · ".join(section.title for section in document.sections))])
    return ()


def _wrap(text: str, width: int = WIDTH, indent: str = "") -> list[str]:
    return textwrap.wrap(
        one_line(text), width, subsequent_indent=indent, break_long_words=False, break_on_hyphens=False
    )


def _underlined(title: str, mark: str) -> list[str]:
    return [*_wrap(title), mark * min(WIDTH, len(one_line(title)))]


def _prose(text: str) -> Iterator[str]:
    for index, lines in enumerate(paragraphs(text)):
        if index:
            yield ""
        for line in lines:
            yield from _wrap(line)


def _facts(lines: Iterable[tuple[str, str]]) -> Iterator[str]:
    for label, text in lines:
        yield from _wrap(f"{label}: {text}" if label else text, indent="  ")


def _match(report: d.MatchReport) -> Iterator[str]:
    yield from _wrap(f"{report.home} - {report.away} {report.score} {report.score_note}")
    yield from _facts((*d.joined_sides(report.sides), *report.lines))
    if report.story:
        yield ""
        yield from _prose(f"{report.headline}\n{report.story}")
    yield "." * 12


def _table(table: d.ReportTable) -> Iterator[str]:
    rows = [[one_line(str(cell)) for cell in line.cells] for line in table.lines]
    header = [one_line(column.title) for column in table.columns]
    widths = [max(len(row[index]) for row in (header, *rows)) for index in range(len(header))]
    growing = [index for index, column in enumerate(table.columns) if column.grow]
    gap = "  " if sum(widths) + 2 * (len(widths) - 1) <= WIDTH else " "
    while (total := sum(widths) + len(gap) * (len(widths) - 1)) > WIDTH and growing:
        widest = max(growing, key=widths.__getitem__)
        if widths[widest] <= _NARROWEST:
            break
        widths[widest] -= 1
    yield from _wrap(table.title)
    if table.has_header:
        yield from _row(header, widths, table.columns, gap)
        yield "-" * total
    for index, row in enumerate(rows):
        if index and table.lines[index].zone != table.lines[index - 1].zone:
            yield ("- " * total)[:total]
        yield from _row(row, widths, table.columns, gap)
    yield from _wrap(table.note)


def _row(cells: list[str], widths: list[int], columns: tuple[d.ReportColumn, ...], gap: str) -> Iterator[str]:
    wrapped = [[c] if len(c) <= w else _wrap(c, w) for c, w in zip(cells, widths, strict=True)]
    pad = {"left": str.ljust, "center": str.center, "right": str.rjust}
    for depth in range(max(map(len, wrapped))):
        yield gap.join(
            pad[column.align](lines[depth] if depth < len(lines) else "", width)
            for lines, width, column in zip(wrapped, widths, columns, strict=True)
        )
