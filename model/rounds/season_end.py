"""Ends a season: records its titles, ages the players (E4), moves the clubs (S5) and starts the next season."""

from dataclasses import replace

from sqlmodel import Session, select

from engine.club.ageing import aged, retires
from engine.players import NO_TRAITS
from model import tables as t
from model.clubs.books import Books
from model.clubs.career_totals import store_season_totals
from model.clubs.causes import Cause
from model.clubs.clubs import clubs, create_club, edit_club
from model.clubs.new_players import give_new_squad
from model.clubs.squads import YELLOW_FACTS, as_player, squad_rows
from model.competitions.season import DivisionPlan, start_season
from model.competitions.standings import final_order
from model.errors import Refusal
from model.inbox.early_orders import carry_over_early_orders
from model.league.backup import back_up
from model.league.calendar import current_round, open_round, season_row
from model.league.journal import write_journal
from model.league.settings import current_rules, league_row
from model.market.player_moves import leave_league
from model.matches.re_evaluation import forget_evaluations
from model.rounds.next_season import NextClub, SeasonPlan, proposed_plan, season_titles
from model.rounds.season_accounts import settle_season_accounts
from model.store.backups import BackupOccasion
from model.store.league_file import action
from model.store.validation import checked_number, existing
from model.tables.office import Lot
from model.tables.states import LotState
from resources.i18n import N_, _

LOWEST_LEVEL = 20


@action("End season")
def end_season(db: Session, plan: SeasonPlan | None = None, note: str = "") -> int:
    """End the season by `plan`, or else as the results call for. Returns the number of the new season."""
    if now := open_round(db):
        raise Refusal(_("The season cannot end while round {n} is open.", n=now.number))
    season, proposed = season_row(db), proposed_plan(db)
    plan = plan or proposed
    _check_plan(plan, proposed)
    back_up(db, BackupOccasion.SEASON)
    _record_titles(db, season)
    store_season_totals(db, season.id)
    with Books(db, current_round(db).id) as books:
        _remove_leaving_clubs(db, books, plan)
        _age_players(db, books)
        staying = [_create_or_reactivate(db, club) for club in plan.clubs if club.division is not None]
        _record_division_moves(db, books, season, replace(plan, clubs=tuple(staying)))
        settle_season_accounts(db, books, season, [club.club_id or 0 for club in staying])
    _journal_overrides(db, plan, proposed, note)
    league_row(db).has_cup = plan.has_cup
    divisions = [
        DivisionPlan(each.name, each.level, [club.club_id or 0 for club in staying if club.division == index])
        for index, each in enumerate(plan.divisions)
    ]
    start_season(db, season.number + 1, divisions, cup=plan.has_cup)
    forget_evaluations(db, before_season=season.number)
    _apply_club_changes(db, staying)
    carry_over_early_orders(db)
    return season.number + 1


def _check_plan(plan: SeasonPlan, proposed: SeasonPlan) -> None:
    named = [club.club_id for club in plan.clubs if club.club_id]
    forgotten = {club.club_id for club in proposed.clubs} - set(named)
    places = {club.division for club in plan.clubs} - {None, *range(len(plan.divisions))}
    if forgotten or places or len(set(named)) < len(named):
        raise Refusal(_("The clubs have changed since this plan was made. Start it again."))
    for division in plan.divisions:
        checked_number(division.level, _("The level of {division}", division=division.name), 1, LOWEST_LEVEL)


def _record_titles(db: Session, season: t.Season) -> None:
    ranks = {club: rank for order in final_order(db).values() for rank, club in enumerate(order, 1)}
    for entry in db.exec(select(t.Entry).where(t.Entry.season_id == season.id)):
        entry.final_rank = ranks[entry.club_id]
    for title in season_titles(db):
        db.add(
            t.Honour(
                season=season.number,
                title=title.kind,
                division=title.division,
                club_id=title.club.id,
                club_name=title.club.name,
            )
        )


def _remove_leaving_clubs(db: Session, books: Books, plan: SeasonPlan) -> None:
    """Deactivate the clubs that leave the league. Their players leave with them."""
    for club in plan.clubs:
        if club.club_id and club.division is None and existing(db, t.Club, club.club_id).active:
            db.get_one(t.Club, club.club_id).active = False
            books.club_event(club.club_id, Cause.LEFT)
            for player in squad_rows(db, [club.club_id])[club.club_id]:
                leave_league(books, player, Cause.LEFT)


def _age_players(db: Session, books: Books) -> None:
    """Age the players of all clubs. The GM's new players in the auction stay as they were published."""
    rules = current_rules(db)
    for squad in squad_rows(db).values():
        for row in squad:
            older, leaves = aged(as_player(row), rules), retires(as_player(row), rules)
            books.change(row, "age", older.age, Cause.AGEING)
            books.change(row, "level", older.level, Cause.AGEING)
            books.change(row, "frozen", older.frozen, Cause.AGEING)
            for trait in NO_TRAITS:
                books.change(row, trait, getattr(older, trait), Cause.TALLY)
            for cleared in ("injured", "discipline", "trained", *YELLOW_FACTS):
                books.change(row, cleared, 0, Cause.TALLY)
            if leaves:
                leave_league(books, row, Cause.RETIRED)
    for lot, player in db.exec(select(Lot, t.Player).join(t.Player).where(Lot.state == LotState.OPEN)).all():
        if player.club_id != lot.seller_id:
            lot.state = LotState.VOID


def _create_or_reactivate(db: Session, club: NextClub) -> NextClub:
    if club.club_id is None:
        return replace(club, club_id=create_club(db, club.name, club.manager).id)
    row = existing(db, t.Club, club.club_id)
    if not row.active:
        row.active = True
        edit_club(db, row.id, name=club.name)  # Another club may have taken its old name meanwhile.
    return club


def _record_division_moves(db: Session, books: Books, season: t.Season, plan: SeasonPlan) -> None:
    entries = select(t.Entry.club_id, t.Division.level).join(t.Division).where(t.Entry.season_id == season.id)
    levels = dict(db.exec(entries).all())
    for club in plan.clubs:
        club_id, division = club.club_id or 0, plan.divisions[club.division or 0]
        if club_id not in levels:
            books.club_event(club_id, Cause.JOINED, division=division.name)
        elif division.level != levels[club_id]:
            cause = Cause.PROMOTED if division.level < levels[club_id] else Cause.RELEGATED
            books.club_event(club_id, cause, division=division.name)


def _journal_overrides(db: Session, plan: SeasonPlan, proposed: SeasonPlan, note: str) -> None:
    phrase = N_("The GM placed {club} in {division}, where the results called for {due}.")
    for club, division, due in plan.overrides(proposed):
        write_journal(db, phrase, note=note, club=club.name, division=division.name, due=due.name)


def _apply_club_changes(db: Session, planned: list[NextClub]) -> None:
    """Apply new names, managers and squads after the new season has started, so that the old one keeps its own."""
    known = {club.id: (club.name, club.manager) for club in clubs(db)}
    for club in planned:
        club_id = club.club_id or 0
        if known[club_id] != (club.name, club.manager):
            edit_club(db, club_id, name=club.name, manager=club.manager)
        if club.generate_squad:
            give_new_squad(db, club_id)
