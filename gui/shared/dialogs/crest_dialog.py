"""The dialog for a club's colours and crest, and the field that chooses a picture."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QColor, QIcon, QPixmap
from PySide6.QtWidgets import QColorDialog, QComboBox, QWidget

from gui.base.context import Context
from gui.widgets.buttons import button
from gui.widgets.crests import CrestLabel
from gui.widgets.dialogs import FormDialog
from gui.widgets.layout import column, row
from model.clubs.crest_design import Crest
from model.clubs.crests import club_crests, founding_crest, set_crest
from model.clubs.pictures import CREST_PIXELS, PICTURE_ENDINGS, read_picture
from model.errors import Refusal
from resources.i18n import N_, _

_SHAPES = {
    "shield": N_("crest|Shield"), "round": N_("crest|Round"), "pointed": N_("crest|Pointed"),
    "cup": N_("crest|Rounded"), "oval": N_("crest|Oval"), "banner": N_("crest|Banner"), "diamond": N_("crest|Diamond"),
}  # fmt: skip
_PATTERNS = {
    "plain": N_("crest|Plain"), "halves": N_("crest|Halves"), "quarters": N_("crest|Quarters"),
    "stripes": N_("crest|Stripes"), "hoops": N_("crest|Hoops"), "sash": N_("crest|Sash"), "cross": N_("crest|Cross"),
    "chevron": N_("crest|Chevron"), "chief": N_("crest|Band at the top"), "pale": N_("crest|Central stripe"),
}  # fmt: skip
_EMBLEMS = {
    "none": N_("crest|None"), "ball": N_("crest|Ball"), "star": N_("crest|Star"), "crown": N_("crest|Crown"),
    "tower": N_("crest|Tower"), "lozenge": N_("crest|Diamond"), "tree": N_("crest|Tree"), "bolt": N_("crest|Lightning"),
}  # fmt: skip


class PictureField(QWidget):
    """Two buttons that choose and remove a picture. A file that is refused is named in the dialog's notice."""

    changed = Signal()

    def __init__(self, context: Context, dialog: FormDialog, pixels: tuple[int, int], picture: bytes) -> None:
        super().__init__()
        self._context, self._notice, self._pixels = context, dialog.notice, pixels
        self.choose_button = button(_("Choose a picture…"), self._choose)
        self.remove_button = button(_("Remove"), lambda: self.set(b""))
        self.setLayout(row(self.choose_button, self.remove_button, None))
        self.set(picture)

    def set(self, picture: bytes) -> None:
        self.picture, shown = picture, QPixmap()
        shown.loadFromData(picture)
        self.choose_button.setIcon(QIcon(shown))
        self.remove_button.setEnabled(bool(picture))
        self.changed.emit()

    def _choose(self) -> None:
        patterns = f"{_('Pictures')} ({' '.join(f'*.{ending}' for ending in PICTURE_ENDINGS)})"
        if path := self._context.ask_open_path(_("Choose a picture…"), patterns):
            try:
                self.set(read_picture(path, self._pixels))
                self._notice.set("")
            except Refusal as refusal:
                self._notice.set(str(refusal), "danger")


def _choices(names: Mapping[str, str]) -> QComboBox:
    box = QComboBox()
    for key, name in names.items():
        box.addItem(_(name), key)
    return box


class CrestDialog(FormDialog):
    def __init__(self, context: Context, club_id: int) -> None:
        super().__init__(context.window, _("Colours and crest"), _("report|Apply"))
        self._league, self._club_id = context.league, club_id
        self._before = club_crests(self._league)[club_id]
        self._colours: list[str] = []
        self.preview = CrestLabel(96)
        self.colour_buttons = [
            button(name, partial(self._choose_colour, index))
            for index, name in enumerate((_("Main colour…"), _("Second colour…")))
        ]
        self.shape, self.pattern, self.emblem = self._boxes = tuple(
            map(_choices, (_SHAPES, _PATTERNS, _EMBLEMS))
        )
        self.picture = PictureField(context, self, CREST_PIXELS, b"")
        self.reset_button = button(
            _("Back to the first crest"), lambda: self._load(founding_crest(self._league, club_id))
        )
        self.body.insertLayout(0, column(row(None, self.preview, None)))
        self.add_field(_("Colours"), row(*self.colour_buttons, None))
        for name, box in zip(
            (_("crest|Shape"), _("crest|Pattern"), _("crest|Emblem")), self._boxes, strict=True
        ):
            self.add_field(name, box)
        self.add_field(_("Own picture"), self.picture)
        self.form.addRow("", row(self.reset_button, None))
        self._load(self._before)
        for signal in (self.picture.changed, *(box.currentIndexChanged for box in self._boxes)):
            signal.connect(self._show)

    def crest(self) -> Crest:
        main, second = self._colours
        shape, pattern, emblem = (box.currentData() for box in self._boxes)
        return Crest(main, second, shape, pattern, emblem, self.picture.picture)

    def _load(self, crest: Crest) -> None:
        self._colours = [crest.main, crest.second]
        for box, key in zip(self._boxes, (crest.shape, crest.pattern, crest.emblem), strict=True):
            box.setCurrentIndex(box.findData(key))
        self.picture.set(crest.picture)
        self._show()

    def _show(self) -> None:
        self.preview.show_crest(self.crest())
        for box in self._boxes:
            box.setEnabled(not self.picture.picture)
        for colour_button, colour in zip(self.colour_buttons, self._colours, strict=True):
            patch = QPixmap(16, 16)
            patch.fill(QColor(colour))
            colour_button.setIcon(QIcon(patch))

    def _choose_colour(self, index: int) -> None:
        if (colour := QColorDialog.getColor(QColor(self._colours[index]), self)).isValid():
            self._colours[index] = colour.name()
            self._show()

    def submit(self) -> None:
        if self.crest() != self._before:
            set_crest(self._league, self._club_id, self.crest())
