"""The dialogs by which the GM deducts points and settles a shared rank."""

from PySide6.QtWidgets import QComboBox, QSpinBox

from gui.base.context import Context
from gui.shared.dialogs.corrections import add_note_field
from gui.widgets.dialogs import FormDialog
from model.competitions.standings import SharedRank, deciding_shared_ranks, league_tables
from model.errors import Refusal
from model.matches.awards import deduct_points, settle_shared_rank
from resources.i18n import _


def deduction_dialog(context: Context) -> None:
    lines = [line for table in league_tables(context.league) for line in table.lines]
    club, points = QComboBox(), QSpinBox(minimum=-99, maximum=99)
    club.currentIndexChanged.connect(lambda index: points.setValue(lines[index].deducted))
    for line in lines:
        club.addItem(line.club.name, line.club.id)
    dialog = FormDialog(
        context.window,
        _("Deduct points"),
        _("Deduct points"),
        _("This is the club's whole deduction for the season; 0 lifts it."),
        submit=lambda: deduct_points(context.league, club.currentData(), points.value(), note.text()),
    )
    dialog.add_field(_("Club"), club)
    dialog.add_field(_("Points"), points)
    note = add_note_field(dialog)
    club.setFocus()
    dialog.ask()


def shared_ranks_dialog(context: Context) -> None:
    for tie in deciding_shared_ranks(context.league):
        if not _settle_one(context, tie):
            return


def _settle_one(context: Context, tie: SharedRank) -> bool:
    places = [QComboBox() for _club in tie.clubs]

    def submit() -> None:
        order = [place.currentData() for place in places]
        if len(set(order)) < len(order):
            raise Refusal(_("Name each club once."))
        settle_shared_rank(context.league, order, note.text())

    text = _("Nothing parts these clubs in {division}. They stand as the lot has it.", division=tie.division)
    dialog = FormDialog(context.window, _("Settle shared rank"), _("Settle shared rank"), text, submit=submit)
    for index, place in enumerate(places):
        for club in tie.clubs:
            place.addItem(club.name, club.id)
        place.setCurrentIndex(index)
        dialog.add_field(_("Rank {n}", n=tie.rank + index), place)
    note = add_note_field(dialog)
    return dialog.ask()
