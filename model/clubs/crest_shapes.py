"""A crest as filled polygons, which the window, the PDF and SVG all draw in the same way.

The crest fills a square of `SIDE`, and y runs downwards. Later polygons cover earlier ones.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from math import cos, radians, sin

from model.clubs.crest_design import BLACK, WHITE, Crest, brightness

SIDE = 100
Corners = Sequence[tuple[float, float]]
Patch = tuple[str, Corners]  # A colour, and the polygon that it fills.


def _arc(
    x: float, y: float, wide: float, high: float, start: int = 0, end: int = 345, step: int = 15
) -> Corners:
    return [(x + wide * cos(radians(a)), y + high * sin(radians(a))) for a in range(start, end + 1, step)]


def _box(left: float, top: float, right: float, bottom: float) -> Corners:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def _mirrored(right_half: Corners) -> Corners:
    return [*right_half, *((SIDE - x, y) for x, y in reversed(right_half) if x != SIDE / 2)]


# Every outline is convex and runs clockwise, which `_clipped` needs.
_OUTLINES = {
    "shield": _mirrored([(92, 2), *_arc(22, 36, 70, 68, 0, 55, 11), (50, 99)]),
    "round": _arc(50, 50, 48, 48, 0, 350, 10),
    "pointed": _mirrored([(50, 1), (93, 14), *_arc(7, 24, 86, 86, 0, 50, 10), (50, 99)]),
    "cup": [(10, 2), (90, 2), *_arc(50, 59, 40, 40, 0, 180)],
    "oval": _arc(50, 50, 39, 49, 0, 350, 10),
    "banner": _mirrored([(80, 2), (90, 12), (90, 74), (50, 99)]),
    "diamond": _mirrored([(50, 0), (98, 50), (50, 100)]),
}
_PATTERNS: dict[str, list[Corners]] = {
    "halves": [_box(50, 0, 100, 100)],
    "stripes": [_box(x, 0, x + 12, 100) for x in (20, 44, 68)],
    "hoops": [_box(0, y, 100, y + 13) for y in (16, 42, 68)],
    "sash": [[(0, -20), (120, 100), (100, 116), (-20, -4)]],
    "quarters": [_box(50, 0, 100, 48), _box(0, 48, 50, 100)],
    "chevron": [[(0, 8), (50, 50), (100, 8), (100, 36), (50, 78), (0, 36)]],
    "chief": [_box(0, 0, 100, 27)],
    "cross": [_box(41, 0, 59, 100), _box(0, 39, 100, 57)],
    "pale": [_box(34, 0, 66, 100)],
    "plain": [],
}
# The emblems fit into a circle of radius 10 around the origin.
_EMBLEMS: dict[str, list[Corners]] = {
    "star": [[_arc(0, 0, r, r, a, a)[0] for a, r in zip(range(-90, 270, 36), (10, 4.2) * 5, strict=True)]],
    "crown": [
        [(-8, -5), (-4, -1), (0, -8), (4, -1), (8, -5), (6, 3.4), (-6, 3.4)],
        _box(-6, 4.6, 6, 6.6),
    ],
    "tower": [
        [(-6, -7.5), (-3.3, -7.5), (-3.3, -5), (-1.3, -5), (-1.3, -7.5), (1.3, -7.5), (1.3, -5), (3.3, -5),
         (3.3, -7.5), (6, -7.5), (6, -2.5), (4.3, -1.5), (5.2, 7.5), (1.7, 7.5), (1.7, 3.5), (0, 2), (-1.7, 3.5),
         (-1.7, 7.5), (-5.2, 7.5), (-4.3, -1.5), (-6, -2.5)],
    ],
    "lozenge": [[(0, -9.5), (7, 0), (0, 9.5), (-7, 0)]],
    "tree": [
        [(0, -10), (4.5, -3.5), (2.2, -3.5), (6, 1.2), (3.2, 1.2), (7.5, 6), (1.2, 6), (1.2, 9), (-1.2, 9),
         (-1.2, 6), (-7.5, 6), (-3.2, 1.2), (-6, 1.2), (-2.2, -3.5), (-4.5, -3.5)],
    ],
    "bolt": [[(3.5, -9.5), (1.2, -2), (6, -2), (-3.5, 9.5), (-1.2, 2), (-6, 2)]],
}  # fmt: skip


def _placed(corners: Corners, scale: float, x: float, y: float) -> Corners:
    return [(x + a * scale, y + b * scale) for a, b in corners]


def _shrunk(corners: Corners, scale: float) -> Corners:
    return _placed(corners, scale, 50 * (1 - scale), 48 * (1 - scale))


def _clipped(corners: Corners, outline: Corners) -> Corners:
    """The part of a polygon that lies inside the outline, by the method of Sutherland and Hodgman."""
    for (ax, ay), (bx, by) in pairwise([*outline, outline[0]]):
        depths = [(x, y, (bx - ax) * (y - ay) - (by - ay) * (x - ax)) for x, y in corners]
        kept = []
        for (x, y, depth), (next_x, next_y, next_depth) in pairwise(depths + depths[:1]):
            if depth >= 0:
                kept.append((x, y))
            if depth * next_depth < 0:
                share = depth / (depth - next_depth)
                kept.append((x + share * (next_x - x), y + share * (next_y - y)))
        corners = kept
    return corners


def _emblem(crest: Crest, dark: str, light: str) -> Iterator[Patch]:
    """On a plain field the emblem stands by itself, and on a pattern it gets a disc."""
    bare = crest.pattern in ("plain", "chief")
    y, radius = (54, 20) if crest.pattern == "chief" else (48, 24 if bare else 17)
    if not bare:
        yield light, _arc(50, y, 24, 24)
        yield dark, _arc(50, y, 21, 21)
    if crest.emblem == "ball":
        ball = _arc(50, y, radius, radius)
        yield BLACK, _arc(50, y, radius + 1.5, radius + 1.5)
        yield WHITE, ball
        yield BLACK, _arc(50, y, radius * 0.4, radius * 0.4, -90, 198, 72)
        for angle in range(-90, 199, 72):
            centre = _arc(50, y, radius * 1.02, radius * 1.02, angle, angle)[0]
            yield (
                BLACK,
                _clipped(_arc(*centre, radius * 0.38, radius * 0.38, angle + 180, angle + 468, 72), ball),
            )
    for corners in _EMBLEMS.get(crest.emblem, ()):
        yield crest.second if bare else light, _placed(corners, radius / 9.5, 50, y)


@lru_cache(maxsize=512)
def crest_patches(crest: Crest) -> tuple[Patch, ...]:
    outline = _OUTLINES[crest.shape]
    field = _shrunk(outline, 0.84)
    dark, light = sorted((crest.main, crest.second), key=brightness)
    # A dark rim shows the outline on paper, and the light line inside it does so in a dark window.
    patches: list[Patch] = [
        (dark if brightness(dark) < 0.75 else BLACK, outline),
        (light if brightness(light) > 0.45 else WHITE, _shrunk(outline, 0.91)),
        (crest.main, field),
        *((crest.second, _clipped(corners, field)) for corners in _PATTERNS[crest.pattern]),
        *(_emblem(crest, dark, light) if crest.emblem != "none" else ()),
    ]
    return tuple(
        (colour, tuple((round(x, 1), round(y, 1)) for x, y in corners))
        for colour, corners in patches
        if corners
    )
