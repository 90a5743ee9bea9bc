"""The context menu for one player, on the pitch or in the squad table."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QWidget

from engine.match.levels import effective_level, may_play
from engine.match.setup import Lineup
from engine.players import Row
from gui.base.context import Context
from gui.shared.lineup_editor import edits
from gui.shared.lineup_editor.edited_lineup import EditedLineup
from model.matches.text import row_name
from resources.i18n import _


def player_menu(
    parent: QWidget,
    context: Context,
    edited_lineup: EditedLineup,
    player_id: int,
    apply: Callable[[Lineup], None],
) -> QMenu:
    menu = QMenu(parent)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    lineup, player, now = (
        edited_lineup.lineup,
        edited_lineup.squad.get(player_id),
        edited_lineup.row_of(player_id),
    )

    def offer(text: str, result: Lineup, checked: bool = False) -> None:
        action = menu.addAction(text, lambda: apply(result))
        action.setCheckable(checked)
        action.setChecked(checked)

    if player is not None:
        for row in (row for row in Row if may_play(player, row)):
            text = _(
                "{row}, counts {level}",
                row=row_name(row),
                level=effective_level(player, row, edited_lineup.rules),
            )
            offer(text, edits.with_player(lineup, player_id, row), row == now)
    if now is not None:
        offer(_("To the bench"), edits.without_player(lineup, player_id))
        menu.addSeparator()
        is_captain = lineup.captain == player_id
        offer(_("Captain"), replace(lineup, captain=None if is_captain else player_id), is_captain)
        for place in range(edited_lineup.rules.specialists):
            holds = lineup.specialists[place : place + 1] == (player_id,)
            changed = edits.with_specialist(lineup, edited_lineup.record, place, None if holds else player_id)
            offer(_("Specialist {n}", n=place + 1), changed, holds)
        if edited_lineup.doping:
            offer(_("Doping"), edits.with_doping_toggled(lineup, player_id), player_id in lineup.doped)
    menu.addSeparator()
    menu.addAction(_("Open his page"), lambda: context.go("player", player_id))
    return menu
