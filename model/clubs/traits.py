"""Puts the traits of special players into words (O1)."""

from engine.players import FIELD_ROWS, Player
from model import tables as t
from resources.i18n import _, plural


def appearances_text(row: t.Player) -> str:
    """The appearances that a player has towards new rows, such as `4*M`."""
    counts = zip(FIELD_ROWS, (row.matches_v, row.matches_m, row.matches_s), strict=True)
    return " ".join(f"{count}*{each}" for each, count in counts if count and each not in row.rows)


def trait_remarks(player: Player) -> list[str]:
    """The traits that `Player.data` does not show."""
    remarks = []
    if player.ageing_loss == 0:
        remarks.append(_("loses no level at ageing"))
    elif player.ageing_loss:
        remarks.append(plural("loses {n} level at ageing", "loses {n} levels at ageing", player.ageing_loss))
    if loss := player.appearance_loss:
        remarks.append(
            plural("loses {n} level with each appearance", "loses {n} levels with each appearance", loss)
        )
    return [*remarks, player.trait] if player.trait else remarks


def notation_key() -> str:
    """Explains the marks of special players."""
    return _(
        "F has no row yet, tT cannot play until next season, >11 trains up to 11, [0.5] is the WP for a level "
        "(double in T and A), and 4*M is four appearances in M."
    )
