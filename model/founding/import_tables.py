"""Imports tables into an open league. Tables add and correct; they never remove a club, a player or a result."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from sqlmodel import Session, col, select

from engine.match.play import has_shootout
from engine.match.setup import MatchKind, Side, leader
from model import tables as t
from model.closing.talents import talents_used
from model.clubs.books import Books, balances
from model.clubs.clubs import clubs, edit_club
from model.clubs.squads import (
    FACTS,
    add_player,
    as_player,
    edit_player,
    edits_need_a_note,
    fact_text,
    squad_rows,
)
from model.clubs.staff import motivation_used
from model.competitions.fixtures import fixture_view, season_fixtures
from model.competitions.schedule import arrange_fixtures
from model.founding.imported_books import (
    ACCOUNTS,
    CAREER,
    careers_in_file,
    check_titles,
    player_facts,
    season_entries,
    store_balances,
    store_titles,
)
from model.founding.imported_cup import store_imported_result
from model.founding.imported_history import store_records, store_scorers
from model.founding.plan.build import build_plan
from model.founding.plan.club_names import nearest
from model.founding.plan.history import find_scorers
from model.founding.plan.values import NO_MATCHDAY, ImportedMatch, PlannedClub, PlannedPlayer
from model.league.calendar import current_round, season_row
from model.league.journal import write_journal
from model.league.settings import current_rules
from model.matches.awards import deduct_points
from model.names import fold
from model.spreadsheets.columns import column_of
from model.spreadsheets.findings import CellPlace, Finding, ImportOutcome
from model.spreadsheets.header import ImportTable
from model.spreadsheets.kinds import TableKind
from model.store.league_file import League, action
from resources.i18n import N_, _, plural


def preview_import(league: League, tables: Sequence[ImportTable]) -> ImportOutcome:
    """Returns the changes and the faults of an import without making it."""
    with league.rehearse() as db:
        return _Import(db, tables).run()


@action("Import tables")
def import_tables(db: Session, tables: Sequence[ImportTable]) -> ImportOutcome:
    outcome = _Import(db, tables).run()
    outcome.findings.refuse_faults()
    return outcome


class _Import:
    def __init__(self, db: Session, tables: Sequence[ImportTable]) -> None:
        self.db, self.outcome = db, ImportOutcome()
        self.findings = self.outcome.findings
        self.clubs = {club.name: club for club in clubs(db) if club.division}
        self.ids = {name: club.id for name, club in self.clubs.items()}
        self.plan = build_plan(
            tables, self.findings, {name: club.division for name, club in self.clubs.items()}
        )
        self.sources = ", ".join(dict.fromkeys(table.grid.source for table in tables))
        self.note = _("Imported from {source}", source=self.sources)

    def run(self) -> ImportOutcome:
        db, plan, now = self.db, self.plan, current_round(self.db)
        divisions = db.exec(select(t.Division).where(t.Division.season_id == now.season_id))
        plan.levels = {division.name: division.level for division in divisions}
        if plan.season and (plan.season, plan.round) != (now.season, now.number + now.closed):
            text = _("The table is of season {season}, round {round}; the league stays where it is.")
            self.findings.note(CellPlace(), text.format(season=plan.season, round=plan.round))
        self._clubs()
        self._players()
        self._results()
        self._competition_results()
        check_titles(plan, now.season, self.findings)
        for title in store_titles(db, plan, self.ids):
            self._changed(title.place, _("{club} won in season {n}.", club=title.club, n=title.season))
        squads = squad_rows(db)
        find_scorers(
            plan, {club: [p.name for p in squads[id_]] for club, id_ in self.ids.items()}, self.findings
        )
        self.outcome.changes += store_scorers(db, plan, self.ids, self.findings)
        self.outcome.changes += store_records(db, plan, self.findings)
        if self.outcome.changes and not self.findings.faults:
            arrange_fixtures(db)
            if edits_need_a_note(db):
                phrase = N_("The GM imported tables. Changes: {n}.")
                write_journal(
                    db, phrase, note="\n".join(map(str, self.outcome.changes)), n=len(self.outcome.changes)
                )
        self.findings.sort()
        self.outcome.summary = _("The league holds all of this already.")
        if n := len(self.outcome.changes):
            self.outcome.summary = plural("{n} change to the league.", "{n} changes to the league.", n)
        return self.outcome

    def _changed(self, place: CellPlace, text: str) -> None:
        self.outcome.changes.append(Finding(place, text))

    def _corrected(self, place: CellPlace, who: str, what: str, old: object, new: object) -> None:
        old, new = (_shown(value) for value in (old, new))
        self._changed(place, f"{who}: {_(what)} {old} → {new}")

    def _clubs(self) -> None:
        db = self.db
        money = {key: (balances(db, account), units) for key, account, units in ACCOUNTS}
        entries, talents, motivation = season_entries(db), talents_used(db), motivation_used(db)
        for name, planned in self.plan.clubs.items():
            club = self.clubs[name]
            held = {key: balance[club.id] / units for key, (balance, units) in money.items()}
            held |= {"talents": talents[club.id], "deducted": entries[club.id].deducted}
            held["motivation_used"] = motivation[club.id]
            details = {"manager": club.manager.name, "email": club.manager.email}
            before = {
                **held,
                **details,
                "doctor": club.doctor,
                "masseur": club.masseur,
                "has_trainer": club.trainer,
            }
            new = {
                key: planned.facts[key] for key in before if planned.facts.get(key) not in (None, before[key])
            }
            for key, value in new.items():
                self._corrected(
                    planned.place, name, column_of(TableKind.CLUBS, key).title, before[key], value
                )
            if new.keys() - held.keys():
                details |= new
                contact = replace(club.manager, name=details["manager"], email=details["email"])
                edit_club(
                    db,
                    club.id,
                    manager=contact,
                    doctor=new.get("doctor"),
                    masseur=new.get("masseur"),
                    trainer=new.get("has_trainer"),
                )
            if "deducted" in new:
                deduct_points(db, club.id, new["deducted"], self.note)
        with Books(db) as books:
            store_balances(db, books, self.plan, self.ids)

    def _players(self) -> None:
        squads, careers = squad_rows(self.db), careers_in_file(self.db)
        elsewhere = {fold(row.name): name for name, club_id in self.ids.items() for row in squads[club_id]}
        for club in self.plan.clubs.values():
            unlisted = {fold(row.name): row for row in squads[self.ids[club.name]]}
            found = [(player, unlisted.pop(fold(player.facts["name"]), None)) for player in club.players]
            for player, row in found:
                if row is not None:
                    self._correct_player(player, row, careers[row.id])
                    continue
                name = player.facts["name"]
                if near := nearest(name, (row.name for row in unlisted.values()), 80):
                    text = _('"{name}" is added as a new player. Correct the name if it is {near}.')
                    self.findings.note(player.place, text.format(name=name, near=near))
                elif other := elsewhere.get(fold(name)):
                    text = _(
                        '"{name}" is added as a new player; {club} keeps its own. A transfer is made in the office.'
                    )
                    self.findings.note(player.place, text.format(name=name, club=other))
                self._add_player(club, player)
            if club.players and unlisted:
                names = ", ".join(row.name for row in unlisted.values())
                text = _("Not in the table, and kept by {club}: {names}.", club=club.name, names=names)
                self.findings.note(CellPlace(club.players[0].place.source), text)

    def _add_player(self, club: PlannedClub, player: PlannedPlayer) -> None:
        facts = player_facts(player)
        name, rows, age, level = (facts.pop(key) for key in ("name", "rows", "age", "level"))
        player_id = add_player(self.db, self.ids[club.name], name, rows, age, level, self.note)
        row = self.db.get_one(t.Player, player_id).sqlmodel_update(facts)
        text = _("{name} ({data}) joins {club}.", name=name, data=as_player(row).data, club=club.name)
        self._changed(player.place, text)

    def _correct_player(self, player: PlannedPlayer, row: t.Player, career: dict[str, int]) -> None:
        facts = player_facts(player, career)
        del facts["name"]  # A table that leaves out accents must not rename the player.
        facts.setdefault("frozen", False)
        if any(facts.get(earlier, 0) < 0 for earlier in CAREER.values()):
            self.findings.omit(player.place, _("The career totals are left out: this file has seen more."))
            facts = {key: value for key, value in facts.items() if key not in CAREER.values()}
        changes = {key: value for key, value in facts.items() if value != getattr(row, key)}
        for key, value in changes.items():
            old, new = fact_text(key, getattr(row, key)), fact_text(key, value)
            self._corrected(player.place, row.name, FACTS[key], old, new)
        if changes:
            edit_player(self.db, row.id, changes, self.note)

    def _results(self) -> None:
        fixtures: defaultdict[tuple[bool, int, int, int | None], list[t.Fixture]] = defaultdict(list)
        kinds = col(t.Fixture.kind).in_((MatchKind.LEAGUE, MatchKind.CUP, MatchKind.CUP_REPLAY))
        this_season = select(t.Fixture).where(t.Fixture.season_id == season_row(self.db).id, kinds)
        for row in self.db.exec(this_season.where(t.Fixture.competition == "").order_by(col(t.Fixture.id))):
            fixtures[row.tie_id is not None, row.matchday, row.home_id, row.away_id].append(row)
            fixtures[row.tie_id is not None, NO_MATCHDAY, row.home_id, row.away_id].append(row)
        for is_cup, matches in ((False, self.plan.results), (True, self.plan.cup)):
            for match in (match for match in matches if match.away):
                rows = fixtures[is_cup, match.number, self.ids[match.home], self.ids[match.away or ""]]
                if rows:
                    self._take_result(match, rows.pop(0))
                else:
                    self._no_such_match(match)

    def _competition_results(self) -> None:
        """Take the results of matches that the league has drawn too. Formats are changed on the Cup screen."""
        views = season_fixtures(self.db) if self.plan.competitions else []
        drawn = {(f.competition_key, f.matchday, f.leg, f.home.name, f.away.name): f.id for f in views}
        for each in self.plan.competitions:
            for row in (row for ties in each.stages.values() for tie in ties for row in tie):
                if row["home_goals"] is None:
                    continue
                goals = (row["home_goals"], row["away_goals"])
                match = ImportedMatch(row["stage"], row["home"], row["away"], goals, row["winner"], row.place)
                if found := drawn.get(
                    (each.saved.key, match.number, row["leg"] or 0, row["home"], row["away"])
                ):
                    self._take_result(match, self.db.get_one(t.Fixture, found))
                else:
                    self._no_such_match(match)

    def _no_such_match(self, match: ImportedMatch) -> None:
        text = _(
            "The league has no such match, or it is listed twice: {home} – {away}. "
            "For a schedule of your own, take the league over as a new one."
        )
        self.findings.fault(match.place, text.format(home=match.home, away=match.away))

    def _take_result(self, match: ImportedMatch, row: t.Fixture) -> None:
        if match.goals is None or match.goals == (row.home_goals, row.away_goals):
            return
        pairing = f"{match.home} – {match.away}"
        view = fixture_view(self.db, row.id)
        must_decide = has_shootout(view.kind, current_rules(self.db), view.ending)
        ahead = leader(*match.goals, view.first_leg)
        goes_through = match.winner if ahead is None else match.home if ahead is Side.HOME else match.away
        if row.result:
            text = _("{pairing} stands at {home}:{away}. To change that, award a result on the match's page.")
            self.findings.fault(
                match.place, text.format(pairing=pairing, home=row.home_goals, away=row.away_goals)
            )
        elif match.winner and (match.winner not in match.clubs or match.winner != goes_through):
            self.findings.fault(
                match.place, _("The winner {club} does not fit this result.", club=match.winner)
            )
        elif must_decide and not goes_through:
            self.findings.fault(
                match.place, _('This match is level. Name who went through in a column "winner".')
            )
        else:
            store_imported_result(self.db, row, match, view.first_leg)
            self._changed(match.place, f"{pairing} {match.goals[0]}:{match.goals[1]}")


def _shown(value: object) -> str:
    if isinstance(value, bool):
        return "✓" if value else "–"
    return str(int(value) if isinstance(value, float) and value.is_integer() else value) or "–"
