"""Founds the sample's clubs, with squads as they look in a league that has run for some years."""

import re
from collections.abc import Sequence
from itertools import islice

from sqlmodel import Session

from engine.dice import Dice
from engine.players import rows_text
from model import tables as t
from model.clubs.books import Account, Books
from model.clubs.causes import Cause
from model.clubs.clubs import Contact, create_club
from model.clubs.invented_names import club_name_stock
from model.clubs.new_players import name_inventor
from model.competitions.season import DivisionPlan, start_season
from model.league.settings import current_rules, league_dice, league_row
from model.names import fold
from resources.i18n import _

CLASSIC_SHAPE = (12, 12, 12)
SQUAD = "TTAVVVVMMMMSSSS"
# The ages and levels below are those that the sample's managers arrive at by themselves after some seasons.
# Any others would make the league swing for years, with all clubs buying keepers in the same season.
# A field player is given as his age and the base level to which a W2 is added, with one more in the first division.
FIELD_PLAYERS = (
    (1, 7),
    (1, 6),
    (1, 4),
    (1, 2),
    (2, 6),
    (2, 5),
    (2, 4),
    (2, 3),
    (3, 4),
    (3, 3),
    (3, 2),
    (3, 1),
)
KEEPERS = ((1, 8), (2, 6), (3, 4))  # These are the ages and levels of first keepers and of sweepers.
SECOND_KEEPER = (3, 3)


def found_clubs(db: Session, sizes: Sequence[int]) -> None:
    """Found a first division and up to two second divisions, one for each number of clubs in `sizes`."""
    dice = league_dice(db, "sample")
    names = iter(club_name_stock(league_row(db).language))
    titles = (_("First Division"), _("Second Division North"), _("Second Division South"))
    inventor = name_inventor(db)
    known = inventor.names(dice, sum(sizes))
    contacts = [_manager(name, dice) for name in known]
    if current_rules(db).stand_in_bids:  # The stand-in runs the last club.
        contacts[-1] = Contact()
    managers = iter(contacts)
    plans = []
    for place, size in enumerate(sizes):
        ids = [create_club(db, name, next(managers)).id for name in islice(names, size)]
        plans.append(DivisionPlan(titles[place], min(place + 1, 2), ids))
    start_season(db, 1, plans, cup=league_row(db).has_cup)
    with Books(db) as books:
        for plan in plans:
            for club_id in plan.club_ids:
                club = db.get_one(t.Club, club_id)
                own = league_dice(db, "sample", club.key)
                people = inventor.names(own, len(SQUAD), in_league=set(known))
                known += people
                books.add_players(_squad(club_id, people, plan.level == 1, own))
                books.book(club_id, Account.CASH, 50 * own.roll("cash", 12), Cause.OPENING)
                club.doctor, club.masseur = own.percent("doctor", 30), own.percent("masseur", 40)
                club.trainer = current_rules(db).motivation_per_season > 0 and own.percent("trainer", 50)


def _manager(name: str, dice: Dice) -> Contact:
    if dice.percent(f"by post/{name}", 8):
        return Contact(
            name, address=f"Am Sportplatz {dice.roll(f'house/{name}', 40)}\n00000 Musterstadt", by_post=True
        )
    return Contact(name, email=re.sub(r"[^a-z.]", "", fold(name).replace(" ", ".")) + "@example.org")


def _squad(club_id: int, names: list[str], first_division: bool, dice: Dice) -> list[t.Player]:
    keeper, sweeper = KEEPERS[club_id % 3], KEEPERS[(club_id + dice.roll("sweeper", 2)) % 3]
    field = [
        (age, level + dice.roll(f"level/{age}/{level}", 2) + first_division)
        for age, level in dice.shuffled("ages", FIELD_PLAYERS)
    ]
    players = []
    for place, (name, row, (age, level)) in enumerate(
        zip(names, SQUAD, (keeper, SECOND_KEEPER, sweeper, *field), strict=True)
    ):
        rows = row
        if age > 1 and row not in "TA" and dice.percent(f"versatile/{place}", 35):
            rows = rows_text(row + ("M" if row != "M" else dice.pick(f"second row/{place}", "VS")))
        players.append(
            t.Player(name=name, rows=rows, age=age, level=level, club_id=club_id, position=place + 1)
        )
    return players
