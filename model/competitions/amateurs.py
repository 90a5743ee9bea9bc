"""The amateur sides of the cup, and their qualifying round (O3).

A side is a row of the club table that names its parent club. It is never active and has no entry in a division, no
manager and no players, and `clubs` leaves it out. Its team is made up for each match from five row values.
"""

import json
from collections import Counter
from collections.abc import Mapping
from dataclasses import astuple

from sqlmodel import Session, col, select

from engine.amateurs import (
    RowValues,
    amateur_cost,
    amateur_fault,
    amateur_team,
    default_amateurs,
    expected_points,
    free_places,
    sides_granted,
)
from engine.match.setup import Lineup, Side
from engine.players import Player
from model import tables as t
from model.clubs.clubs import club_keys
from model.clubs.new_players import name_inventor
from model.competitions.editions import AmateurEntry, edition_row, season_editions
from model.competitions.progress import EditionProgress
from model.errors import Refusal
from model.league.calendar import require_open_round
from model.league.settings import current_rules, league_dice, league_row
from model.orders.kinds import AMATEURS
from model.orders.order import Order
from model.orders.store import store_order
from model.store.league_file import action, query
from model.store.validation import existing
from resources.i18n import _, in_language


@query
def ordered_amateurs(db: Session, round_id: int) -> dict[int, RowValues]:
    """Return each club's latest valid row values of the season up to this round, by club id."""
    rules, section = current_rules(db), t.OrderSection
    orders = (
        select(section.club_id, section.data)
        .join(t.Round)
        .where(t.Round.season_id == db.get_one(t.Round, round_id).season_id)
        .where(section.round_id <= round_id, section.section == AMATEURS.section)
        .order_by(col(section.round_id))
    )
    found: dict[int, RowValues] = {}
    for club, data in db.exec(orders):
        values = tuple(json.loads(data))
        if values and amateur_fault(values, rules) is None:
            found[club] = values
    return found


@query
def amateur_values(db: Session, club_id: int, round_id: int) -> RowValues:
    """Return the row values with which a club's amateurs play in this round.

    Without an order they are those of its entry, which an import may have brought.
    """
    if ordered := ordered_amateurs(db, round_id).get(club_id):
        return ordered
    rules, season = current_rules(db), db.get_one(t.Season, db.get_one(t.Round, round_id).season_id)
    entries = (entry for edition in season_editions(db, season).values() for entry in edition.amateurs)
    entered = (entry.values for entry in entries if entry.club_id == club_id)
    return next((values for values in entered if not amateur_fault(values, rules)), default_amateurs(rules))


@action("Change amateurs")
def set_amateurs(db: Session, club_id: int, values: RowValues) -> None:
    """Enter row values for a club as part of its order for the open round."""
    now, rules = require_open_round(db), current_rules(db)
    if amateur_fault(values, rules):
        text = _(
            "These values cost {cost} WP of {wp}. T and A may be {cap} at most, and V, M and S must keep to {ratio}:1.",
            cost=amateur_cost(values),
            wp=rules.amateur_wp,
            cap=rules.back_row_cap,
            ratio=rules.row_ratio,
        )
        raise Refusal(text)
    store_order(db, now.id, existing(db, t.Club, club_id).id, Order(amateurs=values))


def amateur_squad(db: Session, side_id: int, side: Side, round_id: int) -> tuple[tuple[Player, ...], Lineup]:
    """Return the squad and line-up with which an amateur side plays in this round."""
    row, rules = db.get_one(t.Club, side_id), current_rules(db)
    values = amateur_values(db, row.amateurs_of or 0, round_id)
    names = name_inventor(db).names(league_dice(db, "amateurs", row.key), rules.team_size + 5)
    return amateur_team(values, names, side, rules)


def qualified_sides(run: EditionProgress) -> list[int]:
    """Return the club ids of the amateur sides in the cup. The first call decides the qualifying round."""
    if entries := run.edition.amateurs:
        return [_side(run.db, each.club_id, n).id for each in entries for n in range(1, each.sides + 1)]
    entries, sides = _qualifying_round(run), []
    _store(run, entries)
    for entry in entries:
        parent = run.db.get_one(t.Club, entry.club_id)
        for number in range(1, entry.sides + 1):
            side = _side(run.db, entry.club_id, number)
            with in_language(league_row(run.db).language):
                side.name = _("{club} Amateurs", club=parent.name) + " II" * (number - 1)
            sides.append(side.id)
    return sides


def enter_sides(
    run: EditionProgress, parents: Mapping[str, int], values: Mapping[int, RowValues]
) -> dict[str, int]:
    """Take over sides that qualified outside this file, and return their ids by name.

    `parents` holds each side's club by the side's name, and `values` the row values by club id.
    """
    counts, ids = Counter[int](), {}
    for name, club_id in sorted(parents.items()):
        counts[club_id] += 1
        side = _side(run.db, club_id, counts[club_id])
        side.name, ids[name] = name, side.id
    usual = default_amateurs(current_rules(run.db))
    _store(run, tuple(AmateurEntry(club, values.get(club, usual), None, n) for club, n in counts.items()))
    return ids


def forget_qualifying(run: EditionProgress) -> None:
    _store(run, ())


def _store(run: EditionProgress, entries: tuple[AmateurEntry, ...]) -> None:
    if row := edition_row(run.db, run.season, run.edition.key):
        row.amateurs = json.dumps([astuple(entry) for entry in entries])


def _qualifying_round(run: EditionProgress) -> tuple[AmateurEntry, ...]:
    """Rank the entries by the points that they can expect against each other. The lot parts equal ones."""
    db, rules = run.db, current_rules(run.db)
    by_lot = run.dice("amateur lot", 0).shuffled("lot", run.edition.club_ids, club_keys(db).__getitem__)
    round_id = max(row.id for row in run.rounds.values() if row.number <= run.edition.first_round)
    entered = {club: values for club, values in ordered_amateurs(db, round_id).items() if club in by_lot}
    points = expected_points(entered, rules) if entered else {}
    ranked = sorted((club for club in by_lot if club in entered), key=lambda club: -points[club])
    others = [club for club in by_lot if club not in entered]
    sides = sides_granted(ranked, others, free_places(len(by_lot)))
    return tuple(
        AmateurEntry(club, entered.get(club, default_amateurs(rules)), points.get(club), sides.get(club, 0))
        for club in ranked + [club for club in others if club in sides]
    )


def _side(db: Session, club_id: int, number: int) -> t.Club:
    """Return a club's first or second amateur side, which is created when it is first needed."""
    key = f"{db.get_one(t.Club, club_id).key}\n{number}"  # No club's key holds a line break.
    row = db.exec(select(t.Club).where(t.Club.key == key)).first()
    if row is None:
        db.add(row := t.Club(name="", key=key, active=False, amateurs_of=club_id))
        db.flush()
    return row
