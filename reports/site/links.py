"""Makes links, and puts them on the names and scores in the blocks of a public document."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import fields, replace
from typing import Any

from markupsafe import Markup, escape

from reports import document as d
from reports.render.plain import one_line

_WORD = re.compile(r"\w+")
_MATCH_TEXTS = ("score", "score_note", "headline", "story")


def link(address: str, text: object) -> Markup:
    """Every link is written as seen from a subfolder. `SiteFrame.render` adapts those of the top folder."""
    return Markup(f'<a href="../{address}">{escape(one_line(str(text)))}</a>')


def joined(parts: Iterable[str], separator: str = ", ") -> Markup:
    return Markup(separator).join(
        part if isinstance(part, Markup) else one_line(part) for part in parts if part
    )


def linked_table(
    columns: Iterable[d.ReportColumn], rows: Iterable[Iterable[object]], title: str = "", note: str = ""
) -> list[d.Block]:
    """Like `document.table`, but it keeps links, drops empty columns, and gives no block if there are no rows."""
    cells = [["" if c is None else c if isinstance(c, str) else str(c) for c in row] for row in rows]
    kept = {n: column for n, column in enumerate(columns) if any(row[n] for row in cells)}
    lines = tuple(d.ReportRow(tuple(row[n] for n in kept)) for row in cells)
    return [d.ReportTable(tuple(kept.values()), lines, title, note)] if lines else []


class NameLinker:
    """Finds known names in tables, lists and match blocks. Running text stays without links."""

    def __init__(
        self, names: Iterable[tuple[str, str]], scores: Mapping[tuple[str, str, str], Markup] | None = None
    ) -> None:
        """`scores` has the link for each home side, score and away side. A name with two links gets none."""
        self._scores = scores or {}
        links = defaultdict(set)
        for name, anchor in names:
            links[one_line(name)].add(anchor)
        self._by_first_word: dict[str, list[tuple[str, int, str]]] = defaultdict(list)
        for name in sorted(links, key=len, reverse=True):
            if (word := _WORD.search(name)) and not name.isdecimal():
                anchor = links[name].pop() if len(links[name]) == 1 else escape(name)
                self._by_first_word[word[0]].append((name, word.start(), anchor))

    def text(self, text: str) -> str:
        if isinstance(text, Markup):
            return text
        plain, parts, done = one_line(text), [], 0
        for word in _WORD.finditer(plain):
            for name, lead, anchor in self._by_first_word.get(word[0], ()):
                start = word.start() - lead
                end = start + len(name)
                if start >= done and plain.startswith(name, start) and not plain[end : end + 1].isalnum():
                    parts += [escape(plain[done:start]), anchor]
                    done = end
                    break
        return Markup("".join((*parts, escape(plain[done:])))) if parts else text

    def blocks(self, blocks: Iterable[d.Block]) -> list[d.Block]:
        return [self.block(block) for block in blocks]

    def block(self, block: d.Block) -> d.Block:
        match block:
            case d.Columns():
                return replace(block, blocks=tuple(self.blocks(block.blocks)))
            case d.ReportTable():
                return replace(block, lines=tuple(map(self._row, block.lines)))
            case d.Callout():
                return replace(block, text=self.text(block.text))
            case d.Portrait():
                return replace(block, club=self.text(block.club), lines=self._nested(block.lines))
            case d.Facts():
                return replace(block, lines=self._nested(block.lines))
            case d.MatchReport():
                named = (field.name for field in fields(block) if field.name not in _MATCH_TEXTS)
                return replace(block, **{name: self._nested(getattr(block, name)) for name in named})
        return block

    def _nested(self, value: Any) -> Any:
        if type(value) is tuple:
            return tuple(map(self._nested, value))
        return self.text(value) if isinstance(value, str) else value

    def _row(self, row: d.ReportRow) -> d.ReportRow:
        cells = self._nested(row.cells)
        if score := self._scores.get(row.cells[:3]):  # type: ignore[arg-type]
            cells = (cells[0], score, *cells[2:])
        return replace(row, cells=cells)
