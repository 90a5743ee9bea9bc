"""Takes the league's past into the plan: titles, the all-time table, and the running season's scorers."""

from collections import Counter
from collections.abc import Iterator, Sequence

from model.founding.plan.values import ImportedTitle, LeaguePlan
from model.names import fold
from model.spreadsheets.columns import OTHER_TITLES, column_of
from model.spreadsheets.findings import CellPlace, Findings
from model.spreadsheets.header import ImportTable
from model.spreadsheets.rows import ImportedRow
from resources.i18n import _

_MOST_GOALS_A_MATCH = 3  # A scorer with a higher average has his career total in the column.


def other_titles(table: ImportTable, entries: Sequence[ImportedRow]) -> Iterator[ImportedRow]:
    """Yields a row of its own for each winner of a super cup or a league cup. The heading names the competition."""
    for key in (key for key in OTHER_TITLES if key in table.keys):
        name = table.headings.cell(table.keys.index(key)) or _(column_of(table.kind, key).title)
        for entry in (entry for entry in entries if entry.is_valid and entry[key]):
            cells = {"season": entry["season"], "competition": f"competition: {name}", "champion": entry[key]}
            yield ImportedRow(entry.place, cells)


def titles_of(entries: Sequence[ImportedRow]) -> Iterator[ImportedTitle]:
    for entry in entries:
        if entry.is_valid and entry["champion"]:
            yield ImportedTitle(entry["season"], entry["competition"] or "", entry["champion"], entry.place)
        if entry.is_valid and entry["cup_winner"]:
            yield ImportedTitle(entry["season"], "cup", entry["cup_winner"], entry.place)


def checked_records(entries: Sequence[ImportedRow], findings: Findings) -> list[ImportedRow]:
    first: dict[tuple[str, int], ImportedRow] = {}
    for entry in (entry for entry in entries if entry.is_valid):
        outcomes = [entry[key] for key in ("won", "drawn", "lost")]
        counted = sum(n or 0 for n in outcomes)
        if (other := first.setdefault((entry["club"], entry["tier"] or 1), entry)) is not entry:
            findings.fault(
                entry.place, _('"{name}" is listed already: {place}.', name=entry["club"], place=other.place)
            )
        elif entry["played"] is None:
            entry.cells["played"] = counted or None
        elif counted > entry["played"] or (None not in outcomes and counted != entry["played"]):
            findings.fault(entry.place, _("Won, drawn and lost do not add up to the matches played."))
    return list(first.values())


def settle_goals(plan: LeaguePlan, findings: Findings, *, is_new_league: bool) -> None:
    """A column that is headed just `Goals` holds this season's goals if the results and the scorers allow that."""
    played = Counter(club for match in plan.results if match.goals for club in match.clubs)
    players = [(club.name, player) for club in plan.clubs.values() for player in club.players]
    given = [(club, p, goals) for club, p in players if (goals := p.facts.pop("goals", None)) is not None]
    listed = {(fold(entry["name"]), entry["season_goals"]) for entry in plan.scorers if entry["season_goals"]}
    in_squads = {(fold(p.facts["name"]), goals) for _club, p, goals in given}
    shared = {name for name, _goals in listed} & {name for name, _goals in in_squads}
    scorers_agree = bool(shared) and all(each in in_squads for each in listed if each[0] in shared)
    is_season = any("career_goals" in p.facts for _club, p, _goals in given) or (
        is_new_league
        and (scorers_agree or not listed)
        and all(goals <= _MOST_GOALS_A_MATCH * played[club] for club, _p, goals in given)
    )
    for _club, player, goals in given:
        player.facts.setdefault("season_goals" if is_season else "career_goals", goals)
    if is_new_league and any(goals for _club, _player, goals in given):
        text = _(
            'The goals are taken as career totals. If they are this season\'s, head the column "season_goals".'
        )
        if is_season:
            text = _(
                'The goals are taken as this season\'s. If they are career totals, head the column "career_goals".'
            )
        findings.note(CellPlace(), text)
    for club, player in players:
        if (goals := player.facts.pop("season_goals", None)) is not None:
            plan.scorers.append(
                ImportedRow(player.place, {"club": club, "name": player.facts["name"], "season_goals": goals})
            )


def _note_surplus_goals(plan: LeaguePlan, findings: Findings) -> None:
    surplus = Counter[str]()
    for entry in plan.scorers:
        surplus[entry["club"]] += entry["season_goals"] or 0
    for match in plan.results:
        surplus.subtract(dict(zip(match.clubs, match.goals or (), strict=False)))
    if clubs := [club for club, goals in surplus.items() if goals > 0]:
        text = _(
            "These clubs' scorers have more goals than their results show: {clubs}. That is right only if "
            "a scorer has changed clubs.",
            clubs=", ".join(clubs),
        )
        findings.note(CellPlace(), text)


def find_scorers(plan: LeaguePlan, squads: dict[str, list[str]], findings: Findings) -> None:
    """Gives each scorer his club and the name that he has in its squad. One who is in no squad is left out."""
    known: dict[str, list[tuple[str, str]]] = {}
    for club, names in squads.items():
        for name in names:
            for key in {fold(name), fold(name).rpartition(" ")[2]}:
                known.setdefault(key, []).append((club, name))
    kept: dict[tuple[str, str], ImportedRow] = {}
    for entry in plan.scorers:
        name = entry["name"]
        fitting = [each for each in known.get(fold(name), ()) if entry["club"] in (None, each[0])]
        fitting = [each for each in fitting if fold(each[1]) == fold(name)] or fitting
        if not fitting:
            findings.omit(entry.place, _('Left out: the scorer "{name}" is not in the squad.', name=name))
        elif len(fitting) > 1:
            findings.fault(
                entry.place, _('Several players are called "{name}". Give his club and full name.', name=name)
            )
        else:
            entry.cells["club"], entry.cells["name"] = fitting[0]
            other = kept.setdefault(fitting[0], entry)
            for key in ("season_goals", "career_goals"):
                if other[key] is None:
                    other.cells[key] = entry[key]
                elif entry[key] not in (None, other[key]):
                    findings.fault(
                        entry.place, _('"{name}" is listed already: {place}.', name=name, place=other.place)
                    )
    plan.scorers = list(kept.values())


def check_history(plan: LeaguePlan, season: int, findings: Findings) -> None:
    squads = {club.name: [player.facts["name"] for player in club.players] for club in plan.clubs.values()}
    find_scorers(plan, squads, findings)
    for entry in [entry for entry in plan.records if (entry["seasons"] or 0) >= season][:1]:
        text = _(
            "The all-time table seems to include the running season, whose matches would then count twice."
        )
        findings.note(entry.place, text)
    if not findings.faults:
        _note_surplus_goals(plan, findings)
