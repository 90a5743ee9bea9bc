"""The facts that a match's story is written from, and the claims that it can make about them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import IntEnum, auto

from engine.match.record import Match
from engine.match.setup import MatchSetup, Side, leader
from engine.odds.values import Odds
from engine.rules.match import MatchRules
from model.report_data.german_articles import DeclinedName
from model.report_data.match_background import MatchBackground
from reports.stories.moments import Moment

ALWAYS = 10  # A claim of this weight is told in any case.


@dataclass(frozen=True, slots=True)
class MatchOdds:
    before: Odds
    after_cards: Odds
    rules: MatchRules


@dataclass(frozen=True, slots=True)
class StoryFacts:
    """A match, with the names and circumstances that its story needs."""

    match: Match
    setup: MatchSetup
    clubs: Mapping[Side, DeclinedName]
    names: Mapping[int, str]
    odds: MatchOdds | None = None  # Without odds, the story passes no judgement.
    background: MatchBackground = field(default_factory=MatchBackground)
    division: str = ""

    @property
    def margin(self) -> int:
        return abs(self.match.home.goals - self.match.away.goals)

    @property
    def level_after_90(self) -> bool:
        """A second leg can go to extra time without this, because there the aggregate counts."""
        return self.match.goals_after_90(Side.HOME) == self.match.goals_after_90(Side.AWAY)

    @property
    def goes_through(self) -> Side | None:
        """The winners of a knock-out tie, on aggregate if this is a second leg."""
        match = self.match
        ahead = leader(match.home.goals, match.away.goals, self.setup.first_leg)
        return ahead or (match.shootout.winner if match.shootout else None)

    def aggregate(self, side: Side) -> int:
        """This side's goals in this match and in the first leg, if there was one."""
        leg = self.setup.first_leg
        return self.match.team(side).goals + ((leg.home if side is Side.HOME else leg.away) if leg else 0)

    def first_leg_lead(self, side: Side) -> int:
        """By how many goals this side won the first leg. It is 0 if there was none."""
        return self.aggregate(side) - self.aggregate(side.other) - self.lead(side)

    def lead(self, side: Side) -> int:
        """By how many goals this side won. It is negative for the losers."""
        return self.match.team(side).goals - self.match.team(side.other).goals


class ClaimTopic(IntEnum):
    """A short story makes at most one claim on each topic, in this order."""

    RESULT = auto()
    VERDICT = auto()
    TACTICS = auto()
    COURSE = auto()
    DECIDER = auto()
    SHOOTOUT = auto()
    HOENESS = auto()
    DISMISSAL = auto()
    HARDNESS = auto()
    CHANCES = auto()
    PLAYER = auto()
    RECORD = auto()
    MEETING = auto()
    RUN = auto()
    STAKES = auto()
    RELEGATION = auto()  # One match can settle both the title and a relegation.

    @property
    def is_beyond_the_match(self) -> bool:
        return self >= ClaimTopic.RECORD


@dataclass(frozen=True, slots=True)
class Claim:
    """Something true that one sentence can say. The `about` of its occasion says what is claimed."""

    occasion: str
    side: Side  # The sentence calls this side `team`.
    topic: ClaimTopic
    weight: int  # This says how much the claim is worth telling, from 1 to `ALWAYS`.
    headline: str = ""  # This is the occasion of a headline that fits a story with this claim.
    moment: Moment | None = None
    players: tuple[int | None, ...] = ()  # The claim is about these players, if not about the moment's.
    count: int = 0
    across_seasons: bool = False  # The run that it counts began in an earlier season.
    # If the sentence prints a running score, these claims must come before it to explain that score.
    preceded_by: tuple["Claim", ...] = ()


@dataclass(frozen=True, slots=True)
class StorySentence:
    text: str
    claim: Claim | None = None


@dataclass(frozen=True, slots=True)
class Story:
    headline: str
    text: str
    # A text that the GM wrote has neither of these.
    sentences: tuple[StorySentence, ...] = field(default=(), compare=False)
    headline_claim: Claim | None = field(default=None, compare=False)

    @classmethod
    def of(cls, sentences: list[StorySentence], headline: str = "", claim: Claim | None = None) -> "Story":
        return cls(headline, " ".join(sentence.text for sentence in sentences), tuple(sentences), claim)
