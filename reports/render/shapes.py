"""Lays out the chart of places and the cup bracket as simple shapes, which PDF and SVG both draw.

Lengths are in points, and y runs downwards. Both diagrams can be read without colour.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil
from typing import Literal

from reports.document import Bracket, BracketStage, BracketTie, PlacesChart

INK, ACCENT, MUTED, RULE, TINT, WHITE = "#1b1f1d", "#14573a", "#5b635f", "#c3c9c5", "#eef2ee", "#ffffff"
_COLOURS = (ACCENT, "#b3401e", "#1f4f8f", "#8a6a00", "#6b3585", "#0f7480", "#444444")
_DASHES: tuple[tuple[float, ...], ...] = ((), (4, 2), (1.2, 1.8))
BRACKET_TIES = 16  # This many ties fit under each other on a page.
BRACKET_STAGES = 5
_TIE_PITCH = 33.0
_DOT_SPACING = 26.0  # Dots that are closer than this would hide the lines.


@dataclass(frozen=True, slots=True)
class Stroke:
    points: tuple[tuple[float, float], ...]
    colour: str = RULE
    width: float = 0.6
    dash: tuple[float, ...] = ()


@dataclass(frozen=True, slots=True)
class Box:
    x: float
    y: float
    width: float
    height: float
    fill: str
    outline: str = ""
    radius: float = 0


@dataclass(frozen=True, slots=True)
class Label:
    x: float
    y: float  # This is the position of the baseline.
    text: str
    size: float = 7
    anchor: Literal["start", "middle", "end"] = "start"
    bold: bool = False
    colour: str = INK
    room: float = 0  # The text is squeezed to fit this width, unless it is 0.


Shape = Stroke | Box | Label


@dataclass(frozen=True, slots=True)
class Diagram:
    width: float
    height: float
    shapes: tuple[Shape, ...]


def places_figure(chart: PlacesChart, width: float, extra_height: float = 0) -> Diagram:
    """Draw a line for each club.

    Its dots show the club's present place, which identifies it without colour.
    """
    count = len(chart.clubs)
    left, names, top, pitch = 24.0, 135.0, 16.0, min(11.5, 540 / count)
    pitch += max(-pitch / 5, min(14, extra_height / count))
    step = (width - left - names) / max(1, len(chart.matchdays) - 1)
    radius, every = min(4.6, pitch / 2.4), ceil(_DOT_SPACING / step)
    xs = [left + index * step for index in range(len(chart.matchdays))]
    top += max(0, pitch - 11.5) / 2
    under: list[Shape] = [
        Label(x, 8, str(day), 6.5, "middle", colour=MUTED)
        for index, (x, day) in enumerate(zip(xs, chart.matchdays, strict=True))
        if step >= 11 or index % 5 == 0
    ]
    for place in range(count):
        y = top + place * pitch
        if place % 2 == 0:
            under.append(Box(0, y - pitch / 2 + 2, width, pitch, TINT))
        under.append(Label(14, y + 4.4, f"{place + 1}.", 6.5, "end", colour=MUTED))
    lines: list[Shape] = []
    dots: list[Shape] = []
    for index, (club, places) in reversed(list(enumerate(chart.clubs))):
        colour, leader = _COLOURS[index % len(_COLOURS)], index == 0
        points = tuple((x, top + 2 + (place - 1) * pitch) for x, place in zip(xs, places, strict=True))
        lines.append(Stroke(points, colour, 1.8 if leader else 0.9, _DASHES[index % len(_DASHES)]))
        for x, y in points[::-every]:
            fill, ink = (colour, WHITE) if leader else (WHITE, colour)
            dots.append(Box(x - radius, y - radius, 2 * radius, 2 * radius, fill, colour, radius))
            dots.append(Label(x, y + radius * 0.42, str(places[-1]), radius * 1.2, "middle", True, ink))
        # Clubs that share a rank share a dot, and their names stand under each other.
        x, y = xs[-1], top + 2 + index * pitch
        if y != points[-1][1]:
            lines.append(Stroke((points[-1], (x, y), (x + 7, y)), MUTED, 0.4))
        dots.append(Label(x + 9, y + 2.6, club, 7.5, bold=leader, room=names - 11))
    return Diagram(width, 16 + count * pitch, (*under, *lines, *dots))


def bracket_parts(bracket: Bracket) -> tuple[tuple[BracketStage, ...], tuple[BracketStage, ...]]:
    """Split the stages into the early ones, which are too large to draw and are listed, and the others."""
    stages = bracket.stages
    first = max(0, len(stages) - BRACKET_STAGES)
    while first < len(stages) and len(stages[first].ties) > BRACKET_TIES:
        first += 1
    return stages[:first], stages[first:]


def bracket_figure(stages: tuple[BracketStage, ...], width: float, extra_height: float = 0) -> Diagram:
    """Draw the bracket, with each tie beside the two ties whose winners meet in it.

    Each stage is paired by lot, so the order is worked out backwards from the last stage.
    """
    columns = _in_tree_order(stages)
    gap, top = 14.0, 16.0
    box = min(160.0, (width + gap) / len(stages) - gap)
    stride = min(box + 40, (width - box) / max(1, len(stages) - 1))
    height = max(map(len, columns)) * _TIE_PITCH
    height += max(0, min(extra_height, height / 2))
    shapes: list[Shape] = []
    came_from: dict[str, float] = {}
    for index, (stage, ties) in enumerate(zip(stages, columns, strict=True)):
        x = index * stride
        shapes.append(Label(x, 9, stage.name, 8, bold=True, colour=ACCENT, room=box))
        middles = [
            top + y for y in _middles(ties, columns[index + 1] if columns[index + 1 :] else [], height)
        ]
        for tie, y in zip(ties, middles, strict=True):
            for start in (came_from[club] for club in (tie.home, tie.away) if club in came_from):
                edge, bend = x - stride + box, x - (stride - box) / 2
                shapes.append(Stroke(((edge, start), (bend, start), (bend, y), (x, y)), MUTED))
            shapes.extend(_tie_shapes(tie, x, y, box))
        came_from = {tie.winner: y for tie, y in zip(ties, middles, strict=True) if tie.winner}
    return Diagram(width, top + height, tuple(shapes))


def _middles(ties: list[BracketTie], next_ties: list[BracketTie], height: float) -> list[float]:
    """The vertical middle of each tie.

    Ties are spread evenly. If byes have left a stage with few ties, each stands as near as possible to its
    winner's next tie.
    """
    even = [(row + 0.5) * height / len(ties) - 3 for row in range(len(ties))]
    if len(ties) >= 2 * len(next_ties):
        return even
    beside = {
        club: y
        for tie, y in zip(next_ties, _middles(next_ties, [], height), strict=True)
        for club in (tie.home, tie.away)
        if club
    }
    middles: list[float] = []
    for row, (tie, y) in enumerate(zip(ties, even, strict=True)):
        lowest = height - (len(ties) - row - 0.5) * _TIE_PITCH - 3
        middles.append(
            min(lowest, max(beside.get(tie.winner, y), middles[-1] + _TIE_PITCH if middles else 0))
        )
    return middles


def _in_tree_order(stages: tuple[BracketStage, ...]) -> list[list[BracketTie]]:
    columns = [list(stage.ties) for stage in stages]
    for index in range(len(columns) - 2, -1, -1):
        clubs = [club for tie in columns[index + 1] for club in (tie.home, tie.away)]
        order = {club: place for place, club in enumerate(clubs) if club}
        columns[index].sort(key=lambda tie: order.get(tie.winner, len(clubs)))
    return columns


def _tie_shapes(tie: BracketTie, x: float, middle: float, width: float) -> Iterator[Shape]:
    yield Box(
        x, middle - 11.5, width, 30 if tie.home and tie.note else 23, TINT if tie.home else WHITE, RULE, 2
    )
    if not tie.home:
        yield Label(x + width / 2, middle + 2.3, tie.note, 6.5, "middle", colour=MUTED, room=width - 6)
        return
    for club, score, y in (
        (tie.home, tie.home_score, middle - 2.7),
        (tie.away, tie.away_score, middle + 7.5),
    ):
        won = bool(club) and club == tie.winner
        colour = MUTED if tie.winner and not won else INK
        yield Label(x + 3, y, club, 7, bold=won, colour=colour, room=width - (14 if score else 6))
        yield Label(x + width - 3, y, score, 7, "end", won, colour)
    yield Label(x + width - 3, middle + 16, tie.note, 6, "end", colour=MUTED, room=width - 6)
