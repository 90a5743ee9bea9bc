"""Keeps flowables together, and sets them in two columns.

reportlab's own classes do this only by slow trial and error, or not inside columns.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from reportlab.platypus import Flowable, Spacer

from reports.render.pdf.fonts import pdf_colour
from reports.render.shapes import RULE

GUTTER = 16.0
_ENDLESS = 1e6
_LEAST_ROOM_TO_START = 45.0  # With less room left than this, a block starts on the next page.
_HALF_A_PAGE = 350.0
_TWO_LINES = 20.0
_MOST_SPREAD = 20.0  # A gap between two blocks grows by at most this much to fill a column.
_UNEVEN = 60.0  # If columns differ by more, a table may be divided between them.
# This puts a heading above what goes on on the next page.
Continuation = Callable[[Flowable], Flowable]


class Stack(Flowable):
    """Flowables under each other, which stay together unless they are taller than `limit`.

    A stack is at least as tall as `least`.
    """

    def __init__(
        self,
        parts: Sequence[Flowable],
        limit: float = 0,
        before: float = 0,
        after: float = 0,
        least: float = 0,
    ) -> None:
        super().__init__()
        self.parts, self.limit = list(parts), limit
        self._least = least
        self.spaceBefore, self.spaceAfter = before, after
        self._tops: list[float] = []
        self.width = -1

    def wrap(self, width: float, height: float) -> tuple[float, float]:
        if width != self.width:
            self.width, self._tops = width, _bottoms(self.parts, width)
            self.height = max(self._least, self._tops[-1] if self._tops else 0)
        return self.width, self.height

    def split(self, width: float, height: float) -> list[Flowable]:
        if self.wrap(width, height)[1] <= self.limit or height < _LEAST_ROOM_TO_START:
            return []
        head, rest = _split_at_height(self.parts, width, height)
        if not head:
            return []
        return [Stack(head, before=self.spaceBefore), *([self._remainder(rest)] if rest else [])]

    def _remainder(self, rest: list[Flowable]) -> "Stack":
        return Stack(rest, after=self.spaceAfter)

    def stretch(self, extra: float) -> None:
        """Let the last part grow by up to this much, if it is one that can."""
        if self.parts and (stretch := getattr(self.parts[-1], "stretch", None)):
            stretch(extra)
            vars(self.parts[-1]).pop("_measured", None)
            self.width = -1

    def spread(self, height: float) -> None:
        """Widen the gaps between the blocks of a wrapped stack, so that it ends nearer to this height."""
        gaps = [
            isinstance(above, Stack) and isinstance(below, Stack) for above, below in pairwise(self.parts)
        ]
        if any(gaps) and height > self._tops[-1]:
            extra = min(_MOST_SPREAD, (height - self._tops[-1]) / sum(gaps))
            self._tops = [top + extra * sum(gaps[:index]) for index, top in enumerate(self._tops)]
            self.height = max(self.height, self._tops[-1])

    def draw(self) -> None:
        for part, bottom in zip(self.parts, self._tops, strict=True):
            _height(part, self.width)  # This restores the lines of a paragraph that has refused to split.
            part.drawOn(self.canv, 0, self.height - bottom)


class TableStack(Stack):
    """A table with its title and note. If it is divided, `repeat` gives the title for its second part."""

    def __init__(self, parts: Sequence[Flowable], limit: float, repeat: Sequence[Flowable]) -> None:
        super().__init__(parts, limit, 2, 10)
        self.repeat = repeat

    def _remainder(self, rest: list[Flowable]) -> Stack:
        return TableStack([*self.repeat, *rest], 0, self.repeat)


class TwoColumns(Flowable):
    """Fills the left column and then the right.

    On the last page both columns end at about the same height. `spread` is the height that given columns
    should reach.
    """

    def __init__(
        self,
        parts: Sequence[Flowable],
        columns: tuple[Stack, Stack] | None = None,
        spread: float = 0,
        continued: Continuation = lambda rest: rest,
    ) -> None:
        super().__init__()
        self.parts, self._columns, self._spread, self._continued = list(parts), columns, spread, continued
        self.spaceAfter, self.width = 8, -1

    def wrap(self, width: float, height: float) -> tuple[float, float]:
        narrow = (width - GUTTER) / 2
        if self._columns is None:
            total = Stack(self.parts).wrap(narrow, _ENDLESS)[1]
            if total > 2 * min(height, 3 * _HALF_A_PAGE) + 30:
                return width, total / 2
            self._columns = _evenest(self.parts, narrow)
        if width != self.width:
            level = max(self._spread, *(column.wrap(narrow, _ENDLESS)[1] for column in self._columns))
            for column in self._columns:
                column.spread(level)
            self.width, self.height = width, max(column.height for column in self._columns)
        return width, self.height

    def split(self, width: float, height: float) -> list[Flowable]:
        narrow = (width - GUTTER) / 2
        left, rest = _split_at_height(self.parts, narrow, height)
        if not left or height < _LEAST_ROOM_TO_START:
            return []
        right, rest = _split_at_height(rest, narrow, height)
        if rest and not right and height < _HALF_A_PAGE:
            return []  # Starting on the next page avoids a half-empty row on each of two pages.
        page = TwoColumns([], (Stack(left), Stack(right)), height - 1 if rest else 0)
        if not rest:
            return [page]
        # The page is used up, so that what did not fit starts on the next one.
        return [
            Stack([page], least=height - 0.5),
            self._continued(TwoColumns(rest, continued=self._continued)),
        ]

    def draw(self) -> None:
        assert self._columns is not None
        for column, x in zip(self._columns, (0, (self.width + GUTTER) / 2), strict=True):
            column.drawOn(self.canv, x, self.height - column.height)
        if self._columns[1].parts:
            self.canv.setStrokeColor(pdf_colour(RULE))
            self.canv.setLineWidth(0.3)
            foot = self.height - max(column.height for column in self._columns)
            self.canv.line(self.width / 2, foot, self.width / 2, self.height)


def _balanced(parts: Sequence[Flowable], width: float) -> tuple[Stack, Stack]:
    total = Stack(parts).wrap(width, _ENDLESS)[1]
    height = total / 2
    while True:
        left, right = map(Stack, _split_at_height(parts, width, height))
        if right.wrap(width, _ENDLESS)[1] <= height and left.parts:
            left.wrap(width, _ENDLESS)
            return left, right
        height += 6


def _evenest(parts: Sequence[Flowable], width: float) -> tuple[Stack, Stack]:
    """Blocks stay whole if the columns then end about level, or if dividing one would gain little."""
    left, right = _balanced(parts, width)
    if abs(left.height - right.height) > _UNEVEN or not right.parts:
        divisible = [TableStack(p.parts, 0, p.repeat) if isinstance(p, TableStack) else p for p in parts]
        divided = _balanced(divisible, width)
        if (
            not right.parts
            or max(each.height for each in divided) < max(left.height, right.height) - _UNEVEN / 4
        ):
            return divided
    return left, right


def fill_pages(parts: Sequence[Flowable], width: float, height: float) -> Iterator[Flowable]:
    """Yield one stack for each page. Diagrams and gaps take up the space that is left at a page's foot."""
    while parts:
        page, rest = _split_at_height(parts, width, height - 0.1)
        if not page:
            page, rest = rest[:1], rest[1:]
        if rest:
            for part in page:
                if (
                    hasattr(part, "stretch")
                    and (spare := height - 1 - _bottoms(page, width)[-1]) > _MOST_SPREAD
                ):
                    part.stretch(spare)
                    vars(part).pop("_measured")
        stack = Stack(page, least=height - 0.1)
        stack.wrap(width, height)
        if rest:
            stack.spread(height - 1)
        yield stack
        parts = rest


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
