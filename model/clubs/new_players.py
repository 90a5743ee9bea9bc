"""Invents the squad of a new club."""

from sqlmodel import Session, select

from engine.club.new_squad import new_squad
from engine.dice import Dice
from engine.players import Player
from engine.rules import Rules
from model import tables as t
from model.clubs.books import Books
from model.clubs.invented_names import NameInventor
from model.clubs.squads import squad
from model.errors import Refusal
from model.league.calendar import season_row
from model.league.settings import current_rules, league_dice, league_info
from model.store.league_file import action
from model.store.validation import existing
from model.tables.states import PlayerStatus
from resources.i18n import _


def name_inventor(db: Session) -> NameInventor:
    return NameInventor(current_rules(db), league_info(db).language)


def names_in_league(db: Session) -> set[str]:
    """The names of all players, past and present. An invented player gets none of them."""
    return set(db.exec(select(t.Player.name).where(t.Player.status != PlayerStatus.UNBORN)))


def generated_squad(rules: Rules, language: str, dice: Dice) -> tuple[Player, ...]:
    return new_squad(NameInventor(rules, language).names(dice, rules.new_squad_size), rules, dice)


@action("Generate squad")
def give_new_squad(db: Session, club_id: int) -> None:
    """Give a club without players a squad within the budget of a new club (E1)."""
    club = existing(db, t.Club, club_id)
    if squad(db, club_id):
        raise Refusal(_("{club} has players already.", club=club.name))
    players = generated_squad(
        current_rules(db),
        league_info(db).language,
        league_dice(db, season_row(db).number, "new squad", club.key),
    )
    with Books(db) as books:
        books.add_players(
            t.Player(name=p.name, rows=p.rows, age=p.age, level=p.level, club_id=club_id, position=p.id)
            for p in players
        )
