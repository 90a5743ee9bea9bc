"""Turns a cross table into matches, and gives them the matchdays that such a table does not have."""

from dataclasses import replace

from engine.dice import Dice, derive_seed
from model.founding.plan.club_names import name_key
from model.founding.plan.missing_fixtures import Pairing, fewest_matchdays
from model.founding.plan.values import NO_MATCHDAY, ImportedMatch, LeaguePlan
from model.spreadsheets import cell_values
from model.spreadsheets.cross_table import is_diagonal_mark, is_result
from model.spreadsheets.findings import CellPlace, Findings
from model.spreadsheets.header import ImportTable, layout_faults
from model.spreadsheets.rows import ImportedRow, note_unread
from resources.i18n import _


def cross_entries(table: ImportTable, findings: Findings) -> tuple[list[str], list[ImportedRow]]:
    """Returns the table's clubs, and a row like those of a list of results for each match that was played."""
    source = table.grid.source
    if faults := layout_faults(table):
        findings.fault(CellPlace(source, table.headings.number), faults[0])
        return [], []
    left, columns = table.keys.index("home"), [x for x, key in enumerate(table.keys) if key == "guest"]
    lines = list(table.body[: len(columns)])
    for line in table.body[len(columns) :]:
        if any(is_result(line.cell(x)) for x in columns):
            text = _("This row has no column of its own. Put each cross table on a sheet of its own.")
            findings.fault(CellPlace(source, line.number), text)
            break
        findings.omit(CellPlace(source, line.number), _("Left out: this row stands below the cross table."))
    note_unread(table, lines, findings)
    clubs = [line.cell(left) for line in lines]
    by_key = {name_key(club): club for club in clubs}
    guests = [by_key.get(name_key(table.headings.cell(x))) for x in columns]
    if None in guests:
        if len(clubs) < len(columns) or any(
            g not in (None, club) for g, club in zip(guests, clubs, strict=True)
        ):
            text = _(
                'The column "{heading}" has no row of that name.',
                heading=table.headings.cell(columns[guests.index(None)]),
            )
            findings.fault(CellPlace(source, table.headings.number), text)
            return [], []
        findings.note(CellPlace(source), _("The columns are taken for the clubs in the order of the rows."))
        guests = list(clubs)
    entries = []
    for home, line in zip(clubs, lines, strict=False):
        for away, x in zip(guests, columns, strict=True):
            place, cell = CellPlace(source, line.number, x), line.cell(x)
            try:
                cell_values.text(home)
                goals = None if is_diagonal_mark(cell) else cell_values.score(cell)
            except cell_values.BadValue as why:
                findings.fault(
                    place,
                    _('{column} is "{cell}". {why}', column=f"{home} – {away}", cell=cell[:40], why=why),
                )
                continue
            if goals and not (home and away):
                findings.fault(place, _("{column} is empty.", column=_("Club")))
            elif goals:
                entries.append(
                    ImportedRow(
                        place, {"home": home, "away": away, "home_goals": goals[0], "away_goals": goals[1]}
                    )
                )
    results = {tuple(entry.cells.values()) for entry in entries}
    if len(results) > 2 and all((b, a, y, x) in results for a, b, x, y in results):
        text = _("Every result stands twice, once for each club. Keep it only in the row of the home club.")
        findings.fault(CellPlace(source), text)
    return clubs, entries


def merge_cross_results(plan: LeaguePlan, findings: Findings) -> None:
    """A match that a list has too takes its matchday from there."""
    crossed = [match for match in plan.results if match.number == NO_MATCHDAY]
    plan.results = [match for match in plan.results if match.number != NO_MATCHDAY]
    listed = {match.clubs: index for index, match in reversed(list(enumerate(plan.results)))}
    for match in crossed:
        index = listed.setdefault(match.clubs, len(plan.results))
        if index == len(plan.results):
            plan.results.append(match)
        elif (other := plan.results[index]).goals in (None, match.goals):
            plan.results[index] = replace(other, goals=match.goals)
        else:
            text = _("{home} – {away} has another result here: {place}.")
            findings.fault(match.place, text.format(home=match.home, away=match.away, place=other.place))


def assign_matchdays(plan: LeaguePlan, findings: Findings) -> None:
    """Spreads the results without a matchday over as few as it can, first meetings before return matches."""
    for division in plan.levels:
        own, clubs = plan.results_in(division), sorted(plan.clubs_in(division))
        undated = [match for match in own if match.number == NO_MATCHDAY]
        if not undated:
            continue
        first: dict[Pairing, ImportedMatch] = {}
        returns: dict[Pairing, ImportedMatch] = {}
        for match in undated:
            one, other = sorted(match.clubs)
            (returns if (one, other) in first else first)[one, other] = match
        dice = Dice(derive_seed("cross table", division))
        days = [
            [leg[pairing] for pairing in day]
            for leg in (first, returns)
            for day in fewest_matchdays(list(leg), clubs, dice)
        ]
        start = 1 + max(match.number for match in own)
        plan.results = [match for match in plan.results if match.number or match.home not in clubs]
        plan.results += [replace(match, number=n) for n, day in enumerate(days, start) for match in day]
        text = _(
            "A cross table names no matchdays, so its results are put on matchdays {first} to {last}. "
            "The club at the left is taken to be at home."
        )
        findings.note(
            CellPlace(undated[0].place.source), text.format(first=start, last=start + len(days) - 1)
        )
