"""Decides what each story of an issue says.

The claims of all matches compete for the phrases: the weightiest claim in the issue is served first, and an
occasion is used only as often as it has fresh phrases. So a story tells what sets its match apart from the others.
"""

from collections import Counter
from collections.abc import Container, Hashable, Mapping
from dataclasses import dataclass, field, replace

from engine.match.setup import Side
from model.report_data.match_background import MatchStake
from reports.stories import course
from reports.stories.claims import ALWAYS, Claim, ClaimTopic, StoryFacts
from reports.stories.judgement import judgements
from reports.stories.memory import memories
from reports.stories.phrasebook import Phrasebook
from reports.stories.stakes import stakes

FEWEST_SENTENCES = 2
MOST_SENTENCES = 5
OWN_PHRASE_WEIGHT = 9
EXTRAS_IN_LONG_STORY = 6
GOALLESS_PENALTY = 10
_OF_THE_TIE = ("decider_of_tie", "leveller_of_tie")  # The running score does not show what these tell.
# A long story names everyone who was sent off, and so does without these.
_DISMISSALS = ("red_card", "second_yellow", "many_red", "reds_costly")
_SURPRISES = ("upset", "lucky_win", "lucky_despite_table", "lucky_despite_league")


@dataclass(slots=True)
class StoryPlan:
    facts: StoryFacts
    candidates: list[Claim]
    long: bool = False
    chosen: dict[ClaimTopic, Claim] = field(default_factory=dict)

    @property
    def length(self) -> int:
        return sum(1 + len(claim.preceded_by) for claim in self.chosen.values())

    def has_room_for(self, claim: Claim) -> bool:
        if claim.topic in self.chosen or self.clashes(claim):
            return False
        if self.long:
            in_chronicle = claim.occasion in _DISMISSALS or (
                claim.topic in (ClaimTopic.COURSE, ClaimTopic.DECIDER) and claim.occasion not in _OF_THE_TIE
            )
            return not in_chronicle and (claim.weight == ALWAYS or self.length < EXTRAS_IN_LONG_STORY)
        room = MOST_SENTENCES if claim.weight >= 8 else 4 if claim.weight >= 6 else 3
        return self.length + len(claim.preceded_by) < (room if claim.weight > 1 else FEWEST_SENTENCES)

    def is_news(self, claim: Claim) -> bool:
        """A second leg makes no news for the side that is out, and a side that was ahead springs no surprise."""
        facts = self.facts
        if not facts.setup.first_leg:
            return True
        expected = claim.topic <= ClaimTopic.VERDICT and facts.first_leg_lead(claim.side) > 0
        return claim.side is facts.goes_through and not expected

    def clashes(self, claim: Claim) -> bool:
        """Whether the claim would repeat another, or seem to contradict it."""
        occasions = {claim.occasion, *(chosen.occasion for chosen in self.chosen.values())}
        verdict = next((c.occasion for c in self.candidates if c.topic is ClaimTopic.VERDICT), "")
        doubtful = verdict in (*_SURPRISES, "even_win", "flattering_win")
        same_moment = (
            claim.moment
            and not claim.moment.is_goal
            and any(
                chosen.moment and chosen.moment.event == claim.moment.event for chosen in self.chosen.values()
            )
        )
        return bool(
            same_moment
            or (doubtful and claim.occasion == "dominant")
            or {"comeback", "lead_thrown_away"} <= occasions
            or {"comeback", "upset"} <= occasions
        )

    def claims(self) -> list[Claim]:
        """The chosen claims in the order in which they are told."""
        told = [
            c for topic in sorted(self.chosen) for c in (*self.chosen[topic].preceded_by, self.chosen[topic])
        ]
        if self.long:
            opening = [claim for claim in told if claim.topic <= ClaimTopic.TACTICS]
            # A judgement on a red card takes the place of the plain sentence about it.
            judged = {c.moment.event: c for c in told if c.topic is ClaimTopic.DISMISSAL and c.moment}
            chronicle = [
                judged.get(c.moment.event, c) if c.moment else c for c in course.chronicle(self.facts)
            ]
            return [
                *opening,
                *chronicle,
                *(claim for claim in told[len(opening) :] if claim not in chronicle),
            ]
        # The deciding goal needs no sentence of its own if the GM's phrase has told it.
        goals = [
            c.moment.event for c in told if c.topic is ClaimTopic.COURSE and c.moment and not c.moment.scorers
        ]
        rest = [
            c
            for c in told
            if not (c.moment and c.moment.event in goals and c.topic is ClaimTopic.DECIDER)
            or c.occasion in ("decider_after_lead", "decider_twice", *_OF_THE_TIE)
        ]
        return _in_order_of_time(rest if len(rest) >= FEWEST_SENTENCES else told)


