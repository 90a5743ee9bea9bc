"""Columns that the histories and lists share."""

from collections.abc import Callable
from typing import Protocol, TypeVar

from engine.match.setup import Side
from gui.widgets.fixtures import result_badges
from gui.widgets.labels import Badge
from gui.widgets.players import NamedPlayer, player_badges, status_badges
from gui.widgets.table_model import Column
from gui.widgets.theme import Tone
from model.competitions.fixtures import FixtureView
from model.history.player import STATUSES
from model.tables.states import PlayerStatus, TitleKind
from resources.i18n import _

T = TypeVar("T")
TITLE_TONES: dict[str, Tone] = {TitleKind.CHAMPION: "good", TitleKind.CUP: "info"}


class HasPlayerFigures(Protocol):
    @property
    def goals(self) -> int: ...
    @property
    def misses(self) -> int: ...
    @property
    def yellow(self) -> int: ...
    @property
    def red(self) -> int: ...


class HasResultCounts(Protocol):
    @property
    def won(self) -> int: ...
    @property
    def drawn(self) -> int: ...
    @property
    def lost(self) -> int: ...
    @property
    def scored(self) -> int: ...
    @property
    def conceded(self) -> int: ...


def count_column(
    title: str, value: Callable[[T], int], tone: Tone = "text", explanation: str = ""
) -> Column[T]:
    """Make a column of counts. Its zeros are faint, so that the other numbers stand out."""
    return Column(title, value, tone=lambda row: tone if value(row) else "disabled", explanation=explanation)


def figure_columns(get: Callable[[T], HasPlayerFigures]) -> list[Column[T]]:
    return [
        count_column(_("Goals"), lambda row: get(row).goals),
        count_column(_("Misses"), lambda row: get(row).misses, explanation=_("Shots that missed the goal")),
        count_column(_("block|Yellow"), lambda row: get(row).yellow, "warning"),
        count_column(_("block|Red"), lambda row: get(row).red, "danger"),
    ]


def balance_columns(get: Callable[[T], HasResultCounts]) -> list[Column[T]]:
    return [
        Column(
            _("played|P"), lambda r: get(r).won + get(r).drawn + get(r).lost, explanation=_("Matches played")
        ),
        Column(_("won|W"), lambda r: get(r).won),
        Column(_("drawn|D"), lambda r: get(r).drawn),
        Column(_("lost|L"), lambda r: get(r).lost),
        Column(_("Goals"), lambda r: get(r).scored, text=lambda r: f"{get(r).scored}:{get(r).conceded}"),
    ]


def difference_column(get: Callable[[T], HasResultCounts]) -> Column[T]:
    def difference(row: T) -> int:
        return get(row).scored - get(row).conceded

    return Column(
        _("Diff."),
        difference,
        text=lambda row: f"{difference(row):+}" if difference(row) else "0",
        tone=lambda row: "danger" if difference(row) < 0 else "text",
    )


def date_text(season: int, round_number: int | None) -> str:
    if round_number is None:
        return _("Season {n}", n=season)
    return _("S {season} · R {round}", season=season, round=round_number)


def date_column(
    when: Callable[[T], tuple[int, int | None]], tip: Callable[[T], str] | None = None
) -> Column[T]:
    return Column(
        _("When"),
        lambda row: (when(row)[0], when(row)[1] or float("inf")),
        text=lambda row: date_text(*when(row)),
        tone=lambda _row: "muted",
        tip=tip,
        explanation=_("Season and round"),
    )


def meeting_columns(get: Callable[[T], FixtureView], side: Callable[[T], Side]) -> list[Column[T]]:
    """Make the columns for a match as one side saw it. The result still has the home goals first."""

    def outcome_badges(row: T) -> list[Badge]:
        result = get(row).result
        if result is None or result.winner is None:
            return [Badge(_("drawn|D")), *result_badges(get(row))]
        won = result.winner == side(row)
        return [Badge(_("won|W"), "good") if won else Badge(_("lost|L"), "danger"), *result_badges(get(row))]

    def venue(row: T) -> str:
        return _("venue|N") if get(row).neutral else _("venue|H") if side(row) is Side.HOME else _("venue|A")

    return [
        date_column(lambda row: (get(row).season, get(row).round)),
        Column(_("Match"), lambda row: get(row).occasion, link=lambda row: ("match", get(row).id)),
        Column(
            _("Opponent"),
            lambda row: get(row).club(side(row).other).name,
            link=lambda row: ("club", get(row).club(side(row).other).id),
            stretch=True,
        ),
        Column(_("Venue"), venue, align="centre", explanation=_("Home, away or on neutral ground")),
        Column(
            _("Result"),
            lambda row: result.text if (result := get(row).result) else "",
            link=lambda row: ("match", get(row).id),
            badges=outcome_badges,
            tip=lambda row: get(row).pairing,
            bold=True,
        ),
    ]


def player_status_badges(player: NamedPlayer, status: str) -> list[Badge]:
    """Return a player's badges. One who has left shows his status and the Hoeneß flag, but no ban or injury."""
    if status == PlayerStatus.ACTIVE:
        return player_badges(player)
    return [
        Badge(_(STATUSES[PlayerStatus(status)])),
        *status_badges(hoeness=getattr(player, "hoeness", False)),
    ]


def span_text(first: int | None, last: int | None) -> str:
    return "" if first is None else str(first) if first == last else f"{first}–{last}"
