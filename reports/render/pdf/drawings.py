"""The parts of a page that are drawn directly: the page head, titles, diagrams and contents."""

from collections.abc import Callable

from reportlab.platypus import Flowable, Paragraph

from model.clubs.crest_design import Crest, brightness
from reports.document import Audience, Callout, Document, Portrait
from reports.render.pdf.crests import draw_crest, draw_picture
from reports.render.pdf.fonts import BOLD, DISPLAY, SANS, draw_line, paragraph, pdf_colour, style, text_width
from reports.render.plain import one_line
from reports.render.shapes import ACCENT, INK, MUTED, RULE, TINT, WHITE, Box, Diagram, Stroke

_SMALLEST_DRAWING = 0.75
_LARGE_HOLE = 260.0
_MOST_STRETCH = 170.0


class ColumnDrawing(Flowable):
    """A drawing that is as wide as the column that it stands in."""

    def __init__(self, height: float, before: float = 0, after: float = 0) -> None:
        super().__init__()
        self.height, self.spaceBefore, self.spaceAfter = height, before, after

    def wrap(self, width: float, height: float) -> tuple[float, float]:
        self.width = width
        return width, self.height

    def fill(self, colour: str, x: float, y: float, width: float, height: float) -> None:
        self.canv.setFillColor(pdf_colour(colour))
        self.canv.rect(x, y, width, height, stroke=0, fill=1)

    def fill_in_colours(self, crest: Crest, y: float, height: float) -> None:
        """Draw a stripe in a club's colours. It is mostly the darker one, since the other may be white."""
        dark, light = sorted((crest.main, crest.second), key=brightness)
        self.fill(dark, 0, y, self.width, height)
        self.fill(light, 0, y + height / 3, self.width, height / 3)


class Masthead(ColumnDrawing):
    def __init__(self, document: Document) -> None:
        self.document, self.size = document, 46 if document.audience is Audience.PUBLIC else 28
        super().__init__(self.size + 34, after=10)

    def draw(self) -> None:
        canvas, document, width = self.canv, self.document, self.width
        ball, crest = self.size * 0.42, document.own_crest
        room = width - (2.6 * self.size if document.logo else 3 * ball) - 12
        draw_line(canvas, document.kicker.upper(), 0, self.height - 8, BOLD, 8, MUTED, room=room)
        y = 18 + self.size * 0.27 + 3 * bool(crest)
        draw_line(canvas, document.title, -1, y, DISPLAY, self.size, INK if crest else ACCENT, room=room)
        if crest:
            draw_crest(canvas, crest, width - 40, 24, 40)
            self.fill_in_colours(crest, 18, 3.6)
        elif document.logo:
            draw_picture(canvas, document.logo, room + 12, 21, width - room - 12, self.height - 21, "e")
        else:
            self._draw_pitch(width - 3 * ball, 24, 3 * ball, 2 * ball)
        self.fill(ACCENT, 0, 0, width, 17)
        draw_line(canvas, document.issue, 6, 5.2, BOLD, 9.5, WHITE, room=width * 0.45)
        draw_line(canvas, document.audience_label(), width - 6, 5.5, SANS, 8.5, WHITE, 1, width * 0.5)

    def _draw_pitch(self, x: float, y: float, width: float, height: float) -> None:
        canvas = self.canv
        canvas.setStrokeColor(pdf_colour(ACCENT))
        canvas.setLineWidth(1)
        canvas.rect(x, y, width - 0.5, height)
        canvas.line(x + width / 2, y, x + width / 2, y + height)
        canvas.circle(x + width / 2, y + height / 2, height / 6)
        for left in (x, x + width * 0.85 - 0.5):
            canvas.rect(left, y + height / 4, width * 0.15, height / 2)


class PdfTitle(ColumnDrawing):
    """A section's title (level 0), a heading (1), or a table's (2)."""

    _LOOKS = ((21.0, ACCENT, 2.0, 18, 8), (12.5, INK, 0.6, 11, 6), (10.5, INK, 0.0, 0, 1))

    def __init__(self, text: str, level: int, key: str = "", seen: dict[str, int] | None = None) -> None:
        self.size, self.colour, self.rule, before, after = self._LOOKS[level]
        super().__init__(self.size + 3 + self.rule, before, after)
        self.text, self.level, self.key, self.seen = text, level, key, seen
        self.keepWithNext = True

    def draw(self) -> None:
        y = self.rule + self.size * 0.3
        draw_line(self.canv, self.text, 0, y, DISPLAY, self.size, self.colour, room=self.width)
        if self.rule:
            self.fill(self.colour, 0, 0, self.width, self.rule)
        if self.seen is not None:
            self.canv.bookmarkHorizontal(self.key, 0, self.height + 10)
            level = self.level if any(key.startswith("section") for key in self.seen) else 0
            self.canv.addOutlineEntry(one_line(self.text) or "–", self.key, level)
            self.seen[self.key] = self.canv.getPageNumber()


class PortraitHead(ColumnDrawing):
    """A club's crest and name, underlined in its colours."""

    def __init__(self, portrait: Portrait, crest: Crest | None) -> None:
        super().__init__(39, after=4)
        self._portrait, self._crest = portrait, crest

    def draw(self) -> None:
        canvas, crest, left = self.canv, self._crest, 40 if self._crest else 6
        self.fill(TINT, 0, 0, self.width, self.height)
        draw_line(canvas, self._portrait.club, left, 22, DISPLAY, 13.5, room=self.width - left - 4)
        draw_line(canvas, self._portrait.subtitle, left, 11, SANS, 7.5, MUTED, room=self.width - left - 4)
        if crest:
            draw_crest(canvas, crest, 5, 7, 29)
            self.fill_in_colours(crest, 0, 3.5)


