"""What can be laid over the pitch."""

from enum import StrEnum

from resources.i18n import later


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
    Overlay.NUMBERS: (later("Shirt numbers"), "1"),
    Overlay.NAMES: (later("Players' names"), "2"),
    Overlay.RADII: (later("Action radii"), "3"),
    Overlay.SAFE: (later("Distance at restarts (r_safe)"), "4"),
    Overlay.TRAIL: (later("The ball's trail"), "5"),
    Overlay.PATH: (later("The ball's path ahead"), "6"),
    Overlay.RUNS: (later("The players' runs"), "7"),
    Overlay.SPACE: (later("Who is nearest where"), "8"),
}
SHOWN_AT_FIRST = frozenset({Overlay.NUMBERS, Overlay.NAMES, Overlay.SAFE, Overlay.TRAIL})
