"""The third season of the full sample, in which its GM tries the rules that he does not use otherwise.

He holds a league cup and a qualifying tournament, vetoes a deal and corrects a shootout. Under the rule set
`oberfoul` he also counts yellow cards and lets traits end at ageing. The fourth season is as the second was.
"""

from sqlmodel import Session, select

from engine.match.record import KickOutcome
from engine.rules import Rules
from model import tables as t
from model.clubs.causes import Cause
from model.clubs.clubs import clubs
from model.competitions.definitions import defined_competitions, remove_competition, save_competition
from model.competitions.fixtures import season_fixtures
from model.competitions.templates import competition_templates
from model.league.calendar import require_open_round, season_row
from model.league.rule_sets import load_rules
from model.league.settings import current_rules, league_row, set_rules
from model.matches.kick_editing import correct_kick
from model.matches.records import played_match
from model.office.club_life import club_requests, veto_order
from model.orders.kinds import DEAL
from model.sample.clubs import CLASSIC_SHAPE
from resources.i18n import _, in_language

TRIAL_SEASON = 3


def _is_trial(db: Session, season: int) -> bool:
    return season == TRIAL_SEASON and league_row(db).has_cup and len(clubs(db)) == sum(CLASSIC_SHAPE)


def _trial_rules() -> Rules:
    return load_rules("oberfoul").model_copy(update={"yellow_bans": (4, 7, 10), "traits_end_at_ageing": True})


def begin_or_end_trial(db: Session) -> None:
    """Call this when a season has begun."""
    season = season_row(db).number
    if _is_trial(db, season):
        if current_rules(db) == load_rules("oberfoul"):
            set_rules(db, _trial_rules())
        for each in competition_templates(db)[1:]:  # The first is the super cup, which every season has.
            save_competition(db, each)
    elif _is_trial(db, season - 1) and current_rules(db) == _trial_rules():
        set_rules(db, load_rules("oberfoul"))


def veto_a_deal(db: Session) -> None:
    """Veto the season's first deal. Call this when the open round's orders are in."""
    now, vetoes = require_open_round(db), select(t.ClubEvent.id).where(t.ClubEvent.cause == Cause.VETO)
    if _is_trial(db, now.season) and not db.exec(vetoes).first():
        deals = [each.veto for each in club_requests(db) if each.veto.section == DEAL.section]
        if deals:
            veto_order(db, deals[0])


def finish_trial(db: Session) -> None:
    """Call this before a season ends."""
    season = season_row(db).number
    if not _is_trial(db, season):
        return
    for key in list(defined_competitions(db))[1:]:
        remove_competition(db, key)
    for fixture in season_fixtures(db, season):
        played = played_match(db, fixture.id) if fixture.result and fixture.result.shootout_winner else None
        for place, kick in enumerate(played.match.shootout.kicks if played and played.match.shootout else ()):
            if kick.outcome == KickOutcome.SAVED:
                with in_language(league_row(db).language):
                    note = _("The keeper admits that he never touched the ball.")
                correct_kick(db, fixture.id, place, kick.player, KickOutcome.WIDE, note)
                return
