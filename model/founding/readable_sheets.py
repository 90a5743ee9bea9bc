"""The exported tables that the import reads back, with the headings that it knows."""

from collections.abc import Callable

from sqlmodel import Session, col, select

from engine.players import NO_TRAITS
from model import tables as t
from model.closing.talents import talents_used
from model.clubs.books import balances
from model.clubs.clubs import ClubView, club_names, clubs
from model.clubs.squads import YELLOW_FACTS, as_player, squad_rows
from model.clubs.staff import motivation_used
from model.competitions.editions import LEAGUE_CUP, season_editions
from model.competitions.ties import season_ties, tie_fixtures
from model.founding.competition_table import competitions_sheet, is_plain_cup
from model.founding.imported_books import ACCOUNTS, CAREER, careers_in_file, season_entries
from model.founding.imported_history import all_time_sheet, scorers_sheet
from model.league.calendar import current_round, season_row
from model.league.settings import current_rules, league_info
from model.spreadsheets.kinds import TableKind
from model.spreadsheets.write import Cell, Sheet
from model.tables.states import Competition, TitleKind

_PLAYER_FACTS = (
    "discipline", "banned", "injured", "hoeness", "talent_matches", "matches_v", "matches_m", "matches_s", "trained",
)  # fmt: skip
_SCORE = ("home", "away", "home_goals", "away_goals")


def _clubs_in_divisions(db: Session) -> list[ClubView]:
    return [club for club in clubs(db) if club.division]


def _league(db: Session) -> Sheet:
    now = current_round(db)
    return Sheet(
        "league", ("league", "season", "round"), [(league_info(db).name, now.season, now.number + now.closed)]
    )


def _clubs(db: Session) -> Sheet:
    held = [(balances(db, account), units) for _key, account, units in ACCOUNTS]
    entries, talents, used = season_entries(db), talents_used(db), motivation_used(db)
    trainers = ("has_trainer", "motivation_used") if current_rules(db).motivation_per_season else ()
    in_cup = {
        club
        for tie in season_ties(db, season_row(db), Competition.CUP)
        for club in (tie.home_id, tie.away_id)
    }
    rows: list[list[Cell]] = []
    for club in _clubs_in_divisions(db):
        tier = db.get_one(t.Division, entries[club.id].division_id).level
        rows.append([club.name, club.division, tier, club.manager.name, club.manager.email])
        rows[-1] += [balance[club.id] / units for balance, units in held]
        rows[-1] += [int(club.doctor), int(club.masseur), talents[club.id], entries[club.id].deducted]
        rows[-1] += [int(club.id in in_cup), *((int(club.trainer), used[club.id]) if trainers else ())]
    header = ("club", "division", "tier", "manager", "email", *(account[0] for account in ACCOUNTS))
    return Sheet(
        "clubs",
        (*header, "doctor", "masseur", "talents", "deducted", "cup", *trainers),
        rows,
    )


def _squads(db: Session) -> Sheet:
    players, careers = squad_rows(db), careers_in_file(db)
    rules = current_rules(db)
    has_special = any(as_player(row).is_special for squad in players.values() for row in squad)
    further = [*NO_TRAITS] * (rules.special_players or has_special) + [*YELLOW_FACTS] * bool(
        rules.yellow_bans
    )
    rows: list[list[Cell]] = [
        [
            *(club.name, player.name, player.rows, as_player(player).age_text, player.level),
            *(club.division, club.manager.name, club.manager.email),
            *(int(getattr(player, fact)) for fact in _PLAYER_FACTS),
            *(getattr(player, earlier) + careers[player.id].get(key, 0) for key, earlier in CAREER.items()),
            *(_further_fact(player, fact) for fact in further),
        ]
        for club in _clubs_in_divisions(db)
        for player in players[club.id]
    ]
    header = ("club", "name", "rows", "age", "level", "division", "manager", "email", *_PLAYER_FACTS, *CAREER)
    return Sheet("squads", (*header, *further), rows)


def _further_fact(player: t.Player, fact: str) -> Cell:
    value: int | str | None = getattr(player, fact)
    return value / 2 if fact == "training_cost" and isinstance(value, int) else value


def _score(row: t.Fixture, names: dict[int, str]) -> tuple[Cell, ...]:
    goals = (row.home_goals, row.away_goals) if row.result else (None, None)
    return names[row.home_id], names[row.away_id], *goals


def _results(db: Session) -> Sheet:
    names = club_names(db)
    fixtures = (
        select(t.Fixture, t.Division.name).join(t.Division).where(t.Fixture.season_id == season_row(db).id)
    )
    ordered = fixtures.order_by(col(t.Fixture.matchday), col(t.Division.position), col(t.Fixture.id))
    rows = [(row.matchday, *_score(row, names), division) for row, division in db.exec(ordered)]
    return Sheet("results", ("matchday", *_SCORE, "division"), rows)


def _cup(db: Session) -> Sheet:
    """A cup with groups, two legs or amateurs is in the table of competitions instead."""
    names, season = club_names(db), season_row(db)
    ties = (
        season_ties(db, season, LEAGUE_CUP) if is_plain_cup(season_editions(db, season)[LEAGUE_CUP]) else []
    )
    fixtures = tie_fixtures(db, ties)
    rows: list[tuple[Cell, ...]] = []
    for tie in ties:
        if tie.away_id is None:
            rows.append((tie.stage, names[tie.home_id], None, None, None, None))
        for row in fixtures[tie.id]:
            on_penalties = {"home": names[row.home_id], "away": names[row.away_id]}.get(
                row.shootout_winner or ""
            )
            rows.append((tie.stage, *_score(row, names), on_penalties))
    return Sheet("cup", ("stage", *_SCORE, "winner"), rows)


def _competition_of(title: t.Honour) -> str:
    if title.title == TitleKind.COMPETITION:
        return f"competition: {title.division}"
    return "cup" if title.title == TitleKind.CUP else title.division


def _champions(db: Session) -> Sheet:
    titles = db.exec(select(t.Honour).order_by(col(t.Honour.season), col(t.Honour.id)))
    rows = [(row.season, _competition_of(row), row.club_name) for row in titles]
    return Sheet("champions", ("season", "competition", "champion"), rows)


READABLE_SHEETS: dict[str, Callable[[Session], Sheet]] = {
    TableKind.LEAGUE: _league,
    TableKind.CLUBS: _clubs,
    TableKind.SQUADS: _squads,
    TableKind.RESULTS: _results,
    TableKind.CUP: _cup,
    TableKind.COMPETITIONS: competitions_sheet,
    TableKind.CHAMPIONS: _champions,
    TableKind.ALL_TIME: all_time_sheet,
    TableKind.SCORERS: scorers_sheet,
}
