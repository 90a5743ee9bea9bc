"""Writes the table of competitions for an export, and stores such a table in a new league."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from sqlmodel import Session, select

from engine.competitions.format import CompetitionFormat
from engine.match.setup import Ending, MatchKind, Side
from model import tables as t
from model.clubs.clubs import amateur_parents, club_names, clubs
from model.competitions.amateurs import amateur_values, enter_sides
from model.competitions.cup import add_edition
from model.competitions.definitions import defined_competitions, store_definitions
from model.competitions.draws import add_match, add_tie, ending_of
from model.competitions.editions import LEAGUE_CUP, EditionView, season_editions
from model.competitions.fixtures import Result, set_result
from model.competitions.progress import EditionProgress, clubs_in
from model.competitions.ties import add_tie_fixture, round_to_play
from model.founding.plan.competitions import PlannedCompetition, SavedCompetition, stage_format
from model.league.calendar import current_round, season_row
from model.spreadsheets.rows import ImportedRow
from model.spreadsheets.write import Cell, Sheet
from model.tables.states import ResultSource

_HEADER = (
    "competition", "stage", "cup_group", "leg", "third_place", "in_round",
    "home", "away", "home_goals", "away_goals", "winner", "format",
)  # fmt: skip


def is_plain_cup(edition: EditionView) -> bool:
    """Say whether the table `cup` can hold this edition."""
    return edition.key == LEAGUE_CUP and edition.format == CompetitionFormat()


def _with_clubs(
    format_: CompetitionFormat | None, club_ids: tuple[int, ...] = ()
) -> CompetitionFormat | None:
    return format_ and replace(format_, entrants=replace(format_.entrants, clubs=club_ids))


def competitions_sheet(db: Session) -> Sheet:
    season, defined, names = season_row(db), defined_competitions(db), club_names(db)
    editions = {key: each for key, each in season_editions(db, season).items() if not is_plain_cup(each)}
    parents, playing = amateur_parents(db), {club.id for club in clubs(db) if club.division}
    rows: list[Sequence[Cell]] = []
    for key in editions | defined:
        edition, definition = editions.get(key), defined.get(key)
        run = EditionProgress(db, season, edition or EditionView(key))
        sides = {side: parents[side] for side in clubs_in(run.ties) if side in parents}
        saved = SavedCompetition(
            key=key,
            definition=definition,
            listed=[names[club] for club in definition.entrants.clubs if club in playing]
            if definition
            else [],
            this_season=edition.format if edition else None,
            entered=[names[club] for club in run.edition.club_ids],
            first_round=run.edition.first_round,
            amateurs={names[side]: names[club] for side, club in sides.items()},
            row_values={
                names[club]: amateur_values(db, club, current_round(db).id) for club in sides.values()
            },
        )
        name = (saved.this_season or defined[key]).name or LEAGUE_CUP
        rows.append((name, *[None] * (len(_HEADER) - 2), saved.model_dump_json(exclude_defaults=True)))
        rows += [(name, *cells, None) for cells in _match_cells(run, names)]
    return Sheet("competitions", _HEADER, rows)


def _match_cells(run: EditionProgress, names: Mapping[int, str]) -> Iterator[tuple[Cell, ...]]:
    for tie in run.ties:
        if tie.away_id is None:
            yield (tie.stage, None, None, None, None, names[tie.home_id], None, None, None, None)
        for row in run.fixtures[tie.id]:
            home, away = names[row.home_id], names[row.away_id]
            part = (tie.group_number or None, row.leg or None, 1 if tie.third_place else None)
            winner = {"home": home, "away": away}.get(row.shootout_winner or "")
            yield (
                tie.stage,
                *part,
                run.rounds[row.round_id].number,
                home,
                away,
                row.home_goals,
                row.away_goals,
                winner,
            )


def store_competitions(
    db: Session, season: t.Season, planned: Sequence[PlannedCompetition], ids: Mapping[str, int]
) -> None:
    _add_played_closing_rounds(db, season, planned)
    definitions = {}
    for each in planned:
        saved = each.saved
        if definition := _with_clubs(saved.definition, tuple(ids[name] for name in saved.listed)):
            definitions[saved.key] = definition
        if format_ := _with_clubs(saved.this_season):
            run = add_edition(
                db, season, saved.key, format_, [ids[name] for name in saved.entered], saved.first_round
            )
            parents = {side: ids[club] for side, club in saved.amateurs.items()}
            sides = enter_sides(
                run, parents, {ids[club]: values for club, values in saved.row_values.items()}
            )
            for stage, ties in each.stages.items():
                _store_stage(run, stage, ties, {**ids, **sides})
    if definitions:
        store_definitions(db, definitions)


def _add_played_closing_rounds(db: Session, season: t.Season, planned: Sequence[PlannedCompetition]) -> None:
    """Once the league's rounds are over, the closing rounds whose matches all have a result count as closed."""
    rounds = db.exec(select(t.Round).where(t.Round.season_id == season.id)).all()
    rows = [
        row for each in planned for ties in each.stages.values() for tie in ties for row in tie if row["away"]
    ]
    played = [row["in_round"] for row in rows if row["home_goals"] is not None]
    due = [row["in_round"] for row in rows if row["home_goals"] is None]
    if all(each.closed for each in rounds):
        for number in range(len(rounds) + 1, min([max(played, default=0) + 1, *due])):
            db.add(t.Round(season_id=season.id, number=number, closing=True, closed=True, imported=True))
        db.flush()


def _store_stage(
    run: EditionProgress, stage: int, ties: list[list[ImportedRow]], ids: Mapping[str, int]
) -> None:
    kind = stage_format(run.format, stage, ties).kind
    is_final = not kind.has_groups and run.format.is_final(2 * sum(not tie[0]["third_place"] for tie in ties))
    for position, rows in enumerate(ties):
        first = rows[0]
        pair, third = (ids[first["home"]], ids.get(first["away"])), bool(first["third_place"])
        tie = add_tie(run, stage, position, pair, group=first["cup_group"] or 0, third_place=third)
        for row in rows if first["away"] else ():
            round_id, leg = _round_for(run, row), row["leg"] or 0
            if leg or row is first:
                ending = Ending.SHOOTOUT if third else ending_of(kind, leg)
                fixture = add_match(run, tie, round_id, ending=ending, final=is_final and not leg, leg=leg)
            else:
                fixture = add_tie_fixture(
                    run.db,
                    tie,
                    round_id,
                    MatchKind.CUP_REPLAY,
                    stage,
                    swapped=row["home"] != first["home"],
                    neutral=fixture.neutral,
                    competition=run.format.name,
                )
            if row["home_goals"] is not None:
                winner = row["winner"] and (Side.HOME if row["winner"] == row["home"] else Side.AWAY)
                result = Result(
                    ResultSource.IMPORTED, row["home_goals"], row["away_goals"], shootout_winner=winner
                )
                set_result(run.db, fixture, result)


def _round_for(run: EditionProgress, row: ImportedRow) -> int:
    """A played match keeps its round if that is closed. Any other falls in a round that is not closed."""
    closed = select(t.Round).where(t.Round.season_id == run.season.id, t.Round.closed)
    rounds = {each.number: each.id for each in run.db.exec(closed)}
    if row["home_goals"] is not None and row["in_round"] in rounds:
        return rounds[row["in_round"]]
    while (found := round_to_play(run.db, run.season, row["in_round"])).number < row["in_round"]:
        pass  # Each call adds one closing round.
    return found.id
