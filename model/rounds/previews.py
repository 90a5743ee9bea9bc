"""Previews the closing of a round or the end of a season, by carrying it out and rolling it back."""

from dataclasses import dataclass, replace

from sqlmodel import Session, and_, col, select

from engine.club.ageing import aged
from engine.players import Player
from model import tables as t
from model.closing.differences import BookDifference, closing_differences
from model.clubs.causes import Cause
from model.clubs.clubs import clubs
from model.clubs.squads import squads
from model.competitions.fixtures import FixtureView, round_fixtures
from model.competitions.standings import deciding_shared_ranks
from model.league.calendar import RoundRef, open_round, require_open_round, round_ref, season_rounds
from model.league.settings import current_rules, league_row
from model.ledger.changes import Change, round_changes
from model.office.overview import ClubOffice, club_offices
from model.rounds.close import close_round
from model.rounds.next_season import SeasonPlan
from model.rounds.season_end import end_season
from model.store.league_file import League, query
from resources.i18n import _


@dataclass(frozen=True, slots=True)
class ClosingSummary:
    round: RoundRef  # This is the round as it is now, so in a preview it is still open.
    changes: tuple[Change, ...]
    differences: tuple[BookDifference, ...] | None  # This is None unless the round has been reopened.
    # Only a preview has these: each club's accounts before and after closing.
    accounts: tuple[tuple[ClubOffice, ClubOffice], ...] = ()
    warnings: tuple[str, ...] = ()
    ends_play: bool = False  # No round follows in this season.


@dataclass(frozen=True, slots=True)
class Ageing:
    club_id: int
    club: str
    before: Player
    after: Player

    @property
    def retires(self) -> bool:
        return not self.after.level and not self.before.frozen


@dataclass(frozen=True, slots=True)
class NewSeason:
    number: int
    rounds: int
    clubs: tuple[ClubOffice, ...]
    first_round: tuple[FixtureView, ...]


@query
def past_closing(db: Session, round_id: int) -> ClosingSummary:
    differences = closing_differences(db, round_id)
    changes = tuple(round_changes(db, round_id, closing_only=True))
    return ClosingSummary(
        round_ref(db, round_id), changes, None if differences is None else tuple(differences)
    )


def closing_preview(league: League) -> ClosingSummary:
    """Show what closing the open round would do, or refuse as closing would.

    It never evaluates a match, so it reveals no result.
    """
    with league.rehearse() as db:
        now, before = require_open_round(db), club_offices(db)
        close_round(db)
        closed, after = past_closing(db, now.id), club_offices(db)
        warnings = [f"{office.club.name}: {warning}" for office in after for warning in office.warnings]
        warnings += _unused_card_warnings(db, now.id) + _changed_rules_warnings(db, now.id)
        warnings += [
            _(
                "The lot decides between {clubs} unless you settle it.",
                clubs=", ".join(c.name for c in tie.clubs),
            )
            for tie in deciding_shared_ranks(db)
            if not tie.settled and not now.closing
        ]
        # A talent who does not exist yet has no page to link to.
        new_talents = {change.player_id for change in closed.changes if change.cause == Cause.DISCOVERED}
        changes = tuple(
            replace(c, player_id=None) if c.player_id in new_talents else c for c in closed.changes
        )
        accounts = tuple(zip(before, after, strict=True))
        return ClosingSummary(
            now, changes, closed.differences, accounts, tuple(warnings), open_round(db) is None
        )


def _changed_rules_warnings(db: Session, round_id: int) -> list[str]:
    others = t.MatchRecord.rule_set_id != league_row(db).rule_set_id
    played = select(t.MatchRecord.id).join(t.Fixture).where(t.Fixture.round_id == round_id, others)
    if db.exec(played.limit(1)).first() is None:
        return []
    return [_("The rules have changed since this round's matches were played. Closing follows today's.")]


def _unused_card_warnings(db: Session, round_id: int) -> list[str]:
    if current_rules(db).cards != "entered":
        return []
    card, seen = t.EnteredCard, t.Appearance
    unused = (
        select(t.Player.name)
        .select_from(card)
        .join(t.Player)
        .join(t.Fixture, col(t.Fixture.id) == card.fixture_id)
        .outerjoin(seen, and_(seen.fixture_id == card.fixture_id, seen.player_id == card.player_id))
        .where(t.Fixture.round_id == round_id, col(seen.id).is_(None))
    )
    return [
        _("A card was entered for {player}, who did not play.", player=name)
        for name in db.exec(unused.distinct())
    ]


@query
def ageing_preview(db: Session) -> list[Ageing]:
    rules, players = current_rules(db), squads(db)
    return [
        Ageing(club.id, club.name, player, aged(player, rules))
        for club in clubs(db)
        for player in players[club.id]
    ]


def season_preview(league: League, plan: SeasonPlan) -> NewSeason:
    """Show the season that this plan would start, or refuse as ending the season would."""
    with league.rehearse() as db:
        number = end_season(db, plan)
        first = tuple(round_fixtures(db, require_open_round(db).id))
        rounds = sum(not each.closing for each in season_rounds(db))
        return NewSeason(number, rounds, tuple(club_offices(db)), first)
