"""Joins the rows of several tables into one plan, and finds where they contradict each other."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby

from model.founding.plan.check_cup import number_named_stages
from model.founding.plan.club_names import Spellings, longer_name, nearest
from model.founding.plan.competitions import plan_competitions
from model.founding.plan.cross_results import cross_entries, merge_cross_results
from model.founding.plan.history import checked_records, other_titles, settle_goals, titles_of
from model.founding.plan.rare_clubs import MatchCounts
from model.founding.plan.values import NO_MATCHDAY, ImportedMatch, LeaguePlan, PlannedClub, PlannedPlayer
from model.names import fold
from model.spreadsheets.columns import column_of
from model.spreadsheets.findings import CellPlace, Finding, Findings
from model.spreadsheets.header import ImportTable
from model.spreadsheets.kinds import TableKind
from model.spreadsheets.rows import ImportedRow, read_entries
from resources.i18n import _, plural

_CLUB_COLUMNS = ("club", "home", "away", "winner")
_CLUB_FACTS_IN_SQUADS = ("division", "manager", "email")
_NO_OPPONENT = ("bye", "freilos", "spielfrei")


def build_plan(
    tables: Sequence[ImportTable], findings: Findings, existing: Mapping[str, str] | None = None
) -> LeaguePlan:
    """`existing` gives the divisions of an open league's clubs, by name; no other club is then accepted."""
    entries: defaultdict[TableKind, list[ImportedRow]] = defaultdict(list)
    tables = _without_left_out(tables, findings)
    some_have_rows = any(table.body for table in tables)
    incomplete = set()
    crosses: dict[str, list[str]] = {}  # the clubs of each cross table
    for table in tables:
        before = len(findings.faults)
        kind = table.kind
        if kind is TableKind.CROSS:
            kind = TableKind.RESULTS
            crosses[table.grid.sheet or table.grid.source], rows = cross_entries(table, findings)
        else:
            rows = read_entries(table, findings, may_be_empty=not table.body and some_have_rows)
        entries[kind] += [*rows, *other_titles(table, rows)]
        incomplete |= {kind} if len(findings.faults) > before else set()
    for kind in (TableKind.RESULTS, TableKind.CUP):
        entries[kind] = _without_free_days(entries[kind], kind)
    builder = _PlanBuilder(findings, existing or {})
    builder.unify_spellings(entries, dict(pair for table in tables for pair in table.meant))
    for _source, clubs in groupby(entries[TableKind.CLUBS], key=lambda entry: entry.place.source):
        builder.add_clubs(list(clubs))
    builder.clubs_are_known = bool(builder.plan.clubs)
    for entry in entries[TableKind.SQUADS]:
        builder.add_player(entry)
    builder.clubs_are_known = bool(builder.plan.clubs)
    plan = builder.plan
    if builder.clubs_are_known and not existing and not entries[TableKind.CLUBS]:
        builder.add_clubs_without_squads(entries[TableKind.RESULTS])
    builder.add_cross_clubs(crosses)
    plan.results = [match for entry in entries[TableKind.RESULTS] if (match := builder.match(entry))]
    number_named_stages(entries[TableKind.CUP], len(plan.clubs))
    plan.cup = [match for entry in entries[TableKind.CUP] if (match := builder.match(entry))]
    plan.competitions = plan_competitions(entries[TableKind.COMPETITIONS], plan.clubs, findings)
    matches = {TableKind.RESULTS: plan.results, TableKind.CUP: plan.cup}
    plan.incomplete = incomplete | {kind for kind, kept in matches.items() if len(kept) < len(entries[kind])}
    merge_cross_results(plan, findings)
    plan.titles = list(titles_of(entries[TableKind.CHAMPIONS]))
    plan.records = checked_records(entries[TableKind.ALL_TIME], findings)
    builder.note_former_clubs()
    plan.scorers = [entry for entry in entries[TableKind.SCORERS] if entry.is_valid]
    settle_goals(plan, findings, is_new_league=not existing)
    for entry in entries[TableKind.LEAGUE][:1]:
        plan.name, plan.season, plan.round = entry["league"] or "", entry["season"], entry["round"]
    for entry in entries[TableKind.LEAGUE][1:]:
        findings.fault(entry.place, _("The season and the round can be given only once."))
    return plan


def _without_left_out(tables: Sequence[ImportTable], findings: Findings) -> list[ImportTable]:
    """A workbook may be given once for each kind of table, so a sheet counts as read if one of them reads it."""
    kept = [table for table in tables if not table.is_left_out]
    for source in {table.grid.source for table in tables} - {table.grid.source for table in kept}:
        findings.omit(CellPlace(source), _("This sheet is left out."), is_whole_sheet=True)
    return kept


def _without_free_days(entries: Iterable[ImportedRow], kind: TableKind) -> list[ImportedRow]:
    """Drops league rows in which a club has no opponent. In the cup, such a row becomes a bye."""
    kept = []
    for entry in entries:
        sides = [side for side in (entry["home"], entry["away"]) if side and fold(side) not in _NO_OPPONENT]
        if len(sides) == 1 and entry.is_valid and entry["home_goals"] is None:
            if kind is TableKind.RESULTS:
                continue
            entry.cells.update(home=sides[0], away=None)
        kept.append(entry)
    return kept


