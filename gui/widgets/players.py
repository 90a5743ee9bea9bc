"""How every list shows a player: his name as a link, with badges for a ban, an injury and the Hoeneß flag."""

from collections.abc import Callable
from typing import Protocol, TypeVar

from engine.players import Player
from gui.widgets.labels import Badge
from gui.widgets.table_model import Column
from model.clubs.traits import trait_remarks
from resources.i18n import _, plural

T = TypeVar("T")


class NamedPlayer(Protocol):
    """Anything with a player's id and name, such as `engine.players.Player`.

    Its attributes `banned`, `injured` and `hoeness` are shown if it has them.
    """

    @property
    def id(self) -> int: ...
    @property
    def name(self) -> str: ...


def status_badges(*, banned: int = 0, injured: int = 0, hoeness: bool = False) -> list[Badge]:
    badges = []
    if banned:
        tip = plural("Banned for {n} more match", "Banned for {n} more matches", banned)
        badges.append(Badge(_("banned {n}", n=banned), "danger", tip))
    if injured:
        tip = plural("Injured for {n} more match", "Injured for {n} more matches", injured)
        badges.append(Badge(_("injured {n}", n=injured), "warning", tip))
    if hoeness:
        badges.append(Badge("Hoeneß", "info", _("Hoeneß rule: he never takes a penalty again")))
    return badges


def player_badges(player: NamedPlayer) -> list[Badge]:
    badges = status_badges(
        banned=getattr(player, "banned", 0),
        injured=getattr(player, "injured", 0),
        hoeness=getattr(player, "hoeness", False),
    )
    if isinstance(player, Player) and (remarks := trait_remarks(player)):
        badges.append(Badge(_("player|special"), "good", "\n".join(remarks)))
    return badges


def player_column(player: Callable[[T], NamedPlayer], title: str = "") -> Column[T]:
    return Column(
        title or _("Player"),
        lambda entry: player(entry).name,
        link=lambda entry: ("player", player(entry).id),
        badges=lambda entry: player_badges(player(entry)),
        stretch=True,
    )
