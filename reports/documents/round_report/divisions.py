"""A division's table, its chart of places, luck and scorers."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from model.competitions.standings import DivisionTable, TableLine
from model.names import fold
from model.report_data.season_statistics import Tally
from reports.document import FormCell, PlacesChart, ReportColumn, ReportRow, ReportTable, Zone, table
from reports.documents.round_report.facts import RoundFacts
from reports.documents.round_report.tiebreakers import tiebreakers
from resources.i18n import _, local_digits, plural

SCORERS_SHOWN = 12
_ZONES: dict[str, Zone] = {
    "champion": "up",
    "promotion": "up",
    "promotion-tie": "up-tie",
    "relegation-tie": "down-tie",
    "relegation": "down",
}
_FORM = {"W": 1, "D": 0, "L": -1}


def signed(number: float, decimals: int = 0) -> str:
    return decimal(number, decimals) if round(number, decimals) <= 0 else f"+{decimal(number, decimals)}"


def decimal(number: float, decimals: int = 1) -> str:
    text = f"{number:z.{decimals}f}".replace("-", "−")
    return local_digits(text)


def league_table(division: DivisionTable, before: DivisionTable | None, title: str = "") -> ReportTable:
    earlier = {line.club.id: line.standing.rank for line in before.lines} if before else {}
    managed = any(line.manager for line in division.lines)
    figures = (_("table|P"), _("table|W"), _("table|D"), _("table|L"))
    columns = (
        ReportColumn(align="right", strong=True),
        ReportColumn(),
        ReportColumn(_("Club"), grow=True, strong=True),
        *[ReportColumn(_("Manager"), grow=True)] * managed,
        *(ReportColumn(figure, "right") for figure in figures),
        ReportColumn(_("table|Goals"), "center"),
        ReportColumn("+/−", "right"),
        ReportColumn(_("table|Points"), "center", strong=True),
        ReportColumn(_("table|Form")),
    )
    lines = []
    for line in division.lines:
        s = line.standing
        cells: tuple[str | FormCell, ...] = (
            f"{s.rank}.",
            _movement(earlier.get(line.club.id, s.rank) - s.rank),
            line.club.name + " *" * bool(line.deducted),
            *[line.manager] * managed,
            *map(str, (s.played, s.won, s.drawn, s.lost)),
            f"{s.goals_for}:{s.goals_against}",
            signed(s.goal_difference),
            line.points_text,
            FormCell(tuple(_FORM[letter] for letter in line.form), "".join(figures[1:])),
        )
        lines.append(ReportRow(cells, _ZONES.get(line.zone)))
    return ReportTable(columns, tuple(lines), title, " · ".join(_legend(division.lines)))


def _movement(places: int) -> str:
    return f"{'▲' if places > 0 else '▼'}{abs(places)}" if places else ""


def _legend(lines: tuple[TableLine, ...]) -> Iterator[str]:
    names = {
        "champion": _("zone|champions"),
        "promotion": _("zone|promotion"),
        "promotion-tie": _("zone|promotion tie"),
        "relegation-tie": _("zone|relegation tie"),
        "relegation": _("zone|relegation"),
    }
    for zone, name in names.items():
        if places := [place for place, line in enumerate(lines, 1) if line.zone == zone]:
            span = f"{places[0]}–{places[-1]}" if len(places) > 1 else places[0]
            yield plural(
                "Place {places}: {zone}", "Places {places}: {zone}", len(places), places=span, zone=name
            )
    yield from tiebreakers(line.standing for line in lines)
    for line in lines:
        if line.deducted:
            yield _(
                "* {club}: {points} in points by the GM's ruling",
                club=line.club.name,
                points=signed(-line.deducted),
            )


def places_chart(division: DivisionTable, orders: Mapping[int, Mapping[int, int]]) -> Iterator[PlacesChart]:
    """`orders` has the ranks by club id for each matchday. A chart needs at least two matchdays."""
    if len(orders) > 1:
        today = {line.club.id: line.standing.rank for line in division.lines}
        tables = [*list(orders.values())[:-1], today]
        clubs = ((line.club.name, tuple(each[line.club.id] for each in tables)) for line in division.lines)
        yield PlacesChart(f"{_('Places by matchday')} · {division.name}", tuple(orders), tuple(clubs))


def scorers_table(facts: RoundFacts, tallies: Iterable[Tally], title: str) -> Iterator[ReportTable]:
    """The top scorers. Their numbers of matches are left out, because they would reveal who was fielded."""
    goals: Counter[int] = Counter()
    latest: dict[int, Tally] = {}
    for tally in tallies:
        goals[tally.player_id] += tally.goals
        latest[tally.player_id] = tally
    ranked = sorted(+goals, key=lambda player: (-goals[player], fold(latest[player].player)))
    if not ranked:
        return
    shown, counts = ranked[:SCORERS_SHOWN], [goals[player] for player in ranked]
    rows = (
        (f"{counts.index(goals[p]) + 1}.", latest[p].player, facts.club_names[latest[p].club_id], goals[p])
        for p in shown
    )
    columns = (
        ReportColumn(align="right"),
        ReportColumn(_("Player"), grow=True),
        ReportColumn(_("Club"), grow=True),
        ReportColumn(_("table|Goals"), "right", strong=True),
    )
    level = counts[len(shown) :].count(goals[shown[-1]])
    yield table(columns, rows, title, level_note(level))


def level_note(left_out: int) -> str:
    """The note under a list that ends among equal figures."""
    if not left_out:
        return ""
    return plural(
        "One more is level with the last of these.", "{n} more are level with the last of these.", left_out
    )
