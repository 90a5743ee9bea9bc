"""The columns of a list of matches."""

from collections.abc import Callable, Sequence

from engine.match.setup import Side
from gui.widgets.labels import Badge
from gui.widgets.table_model import Column
from model.competitions.fixtures import FixtureView
from model.tables.states import ResultSource
from resources.i18n import _

SideBadges = Callable[[FixtureView, Side], Sequence[Badge]]


def result_badges(fixture: FixtureView) -> list[Badge]:
    if fixture.result is None:
        return [Badge(_("Dice desk"), "accent")] if fixture.on_desk else []
    return (
        [Badge(_("result|Awarded"), "warning", fixture.result.note)]
        if fixture.result.source == ResultSource.AWARDED
        else []
    )


def fixture_columns(
    badges: SideBadges = lambda _fixture, _side: (), *, division: bool = True, stretch: bool = True
) -> list[Column[FixtureView]]:
    """Make the columns. The result column takes the spare width, so the result stays next to its clubs."""

    def club(title: str, side: Side) -> Column[FixtureView]:
        return Column(
            title,
            lambda fixture: fixture.club(side).name,
            link=lambda fixture: ("club", fixture.club(side).id),
            badges=lambda fixture: badges(fixture, side),
        )

    columns: list[Column[FixtureView]] = [
        Column(
            _("Match"),
            lambda fixture: fixture.round * 1000 + fixture.matchday,
            text=lambda fixture: fixture.occasion,
            link=lambda fixture: ("match", fixture.id),
            align="left",
        ),
        Column(_("Division"), lambda fixture: fixture.division, tone=lambda _fixture: "muted"),
        club(_("side|Home"), Side.HOME),
        club(_("side|Away"), Side.AWAY),
        Column(
            _("Result"),
            lambda fixture: fixture.result.text if fixture.result else "–:–",
            link=lambda fixture: ("match", fixture.id),
            badges=result_badges,
            bold=True,
            stretch=stretch,
        ),
    ]
    return columns if division else [columns[0], *columns[2:]]
