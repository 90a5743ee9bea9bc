"""The light and the dark theme. A widget that paints itself calls `colours()` each time it paints."""

from dataclasses import asdict, dataclass
from enum import StrEnum
from string import Template
from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from resources import resource_path

Tone = Literal["text", "muted", "disabled", "accent", "good", "warning", "danger", "info"]


class ThemeChoice(StrEnum):
    """What the GM can choose in the View menu. The values are stored in his settings."""

    SYSTEM = "system"
    LIGHT = "light"
    DARK = "dark"


@dataclass(frozen=True, slots=True)
class Colours:
    window: str
    surface: str  # The background of cards, tables and fields.
    raised: str  # The background of hovered things, chips and the track of a bar.
    border: str
    strong_border: str
    text: str
    muted: str
    disabled: str
    accent: str  # The accent colour for text and lines.
    accent_fill: str  # The accent colour as a background for white text.
    accent_hover: str
    selection: str
    good: str
    warning: str
    danger: str
    info: str
    home: str  # `home` and `away` are the colours of the two sides in charts.
    away: str
    sidebar: str
    pitch: str
    pitch_stripe: str
    yellow_card: str = "#f2c230"
    red_card: str = "#d93a35"

    def tone(self, tone: Tone) -> QColor:
        return QColor(getattr(self, tone))

    def wash(self, tone: Tone) -> QColor:
        """Return a faint, opaque background on which text of that tone is readable."""
        return mix(QColor(self.surface), self.tone(tone), 0.13)


LIGHT = Colours(
    window="#f3f5f3",
    surface="#ffffff",
    raised="#eaeeeb",
    border="#dfe5e1",
    strong_border="#c0cac4",
    text="#18231e",
    muted="#5c6b64",
    disabled="#98a39d",
    accent="#146c43",
    accent_fill="#1b7f4f",
    accent_hover="#166b42",
    selection="#dcefe4",
    good="#17733f",
    warning="#8f5a00",
    danger="#b92d28",
    info="#2262b0",
    home="#1b7f4f",
    away="#3a6fc4",
    sidebar="#11271e",
    pitch="#2f7d4f",
    pitch_stripe="#348555",
)
DARK = Colours(
    window="#141917",
    surface="#1d2421",
    raised="#2a332f",
    border="#2d3733",
    strong_border="#46534d",
    text="#e5ebe8",
    muted="#9aa9a1",
    disabled="#65726b",
    accent="#62d09a",
    accent_fill="#21804f",
    accent_hover="#28945d",
    selection="#224233",
    good="#62d08c",
    warning="#e8b554",
    danger="#f4877f",
    info="#82b4f5",
    home="#46b981",
    away="#6f9fea",
    sidebar="#0c1410",
    pitch="#1d4a32",
    pitch_stripe="#205137",
)


def mix(base: QColor, other: QColor, share: float) -> QColor:
    return QColor.fromRgbF(
        base.redF() + (other.redF() - base.redF()) * share,
        base.greenF() + (other.greenF() - base.greenF()) * share,
        base.blueF() + (other.blueF() - base.blueF()) * share,
    )


def colours() -> Colours:
    return DARK if QGuiApplication.palette().window().color().lightness() < 128 else LIGHT


def apply_theme(name: str) -> None:
    """Apply a `ThemeChoice` to the whole application. An unknown name follows the system."""
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    system_is_dark = app.styleHints().colorScheme() == Qt.ColorScheme.Dark
    chosen = DARK if name == ThemeChoice.DARK or (name != ThemeChoice.LIGHT and system_is_dark) else LIGHT
    sheet = _style_sheet(chosen)
    if sheet == app.styleSheet():
        return
    if not app.styleSheet():
        app.setStyle("Fusion")
    app.setPalette(_palette(chosen))
    app.setStyleSheet(sheet)


def _style_sheet(chosen: Colours) -> str:
    tones: tuple[Tone, ...] = ("muted", "accent", "good", "warning", "danger", "info")
    points = QApplication.font().pointSizeF()
    sizes = {"small": 0.92, "heading": 1.17, "title": 1.75, "figure": 2.3}
    return Template(resource_path("window.qss").read_text(encoding="utf-8")).substitute(
        asdict(chosen),
        icons=resource_path("icons").as_posix(),
        **{f"{tone}_wash": chosen.wash(tone).name() for tone in tones},
        **{size: f"{points * factor:.1f}pt" for size, factor in sizes.items()},
    )


def _palette(chosen: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(chosen.raised), QColor(chosen.window))
    for roles, colour in (
        ((role.Base, role.Button, role.ToolTipBase), chosen.surface),
        ((role.AlternateBase,), chosen.window),
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText), chosen.text),
        ((role.PlaceholderText,), chosen.muted),
        ((role.Highlight, role.Accent), chosen.accent_fill),
        ((role.HighlightedText,), "#ffffff"),
        ((role.Link, role.LinkVisited), chosen.accent),
        ((role.Mid,), chosen.strong_border),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(chosen.disabled))
    return palette
