"""Builds small matches by hand, and tells them."""

from engine.match.record import (
    Event,
    Fielded,
    Hoeness,
    Kick,
    KickOutcome,
    Match,
    Outcome,
    Play,
    Shootout,
    TeamRecord,
)
from engine.match.setup import Lineup, MatchKind, MatchSetup, Side, Team
from engine.players import Player, Row
from model.report_data.german_articles import DeclinedName
from reports.stories.claims import StoryFacts
from reports.stories.match_story import write_match_story
from reports.stories.phrasebook import Phrasebook
from reports.stories.selection import plan_stories

HOME, AWAY = Side
NAMES = {1: "Adler", 2: "Brandt", 3: "Cramer", 11: "Xaver", 12: "Yilmaz", 13: "Zobel"}


def event(minute, player, outcome=Outcome.GOAL, play=Play.OPEN_PLAY, stoppage=0, **more):
    return Event(minute, stoppage, HOME if player < 10 else AWAY, play, outcome, player, **more)


def match(*events, **more):
    def team(side, keeper):
        goals = sum(e.side == side and e.outcome == Outcome.GOAL for e in events)
        return TeamRecord((Fielded(keeper, Row.T, 5),), {}, {}, None, (), (), (), goals)

    return Match(team(HOME, 3), team(AWAY, 13), events, **more)


SHOOTOUT = Shootout(
    HOME,
    (Kick(HOME, 1, KickOutcome.GOAL), Kick(AWAY, 11, KickOutcome.WIDE)),
    HOME,
    hoeness=Hoeness(AWAY, 11, 74, 12),
)


def facts_of(played, home="Nord", away="Süd", neutral=False, **more):
    teams = (
        Team(name, tuple(Player(n, NAMES[n], "S", 1, 5) for n in ids), Lineup())
        for name, ids in ((home, (1, 2, 3)), (away, (11, 12, 13)))
    )
    clubs = {HOME: DeclinedName.of(home), AWAY: DeclinedName.of(away)}
    return StoryFacts(played, MatchSetup(MatchKind.LEAGUE, *teams, neutral), clubs, NAMES, **more)


def tell_issue(matches, language="en", issue=1, own=None):
    """The plans and stories of these matches, as if each were the only one of its matchday."""
    book, by_key = Phrasebook(language, issue, own), dict(enumerate(matches))
    plans, _best = plan_stories(by_key, {key: key for key in by_key}, book)
    return [(plan, write_match_story(plan, book)) for plan in plans.values()]


def tell_long(facts, **more):
    """The only match of an issue is its match of the round."""
    return tell_issue([facts], **more)[0][1]


def tell_short(facts, **more):
    thriller = match(*(event(5 + 9 * n, (1, 11)[n % 2]) for n in range(8)), event(90, 2))
    plan, story = tell_issue([facts, facts_of(thriller)], **more)[0]
    assert not plan.long
    return story


def occasions(story):
    return [sentence.claim.occasion for sentence in story.sentences]
