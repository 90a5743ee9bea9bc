"""Invents players: the squad of a new club, and the names of the talents that the stand-in discovers."""

import json
from collections.abc import Iterable
from functools import cache
from itertools import count

from sqlmodel import Session

from engine.club.new_squad import new_squad
from engine.dice import Dice
from engine.players import Player
from engine.rules import Rules
from model import tables as t
from model.clubs.books import Books
from model.clubs.squads import squad
from model.errors import Refusal
from model.league.calendar import season_row
from model.league.settings import current_rules, league_dice
from model.store.league_file import action
from model.store.validation import existing
from resources import resource_path
from resources.i18n import _


@cache
def _name_parts() -> dict[str, list[str]]:
    parts: dict[str, list[str]] = json.loads(resource_path("player_names.json").read_text(encoding="utf-8"))
    return parts


def invent_names(dice: Dice, wanted: int, taken: Iterable[str] = ()) -> list[str]:
    """Invent names for one club.

    Their surnames differ from each other and from those in `taken`, so that an order can name each player by his
    surname alone.
    """
    surnames = {name.rpartition(" ")[2] for name in taken}
    names: list[str] = []
    for attempt in count():
        if len(names) >= wanted:
            break
        given, beginning, ending = (
            dice.pick(f"name/{attempt}/{part}", _name_parts()[part])
            for part in ("given", "beginnings", "endings")
        )
        # If there are not enough different surnames, they have to repeat.
        if beginning + ending not in surnames or attempt > 20 * wanted:
            surnames.add(beginning + ending)
            names.append(f"{given} {beginning}{ending}")
    return names


def generated_squad(rules: Rules, dice: Dice) -> tuple[Player, ...]:
    return new_squad(invent_names(dice, rules.new_squad_size), rules, dice)


@action("Generate squad")
def give_new_squad(db: Session, club_id: int) -> None:
    """Give a club without players a squad within the budget of a new club (E1)."""
    club = existing(db, t.Club, club_id)
    if squad(db, club_id):
        raise Refusal(_("{club} has players already.", club=club.name))
    players = generated_squad(
        current_rules(db), league_dice(db, season_row(db).number, "new squad", club.key)
    )
    with Books(db) as books:
        books.add_players(
            t.Player(name=p.name, rows=p.rows, age=p.age, level=p.level, club_id=club_id, position=p.id)
            for p in players
        )