class _PlanBuilder:
    def __init__(self, findings: Findings, existing: Mapping[str, str]) -> None:
        self.findings = findings
        self.plan = LeaguePlan(
            clubs={name: PlannedClub(name, {"division": d}) for name, d in existing.items()}
        )
        self.clubs_are_known = bool(existing)  # If so, an unknown name is a fault.
        self.misspellings: dict[str, str] = {}
        self.counts = MatchCounts(())
        self.rare: set[str] = set()
        self.confirmed: set[str] = set()  # The GM has said that these are clubs of their own.
        self.listed: dict[tuple[str, ...], CellPlace] = {}

    def unify_spellings(
        self, entries: Mapping[TableKind, list[ImportedRow]], meant: Mapping[str, str]
    ) -> None:
        self.confirmed = {name for name, club in meant.items() if name == club}
        for entry in (entry for found in entries.values() for entry in found) if meant else ():
            entry.cells.update({key: meant[entry[key]] for key in _CLUB_COLUMNS if entry[key] in meant})
        past = (TableKind.ALL_TIME, TableKind.SCORERS)
        rows = [entry for kind, found in entries.items() if kind not in past for entry in found]
        clubs = self._unify(rows, _CLUB_COLUMNS, self.plan.clubs)
        divisions = self._unify(rows, ("division",), (club.division for club in self.plan.clubs.values()))
        self.counts = MatchCounts(entries[TableKind.RESULTS])
        if not self.clubs_are_known and not entries[TableKind.CLUBS]:
            with_squad = {entry["club"] for entry in entries[TableKind.SQUADS]}
            misspelt = clubs.misspellings()
            self.rare = set(
                filter(self.counts.is_rare, self.counts.matches.keys() - with_squad - set(misspelt))
            )
            doubtful = dict.fromkeys(self.rare, "") | misspelt
            self.misspellings = {name: near for name, near in doubtful.items() if name not in self.confirmed}
        for entry in (entry for kind in past for entry in entries[kind] if entry["club"]):
            entry.cells["club"] = clubs.usual(entry["club"])
        for entry in entries[TableKind.CHAMPIONS]:
            entry.cells.update(
                champion=clubs.usual(entry["champion"] or ""),
                cup_winner=clubs.usual(entry["cup_winner"] or ""),
                competition=divisions.usual(entry["competition"] or ""),
            )

    def _unify(self, rows: list[ImportedRow], keys: Sequence[str], fixed: Iterable[str]) -> Spellings:
        cells = [(entry, key) for entry in rows for key in keys if entry[key]]
        spellings = Spellings((entry[key] for entry, key in cells), fixed)
        usual = {name: spellings.usual(name) for name in {entry[key] for entry, key in cells}}
        noted = set()
        for entry, key in cells:
            name = entry[key]
            if usual[name] != name and name not in noted:
                noted.add(name)
                self.findings.note(
                    entry.place, _('"{name}" is taken for "{usual}".', name=name, usual=usual[name])
                )
            entry.cells[key] = usual[name]
        return spellings

    def add_clubs(self, entries: Sequence[ImportedRow]) -> None:
        """A table that shares a club with an earlier one adds facts, so any other name in it is a fault."""
        were_known = self.clubs_are_known
        self.clubs_are_known |= any(entry["club"] in self.plan.clubs for entry in entries)
        self.listed.clear()
        for entry in entries:
            self._add_club(entry)
        self.clubs_are_known = were_known

    def _add_club(self, entry: ImportedRow) -> None:
        club = self._club(entry, "club")
        if club is None or self._listed_before(entry, club.name):
            return
        club.place = entry.place
        self._take_facts(club, entry, [key for key in entry.cells if key not in ("club", "tier")])
        if entry["tier"] and self.plan.levels.setdefault(club.division, entry["tier"]) != entry["tier"]:
            text = _('"{division}" stands on two different levels.', division=club.division)
            self.findings.fault(entry.place, text)

    def add_player(self, entry: ImportedRow) -> None:
        club = self._club(entry, "club")
        if club is None:
            return
        self._take_facts(club, entry, [key for key in _CLUB_FACTS_IN_SQUADS if entry[key]])
        if entry["name"] and not self._listed_before(entry, club.name, entry["name"]) and entry.is_valid:
            others = ("club", "first_name", *_CLUB_FACTS_IN_SQUADS)
            facts = {key: value for key, value in entry.cells.items() if key not in others}
            club.players.append(PlannedPlayer(facts, entry.place))

    def add_clubs_without_squads(self, results: Sequence[ImportedRow]) -> None:
        """Adds the clubs that appear only in the results. Such a club must share a matchday with each
        club that has a squad, since otherwise its name may be just another name for that club."""
        days: defaultdict[str, set[int]] = defaultdict(set)
        first: dict[str, ImportedRow] = {}
        for entry in results:
            for name in filter(None, (entry["home"], entry["away"]) if entry["matchday"] else ()):
                days[name].add(entry["matchday"])
                first.setdefault(name, entry)
        known = list(self.plan.clubs.values())
        for name, entry in first.items():
            rivals = (
                c for c in known if not (c.division and entry["division"]) or c.division == entry["division"]
            )
            is_new = name not in self.plan.clubs and name not in self.misspellings
            if is_new and all(days[name] & days[club.name] for club in rivals):
                self.plan.clubs[name] = PlannedClub(name, place=entry.place)

    def add_cross_clubs(self, crosses: Mapping[str, list[str]]) -> None:
        """A club may have no result yet. Several cross tables are divisions, unless a column names those."""
        are_divisions = len(crosses) > 1 and not any(club.division for club in self.plan.clubs.values())
        for sheet, names in crosses.items():
            for name in filter(None, names):
                if not self.clubs_are_known and name not in self.misspellings:
                    self.plan.clubs.setdefault(name, PlannedClub(name))
                if are_divisions and name in self.plan.clubs:
                    self.plan.clubs[name].facts["division"] = sheet

    def note_former_clubs(self) -> None:
        """A misspelt name in the history would pass for a club that has left the league."""
        named = {title.club: title.place for title in self.plan.titles}
        named |= {entry["club"]: entry.place for entry in self.plan.records}
        for name, place in list(named.items())[:200]:
            if name not in self.plan.clubs and (near := nearest(name, self.plan.clubs, 80)):
                text = _('"{name}" is taken for a former club. Correct the name if it is {near}.')
                self.findings.note(place, text.format(name=name, near=near))

    def match(self, entry: ImportedRow) -> ImportedMatch | None:
        home, away = self._club(entry, "home"), self._club(entry, "away")
        if home is None or (entry["away"] and away is None) or not entry.is_valid:
            return None
        if home is away:
            self.findings.fault(entry.place, _("{club} cannot play against itself.", club=home.name))
            return None
        for club in filter(None, (home, away)):
            self._take_facts(club, entry, ["division"] if entry["division"] else [])
        goals = None if entry["home_goals"] is None else (entry["home_goals"], entry["away_goals"])
        number = entry["matchday"] or entry["stage"] or NO_MATCHDAY
        winner = entry[entry["shootout"] or "winner"]
        if entry["winner"] not in (None, winner):
            text = _("The winner {club} does not fit this result.", club=entry["winner"])
            self.findings.fault(entry.place, text)
        return ImportedMatch(number, home.name, entry["away"], goals, winner, entry.place)

    def _club(self, entry: ImportedRow, key: str) -> PlannedClub | None:
        name = entry[key]
        if not name or name in self.plan.clubs:
            return self.plan.clubs.get(name)
        if name in self.confirmed or (not self.clubs_are_known and name not in self.misspellings):
            return self.plan.clubs.setdefault(name, PlannedClub(name, place=entry.place))
        text = _('There is no club "{name}".', name=name)
        if name in self.rare:
            text = plural(
                '"{name}" has {n} match, while its opponents have {usual}.',
                '"{name}" has {n} matches, while its opponents have {usual}.',
                self.counts.matches[name],
                name=name,
                usual=self.counts.usual(name),
            )
        if name not in self.misspellings:
            clubs = self.plan.clubs if len(self.misspellings) < 200 else {}
            self.misspellings[name] = longer_name(name, clubs) or nearest(name, clubs) or ""
        free = self.counts.may_be(name) if len(self.findings.faults) < 200 else []
        free = [club for club in free if club in self.plan.clubs or not self.clubs_are_known]
        candidates = list(dict.fromkeys(filter(None, [self.misspellings[name], *free])))
        if candidates and (self.misspellings[name] or name in self.rare):
            text += " " + _('Did you mean "{name}"?', name=candidates[0])
        if name in self.rare:
            text += " " + _("Correct the name. If it is a club of its own, list all clubs in a clubs table.")
        elif not self.clubs_are_known:
            text += " " + _("If both exist, list them in a clubs table.")
        own = [name] if name in self.rare or not self.clubs_are_known else []
        self.findings.faults.append(Finding(entry.place, text, club=name, candidates=(*candidates, *own)))
        return None

    def _listed_before(self, entry: ImportedRow, *names: str) -> bool:
        first = self.listed.setdefault(tuple(map(fold, names)), entry.place)
        if first is not entry.place:
            self.findings.fault(
                entry.place, _('"{name}" is listed already: {place}.', name=names[-1], place=first)
            )
        return first is not entry.place

    def _take_facts(self, club: PlannedClub, entry: ImportedRow, keys: Iterable[str]) -> None:
        for key in keys:
            held, given = club.facts.get(key), entry[key]
            if held is None or held == "":
                club.facts[key] = given
            elif given is not None and fold(str(given)) != fold(str(held)):
                text = _('{column} of {club} is "{given}" here, and "{held}" elsewhere.')
                column = _(column_of(TableKind.CLUBS, key).title)
                self.findings.fault(
                    entry.place, text.format(column=column, club=club.name, given=given, held=held)
                )
