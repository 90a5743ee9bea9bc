"""The extra information that the viewer can draw on the pitch."""

from enum import StrEnum

from resources.i18n import N_


class Overlay(StrEnum):
    NUMBERS = "numbers"
    NAMES = "names"
    RADII = "radii"
    SAFE = "safe"
    TRAIL = "trail"
    PATH = "path"
    RUNS = "runs"
    SPACE = "space"


# Each one's title and key.
OVERLAYS = {
    Overlay.NUMBERS: (N_("Shirt numbers"), "1"),
    Overlay.NAMES: (N_("Players' names"), "2"),
    Overlay.RADII: (N_("Action radii"), "3"),
    Overlay.SAFE: (N_("Distance at restarts (r_safe)"), "4"),
    Overlay.TRAIL: (N_("The ball's trail"), "5"),
    Overlay.PATH: (N_("The ball's path ahead"), "6"),
    Overlay.RUNS: (N_("The players' runs"), "7"),
    Overlay.SPACE: (N_("Who is nearest where"), "8"),
}
SHOWN_AT_FIRST = frozenset({Overlay.NUMBERS, Overlay.NAMES, Overlay.SAFE, Overlay.TRAIL})
