"""The reads that take several times as long the first time, because they compile SQL or fill a cache.

`ScreenBuilder` runs them in the background before the screens need them. Their results are dropped.
"""

from collections.abc import Callable

from model.clubs.clubs import clubs
from model.clubs.crest_shapes import crest_patches
from model.clubs.crests import club_crests
from model.clubs.squads import squad
from model.competitions.bracket import season_brackets
from model.competitions.fixtures import round_fixtures
from model.desk.queries import open_desk
from model.history.player import player_history
from model.inbox.overview import order_overview
from model.inbox.review import reviews
from model.league.calendar import current_round, last_closed_round
from model.matches.lineups import round_plans
from model.odds.luck import league_luck
from model.office.overview import club_offices
from model.report_data.story_phrases import story_grammar
from model.store.league_file import League
from resources.i18n import current_language


def _shape_crests(league: League) -> None:
    for crest in club_crests(league).values():
        crest_patches(crest)


def _review_one_order(league: League) -> None:
    reviews(league, [message.id for club in order_overview(league).clubs for message in club.messages][:1])


def _read_one_club(league: League) -> None:
    for club in clubs(league)[:1]:
        round_plans(league, club.id)
        for player in squad(league, club.id)[:1]:
            player_history(league, player.id)


def _read_two_matches(league: League) -> None:
    for round_ in filter(None, (last_closed_round(league), current_round(league))):
        for fixture in round_fixtures(league, round_.id)[:1]:
            open_desk(league, fixture.id)


FIRST_READS: tuple[Callable[[League], object], ...] = (
    _review_one_order,
    _read_one_club,
    _shape_crests,
    lambda _league: story_grammar(current_language()),
    _read_two_matches,
    league_luck,
    season_brackets,
    club_offices,
)