def _in_order_of_time(claims: list[Claim]) -> list[Claim]:
    """The claims about single moments swap places among themselves, so that the earliest comes first."""
    timed = [(claim.moment.event, claim) for claim in claims if claim.moment]
    timed.sort(key=lambda each: (each[0].minute, each[0].stoppage))
    if any(claim.preceded_by for claim in claims):  # These sentences refer to each other.
        return claims
    return [timed.pop(0)[1] if claim.moment else claim for claim in claims]


def _candidates(facts: StoryFacts, own: Container[str]) -> list[Claim]:
    claims = [
        *course.decider(facts),
        *course.shootout_claims(facts),
        *stakes(facts),
        *judgements(facts),
        *memories(facts),
        *course.totals(facts),
        *course.incidents(facts),
        *course.result_claims(facts),
        *(course.moments_for_own_phrases(facts, own) if own else ()),
    ]
    return [
        replace(claim, weight=max(claim.weight, OWN_PHRASE_WEIGHT)) if claim.occasion in own else claim
        for claim in claims
    ]


def _interest(plan: StoryPlan) -> float:
    """How well a match would do as the match of the round."""
    facts = plan.facts
    places = [club.before for club in (facts.background.home, facts.background.away) if club.before]
    standing = sum(3 * (1 - place.rank / place.clubs) for place in places)
    margin = abs(facts.aggregate(Side.HOME) - facts.aggregate(Side.AWAY))
    goals = min(facts.match.home.goals, facts.match.away.goals, 3) * 2 - min(margin, 4)
    if not facts.match.home.goals + facts.match.away.goals:
        goals = -GOALLESS_PENALTY
    news = sum(
        max(0, claim.weight - 6)
        for claim in plan.candidates
        if claim.topic is not ClaimTopic.DECIDER and plan.is_news(claim)
    )
    return standing + goals + news - 2 * facts.background.home.division_level


def plan_stories(
    matches: Mapping[int, StoryFacts], matchdays: Mapping[int, Hashable], book: Phrasebook
) -> tuple[dict[int, StoryPlan], int | None]:
    """The plans by fixture id, and the id of the match of the round.

    Each of the GM's own phrases may be used once among the matches that have the same value in `matchdays`.
    """
    plans = {key: StoryPlan(facts, _candidates(facts, book.own)) for key, facts in matches.items()}
    finals = [key for key, facts in matches.items() if facts.background.stake is MatchStake.TROPHY]
    serious = [key for key, facts in matches.items() if facts.background.stake is not MatchStake.NOTHING]
    best = max(finals or serious, key=lambda key: _interest(plans[key]), default=None)
    for key, plan in plans.items():
        plan.long = key == best or key in finals
    queue = [(key, claim) for key, plan in plans.items() for claim in plan.candidates]
    lot = {key: book.dice.roll(f"match {place}", 1000) for place, key in enumerate(plans)}
    used: Counter[Hashable] = Counter()
    for key, claim in sorted(queue, key=lambda e: (-e[1].weight, not plans[e[0]].long, lot[e[0]])):
        plan, stock = plans[key], (claim.occasion, matchdays[key] if claim.occasion in book.own else None)
        if plan.has_room_for(claim) and (claim.weight == ALWAYS or used[stock] < book.stock(claim.occasion)):
            plan.chosen[claim.topic] = claim
            used[stock] += 1
    for plan in plans.values():
        _fill_up(plan)
    return plans, best


def _fill_up(plan: StoryPlan) -> None:
    """Give a story its verdict, and a story that is too short its result, even if the fresh phrases have run out."""
    for topic, room in ((ClaimTopic.VERDICT, MOST_SENTENCES), (ClaimTopic.RESULT, FEWEST_SENTENCES)):
        claim = next((c for c in plan.candidates if c.topic is topic and not plan.clashes(c)), None)
        if claim and (plan.long or plan.length < room):
            plan.chosen.setdefault(topic, claim)
    if plan.length < FEWEST_SENTENCES and not plan.long:
        plan.chosen[ClaimTopic.CHANCES] = course.chance_count(plan.facts)
