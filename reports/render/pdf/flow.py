"""Keeps flowables together, and sets them in two columns.

reportlab's own classes do this only by slow trial and error, or not inside columns.
"""

from collections.abc import Sequence

from reportlab.platypus import Flowable, Spacer

from reports.render.pdf.fonts import pdf_colour
from reports.render.shapes import RULE

GUTTER = 16.0
_ENDLESS = 1e6
_LEAST_ROOM_TO_START = 45.0  # With less room left than this, a block starts on the next page.
_HALF_A_PAGE = 350.0
_TWO_LINES = 20.0


class Stack(Flowable):
    """Flowables under each other, which stay together unless they are taller than `limit`."""

    def __init__(
        self, parts: Sequence[Flowable], limit: float = 0, before: float = 0, after: float = 0
    ) -> None:
        super().__init__()
        self.parts, self.limit = list(parts), limit
        self.spaceBefore, self.spaceAfter = before, after
        self._tops: list[float] = []
        self.width = -1

    def wrap(self, width: float, height: float) -> tuple[float, float]:
        if width != self.width:
            self.width, self._tops = width, _bottoms(self.parts, width)
            self.height = self._tops[-1] if self._tops else 0
        return self.width, self.height

    def split(self, width: float, height: float) -> list[Flowable]:
        if self.wrap(width, height)[1] <= self.limit or height < _LEAST_ROOM_TO_START:
            return []
        head, rest = _split_at_height(self.parts, width, height)
        if not head:
            return []
        return [Stack(head, before=self.spaceBefore), *([Stack(rest, after=self.spaceAfter)] if rest else [])]

    def draw(self) -> None:
        for part, bottom in zip(self.parts, self._tops, strict=True):
            part.drawOn(self.canv, 0, self.height - bottom)


class SideBySide(Stack):
    """A stack whose halves stand side by side when it has both columns to itself."""

    def __init__(
        self, first: Sequence[Flowable], second: Sequence[Flowable], limit: float, after: float
    ) -> None:
        super().__init__([*first, *second], limit, after=after)
        self.halves = Stack(first), Stack(second)


class TwoColumns(Flowable):
    """Fills the left column and then the right.

    On the last page both columns end at about the same height.
    """

    def __init__(
        self, parts: Sequence[Flowable], columns: tuple[Stack, Stack] | None = None, fill: float = 0
    ) -> None:
        super().__init__()
        self.parts, self._columns = list(parts), columns
        self._fill = fill  # This height uses up the page, so that what did not fit starts on the next one.
        self.spaceAfter = 8

    def wrap(self, width: float, height: float) -> tuple[float, float]:
        self.width, narrow = width, (width - GUTTER) / 2
        if self._columns is None:
            total = Stack(self.parts).wrap(narrow, _ENDLESS)[1]
            if total > 2 * height + 30:
                return width, total / 2
            self._columns = self._balanced(narrow, total)
        self.height = max(self._fill, *(column.wrap(narrow, _ENDLESS)[1] for column in self._columns))
        return width, self.height

    def _balanced(self, narrow: float, total: float) -> tuple[Stack, Stack]:
        lone = self.parts[0]
        if len(self.parts) == 1 and isinstance(lone, SideBySide) and total <= lone.limit:
            return lone.halves
        height = total / 2
        while True:
            left, right = map(Stack, _split_at_height(self.parts, narrow, height))
            if right.wrap(narrow, _ENDLESS)[1] <= height and left.parts:
                return left, right
            height += 6

    def split(self, width: float, height: float) -> list[Flowable]:
        narrow = (width - GUTTER) / 2
        left, rest = _split_at_height(self.parts, narrow, height)
        if not left or height < _LEAST_ROOM_TO_START:
            return []
        right, rest = _split_at_height(rest, narrow, height)
        if rest and not right and height < _HALF_A_PAGE:
            return []  # Starting on the next page avoids a half-empty row on each of two pages.
        page = TwoColumns([], (Stack(left), Stack(right)), height if rest else 0)
        return [page, TwoColumns(rest)] if rest else [page]

    def draw(self) -> None:
        assert self._columns is not None
        for column, x in zip(self._columns, (0, (self.width + GUTTER) / 2), strict=True):
            column.drawOn(self.canv, x, self.height - column.height)
        if self._columns[1].parts:
            self.canv.setStrokeColor(pdf_colour(RULE))
            self.canv.setLineWidth(0.3)
            foot = self.height - max(column.height for column in self._columns)
            self.canv.line(self.width / 2, foot, self.width / 2, self.height)


def is_title(part: Flowable) -> bool:
    return bool(getattr(part, "keepWithNext", False))


def _height(part: Flowable, width: float) -> float:
    """Breaking a paragraph into lines is the slowest step, so the height is cached for each width."""
    known: tuple[float, float] | None = getattr(part, "_measured", None)
    if known is None or known[0] != width:
        known = width, part.wrap(width, _ENDLESS)[1]
        vars(part)["_measured"] = known
    return known[1]


def _bottoms(parts: Sequence[Flowable], width: float) -> list[float]:
    bottoms: list[float] = []
    for index, part in enumerate(parts):
        gap = max(parts[index - 1].getSpaceAfter(), part.getSpaceBefore()) if index else 0
        bottoms.append((bottoms[-1] if index else 0) + gap + _height(part, width))
    return bottoms


def _split_at_height(
    parts: Sequence[Flowable], width: float, height: float
) -> tuple[list[Flowable], list[Flowable]]:
    """Return the parts that fit into a column, and the rest.

    A heading is never left at the foot of a column, and a byline never starts one.
    """
    bottoms = _bottoms(parts, width)
    count = sum(bottom <= height for bottom in bottoms)
    if count == len(parts):
        return list(parts), []
    part = parts[count]
    if count and getattr(part, "is_byline", False):
        return _split_at_height(parts, width, bottoms[count - 1] - _TWO_LINES)
    room = height - (bottoms[count] - _height(part, width))
    pieces = part.split(width, room) if room > 20 and not isinstance(part, Spacer) else []
    vars(part).pop("_measured")  # A paragraph that refuses to split loses its line breaks.
    if pieces and _height(pieces[0], width) <= room:
        return [*parts[:count], pieces[0]], [*pieces[1:], *parts[count + 1 :]]
    while count and is_title(parts[count - 1]):
        count -= 1
    return list(parts[:count]), list(parts[count:])
