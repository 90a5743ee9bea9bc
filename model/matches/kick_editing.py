"""Lets the GM correct the kicks of a shootout. Like the score of a match, its result stays as it is."""

from dataclasses import replace

from sqlmodel import Session, select

from engine.amateurs import is_amateur_player
from engine.match.record import Kick, KickOutcome, Shootout
from model import tables as t
from model.clubs.books import Books, take_back
from model.clubs.causes import Cause
from model.errors import Refusal
from model.league.journal import write_journal
from model.matches.codec import pack_record
from model.matches.records import PlayedMatch, played_match
from model.matches.text import name_of, outcome_phrase, player_names
from model.store.league_file import action
from model.store.validation import checked_note
from resources.i18n import N_, _


@action("Correct kick")
def correct_kick(
    db: Session, fixture_id: int, place: int, player_id: int, outcome: KickOutcome, note: str
) -> None:
    """Give the kick at this place, counted from 0, another taker or another way of failing.

    The two takers change places in the whole shootout, and a Hoeneß flag stays with the kick that it came from.
    """
    played = played_match(db, fixture_id)
    shootout = played.match.shootout if played else None
    if played is None or shootout is None or not 0 <= place < len(shootout.kicks):
        raise Refusal(_("The match has changed meanwhile. Try again."))
    old = shootout.kicks[place]
    new = Kick(old.side, player_id, outcome)
    if player_id not in shootout.takers[old.side]:
        name = name_of(player_id, player_names(played.setup))
        raise Refusal(_("{player} was not among the takers of this side.", player=name))
    if (old.outcome == KickOutcome.GOAL) != (outcome == KickOutcome.GOAL):
        raise Refusal(_("The shootout's score stays as it is. To change the winner, award a result."))
    if new == old:
        return
    _journal(db, played, old, new, checked_note(note))
    corrected = _corrected(shootout, place, new)
    record = db.exec(select(t.MatchRecord).where(t.MatchRecord.fixture_id == fixture_id)).one()
    record.record, record.edited = pack_record(played.setup, replace(played.match, shootout=corrected)), True
    if (roll := corrected.hoeness) and roll.flagged and roll != shootout.hoeness:
        _move_flag(db, played, roll.player)


def _corrected(shootout: Shootout, place: int, new: Kick) -> Shootout:
    swap = {shootout.kicks[place].player: new.player, new.player: shootout.kicks[place].player}
    kicks = [replace(kick, player=swap.get(kick.player, kick.player)) for kick in shootout.kicks]
    kicks[place] = new
    takers = {side: tuple(swap.get(each, each) for each in order) for side, order in shootout.takers.items()}
    roll = shootout.hoeness
    hoeness = roll and replace(roll, player=swap.get(roll.player, roll.player))
    return replace(shootout, kicks=tuple(kicks), takers=takers, hoeness=hoeness)


def _move_flag(db: Session, played: PlayedMatch, player_id: int) -> None:
    event, fixture = t.PlayerEvent, played.fixture
    take_back(db, db.exec(select(event).where(event.fixture_id == fixture.id, event.cause == Cause.SHOOTOUT)))
    if not is_amateur_player(player_id):
        with Books(db, fixture.round_id) as books:
            books.change(
                db.get_one(t.Player, player_id), "hoeness", True, Cause.SHOOTOUT, fixture_id=fixture.id
            )


def _journal(db: Session, played: PlayedMatch, old: Kick, new: Kick, note: str) -> None:
    fixture, names = played.fixture, player_names(played.setup)
    write_journal(
        db,
        N_(
            "The GM corrected the shootout of {pairing} (season {season}, round {round}): "
            "{old_phrase}, {old} → {new_phrase}, {new}."
        ),
        note=note,
        pairing=fixture.pairing,
        season=fixture.season,
        round=fixture.round,
        old=names[old.player],
        old_phrase=outcome_phrase(old.outcome),
        new=names[new.player],
        new_phrase=outcome_phrase(new.outcome),
    )
