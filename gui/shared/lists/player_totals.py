"""The columns of a list of scorers, appearances or cards."""

from dataclasses import replace

from gui.shared.lists.columns import figure_columns, span_text
from gui.widgets.labels import Badge
from gui.widgets.table_model import Column
from model.history.lists import PlayerTotal, Ranking
from model.odds.text import decimal_text
from model.tables.states import PlayerStatus
from resources.i18n import _


def total_columns(ranking: Ranking, *, all_time: bool, club: bool = True) -> list[Column[PlayerTotal]]:
    columns: list[Column[PlayerTotal]] = [
        Column(_("Rank"), lambda p: p.rank),
        Column(
            _("Player"),
            lambda p: p.name,
            link=lambda p: ("player", p.id),
            badges=lambda p: (
                [Badge(_("player|active"), "good")] if all_time and p.status == PlayerStatus.ACTIVE else []
            ),
            stretch=True,
        ),
        Column(_("Rows"), lambda p: p.rows, tone=lambda _p: "muted"),
    ]
    if club:
        explanation = _("The last he played for")
        columns.append(
            Column(
                _("Club"),
                lambda p: p.club,
                link=lambda p: ("club", p.club_id),
                stretch=True,
                explanation=explanation,
            )
        )
    if all_time:
        columns.append(
            Column(
                _("Seasons"),
                lambda p: p.first_season,
                text=lambda p: span_text(p.first_season, p.last_season),
                align="right",
            )
        )
    else:
        columns.append(Column(_("Division"), lambda p: p.division, tone=lambda _p: "muted"))
    columns.append(Column(_("Matches"), lambda p: p.matches, bold=ranking is Ranking.MATCHES))
    figures: list[Column[PlayerTotal]] = figure_columns(lambda p: p)
    goals, *rest = figures
    columns += [replace(goals, bold=ranking is Ranking.GOALS), *rest]
    if ranking is Ranking.CARDS:
        columns.append(Column(_("Points"), lambda p: p.points, bold=True, explanation=_("Discipline points")))
    elif ranking is Ranking.GOALS:
        columns.append(Column(_("Per match"), _rate, text=lambda p: decimal_text(_rate(p), 2)))
    return columns


def _rate(line: PlayerTotal) -> float:
    return line.goals / max(line.matches, 1)