class NoticeBox(ColumnDrawing):
    def __init__(self, notice: Callout) -> None:
        super().__init__(0, before=4, after=9)
        self.keepWithNext = True
        self._label, self._text = notice.label, paragraph(notice.text, style(DISPLAY, 12))

    def wrap(self, width: float, height: float) -> tuple[float, float]:
        self.height = self._text.wrap(width - 20, height)[1] + 22
        return super().wrap(width, height)

    def draw(self) -> None:
        self.fill(TINT, 0, 0, self.width, self.height)
        self.fill(ACCENT, 0, 0, 4, self.height)
        draw_line(
            self.canv, self._label.upper(), 12, self.height - 12, BOLD, 7.5, ACCENT, room=self.width - 20
        )
        self._text.drawOn(self.canv, 12, 7)


class ContentsLine(ColumnDrawing):
    """A line of the contents. Its page number is filled in at the end, so one layout pass is enough."""

    def __init__(self, title: str, key: str) -> None:
        super().__init__(11.5)
        self.title, self.key = title, key

    def draw(self) -> None:
        canvas = self.canv
        draw_line(canvas, self.title, 0, 3, SANS, 8.5, room=self.width - 25)
        self.fill(RULE, 0, 0, self.width, 0.3)
        canvas.linkRect("", self.key, (0, 0, self.width, self.height), relative=1, thickness=0)
        canvas.translate(self.width, 3)
        canvas.doForm(self.key)


class FormLine(ColumnDrawing):
    """A line of an order form: a comment in grey, or an entry with a line to write on."""

    def __init__(self, text: str) -> None:
        comment = text.startswith("#")
        self._text, self._ruled = text, ":" in text and not comment
        self._look = (SANS, 7.5, MUTED) if comment else (SANS if self._ruled else BOLD, 9.0, INK)
        self._wrapped: Paragraph | None = None
        super().__init__(14 if self._ruled else 10 if comment else 12 if text else 5)

    def wrap(self, width: float, height: float) -> tuple[float, float]:
        if text_width(self._text, *self._look[:2]) > width:
            self._wrapped = paragraph(self._text, style(*self._look))
            self.height = self._wrapped.wrap(width, height)[1] + 2.5
        return super().wrap(width, height)

    def draw(self) -> None:
        if self._wrapped:
            self._wrapped.drawOn(self.canv, 0, 0.5)
        else:
            draw_line(self.canv, self._text, 0, 3, *self._look)
        if self._ruled:
            self.fill(RULE, 0, 0, self.width, 0.3)


class Drawing(ColumnDrawing):
    def __init__(
        self,
        make: Callable[[float, float], Diagram],
        scale: float = 1,
        extra: float = 0,
        instead: Flowable | None = None,
    ) -> None:
        """`instead` says the same in less room. It is used where moving the drawing would leave a large hole."""
        super().__init__(0, after=8)
        self._make, self._scale = make, scale
        self._extra, self._instead = extra, instead

    def stretch(self, extra: float) -> None:
        self._extra += min(extra, _MOST_STRETCH) / self._scale * (self._extra >= 0)

    def wrap(self, width: float, height: float) -> tuple[float, float]:
        self._figure = self._make(width / self._scale, self._extra)
        self.height = self._figure.height * self._scale
        return super().wrap(width, height)

    def split(self, width: float, height: float) -> list[Flowable]:
        """Shrink a drawing that nearly fits, so that it does not leave most of a page empty."""
        extra = height - 1 - self.wrap(width, height)[1]
        scale = min(1, (height - 0.9) / self._make(width, extra).height)
        if scale >= _SMALLEST_DRAWING:
            return [Drawing(self._make, scale, extra)]
        return [self._instead] if self._instead and height > _LARGE_HOLE else []

    def draw(self) -> None:
        canvas, top = self.canv, self._figure.height
        canvas.scale(self._scale, self._scale)
        canvas.setLineJoin(1)
        for shape in self._figure.shapes:
            if isinstance(shape, Stroke):
                canvas.setStrokeColor(pdf_colour(shape.colour))
                canvas.setLineWidth(shape.width)
                canvas.setDash(list(shape.dash))
                path = canvas.beginPath()
                for index, (x, y) in enumerate(shape.points):
                    (path.lineTo if index else path.moveTo)(x, top - y)
                canvas.drawPath(path)
                canvas.setDash([])
                canvas.setLineWidth(0.6)
            elif isinstance(shape, Box):
                canvas.setFillColor(pdf_colour(shape.fill))
                canvas.setStrokeColor(pdf_colour(shape.outline or shape.fill))
                canvas.setLineWidth(0.6)
                frame = shape.x, top - shape.y - shape.height, shape.width, shape.height
                canvas.roundRect(*frame, shape.radius, stroke=bool(shape.outline), fill=1)
            else:
                anchor = ("start", "middle", "end").index(shape.anchor) / 2
                font, y = BOLD if shape.bold else SANS, top - shape.y
                draw_line(canvas, shape.text, shape.x, y, font, shape.size, shape.colour, anchor, shape.room)
