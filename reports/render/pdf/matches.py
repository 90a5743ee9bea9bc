"""Sets matches in two columns, so that each stays whole and the columns end level."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property

from reportlab.platypus import Flowable

from model.clubs.crest_design import Crest
from reports.document import MatchReport
from reports.render.pdf.crests import draw_crest
from reports.render.pdf.drawings import ColumnDrawing
from reports.render.pdf.flow import GUTTER, Continuation, Stack, TwoColumns
from reports.render.pdf.fonts import BOLD, DISPLAY, SANS, draw_line, paragraph, style, text_width
from reports.render.pdf.tables import SIZE, break_text
from reports.render.shapes import ACCENT, MUTED, RULE, TINT, WHITE

GAP = 11.0  # This is the least space between two matches.
_CREST, _SCORE = 19.0, 42.0
_ENTRY_SIZE, _ENTRY_LEADING = 7.4, 8.8
_LOOK_AHEAD = 9  # A column is filled from this many of the next matches.
_SMALL_HOLE = 45.0  # So much spare height goes unnoticed between the matches.


class ScoreBand(ColumnDrawing):
    def __init__(self, report: MatchReport, crests: Mapping[str, Crest]) -> None:
        super().__init__(26, after=2)
        self.report, self._crests = report, (crests.get(report.home), crests.get(report.away))
        self._middle = max(_SCORE, text_width(report.score_note, SANS, 6.5) + 8)
        self._margin = 4 + (_CREST + 2) * any(self._crests)

    def wrap(self, width: float, height: float) -> tuple[float, float]:
        report, side = self.report, (width - self._middle) / 2 - 4 - self._margin
        words = f"{report.home} {report.away}".replace("-", "- ").split()
        widest = max((text_width(word, DISPLAY, 1) for word in words), default=0) or 1
        size = max(7.0, min(12.0 if side > 150 else 10.0, int(2 * side / widest) / 2))
        self._names = (
            paragraph(report.home, style(DISPLAY, size, align="right")),
            paragraph(report.away, style(DISPLAY, size)),
        )
        self.height = max(26, *(name.wrap(side, height)[1] + 3 for name in self._names))
        return super().wrap(width, height)

    def draw(self) -> None:
        report, centre, middle = self.report, self.width / 2, self.height / 2
        self.fill(TINT, 0, 0, self.width, self.height)
        self.fill(ACCENT, centre - self._middle / 2, 0, self._middle, self.height)
        home, away = self._names
        home.drawOn(self.canv, self._margin, middle - home.height / 2 + 1)
        y = middle - (1.5 if report.score_note else 5)
        draw_line(self.canv, report.score, centre, y, DISPLAY, 15, WHITE, 0.5, self._middle - 4)
        draw_line(self.canv, report.score_note, centre, middle - 9.5, SANS, 6.5, WHITE, 0.5)
        away.drawOn(self.canv, centre + self._middle / 2 + 4, middle - away.height / 2 + 1)
        for crest, x in zip(self._crests, (3, self.width - 3 - _CREST), strict=True):
            if crest:
                draw_crest(self.canv, crest, x, middle - _CREST / 2, _CREST)


class SideEntries(ColumnDrawing):
    """A label in the middle, with the home side's entries on its left and the visitors' on its right."""

    def __init__(self, label: str, home: Sequence[str], away: Sequence[str]) -> None:
        super().__init__(0)
        self._label, self._sides = label, (home, away)

    def wrap(self, width: float, height: float) -> tuple[float, float]:
        self._room = (width - _SCORE) / 2 - 4
        # An entry that is a little too wide is narrowed instead of broken.
        room = self._room * 1.2 * SIZE / _ENTRY_SIZE
        self._lines = [
            [line for entry in side for line in break_text(entry, SANS, room)] for side in self._sides
        ]
        self.height = max(1, *map(len, self._lines)) * _ENTRY_LEADING + 2
        return super().wrap(width, height)

    def draw(self) -> None:
        canvas, centre, top = self.canv, self.width / 2, self.height - 7.6
        self.fill(RULE, 0, 0, self.width, 0.25)
        draw_line(canvas, self._label, centre, top, BOLD, 6.5, MUTED, 0.5, _SCORE)
        for lines, x, anchor in zip(self._lines, (self._room, self.width - self._room), (1, 0), strict=True):
            for depth, line in enumerate(lines):
                draw_line(
                    canvas,
                    line,
                    x,
                    top - depth * _ENTRY_LEADING,
                    SANS,
                    _ENTRY_SIZE,
                    anchor=anchor,
                    room=self._room,
                )


class MatchCard:
    """A match in its two forms: in one column, or across the page with its story in two columns below it."""

    def __init__(
        self, make: Callable[[], tuple[list[Flowable], list[Flowable]]], width: float, limit: float
    ) -> None:
        """`make` returns new flowables for the block and for the story."""
        self._make, self._width = make, width
        block, story = make()
        self.narrow = Stack([*block, *story], limit, after=GAP)
        self.height = self.narrow.wrap((width - GUTTER) / 2, 0)[1] + GAP

    @cached_property
    def wide(self) -> Stack:
        block, story = self._make()
        columns = TwoColumns(story)
        columns.spaceBefore = 5
        wide = Stack([*block, *[columns] * bool(story)], self.narrow.limit, after=GAP)
        wide.wrap(self._width, 0)
        return wide


def _height(cards: Sequence[MatchCard]) -> float:
    return sum(card.height for card in cards)


def _fullest(cards: Sequence[MatchCard], room: float) -> list[MatchCard]:
    """The matches that fill a column best. Among choices that are about as good, the earliest matches win."""
    choices: list[tuple[float, list[MatchCard]]] = [(0, [])]
    for card in cards[:_LOOK_AHEAD]:
        choices += [
            (height + card.height, [*some, card]) for height, some in choices if height + card.height <= room
        ]
    most = max(height for height, _some in choices)
    best = next(some for height, some in choices if height >= most - 8)
    for card in cards[_LOOK_AHEAD:]:
        if _height(best) + card.height <= room:
            best.append(card)
    return best


def _without(cards: Sequence[MatchCard], taken: Sequence[MatchCard | None]) -> list[MatchCard]:
    return [card for card in cards if card not in taken]


class _Arrangement:
    """The matches that go into a given height: two columns, and perhaps one match across the page below them."""

    def __init__(self, cards: Sequence[MatchCard], height: float, wide: MatchCard | None = None) -> None:
        self.wide, narrow = wide, _without(cards, [wide])
        below = wide.wide.height + GAP if wide else 0
        room = height + GAP - below
        first = _fullest(narrow, _height(narrow) / 2)
        second = _without(narrow, first)
        if _height(second) > room:
            first = _fullest(narrow, room)
            second = _fullest(_without(narrow, first), room)
        self.columns = sorted(
            (first, second), key=lambda column: cards.index(column[0]) if column else len(cards)
        )
        self.rest = _without(narrow, first + second)
        self.fits = room >= 0 and len(self.rest) < len(cards)
        # Unless these are the last matches, the space below the columns is empty too.
        level = room if self.rest else max(map(_height, self.columns))
        self.hole = 2 * level - _height(first + second)
        self._level = level - GAP

    def flowables(self) -> list[Flowable]:
        stacks = [Stack([card.narrow for card in column]) for column in self.columns]
        parts: list[Flowable] = []
        if stacks[0].parts:
            parts.append(TwoColumns([], (stacks[0], stacks[1]), spread=self._level))
        return [*parts, *([self.wide.wide] if self.wide else ())]


class MatchColumns(Flowable):
    """Matches that are each short enough for a column. Their order gives way where that fills a hole."""

    def __init__(self, cards: Sequence[MatchCard], continued: Continuation) -> None:
        super().__init__()
        self._cards, self._continued = list(cards), continued
        self.spaceAfter = GAP

    def _arranged(self, height: float) -> _Arrangement:
        plain = _Arrangement(self._cards, height)
        if plain.fits and plain.hole <= 2 * _SMALL_HOLE and all(plain.columns):
            return plain
        others = [_Arrangement(self._cards, height, card) for card in self._cards[-_LOOK_AHEAD:][::-1]]
        return min([plain, *others], key=lambda each: (not each.fits, bool(each.rest), each.hole // 20))

    @cached_property
    def _whole(self) -> Stack:
        whole = self._arranged(_height(self._cards) * 2)
        if len(self._cards) == 2 and whole.hole > 1.5 * _SMALL_HOLE:
            return Stack([card.wide for card in self._cards])
        return Stack(whole.flowables())

    def wrap(self, width: float, height: float) -> tuple[float, float]:
        self.width, self.height = self._whole.wrap(width, height)
        return self.width, self.height

    def split(self, width: float, height: float) -> list[Flowable]:
        page = self._arranged(height - 1)
        if not page.fits:
            return []
        rest = [self._continued(MatchColumns(page.rest, self._continued))] if page.rest else []
        return [Stack(page.flowables(), after=GAP, least=height - 1 if rest else 0), *rest]

    def draw(self) -> None:
        self._whole.drawOn(self.canv, 0, 0)
