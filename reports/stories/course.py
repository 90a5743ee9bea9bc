"""Claims about what happened on the pitch. They follow from the match record alone."""

from collections import Counter
from collections.abc import Container, Iterator, Sequence
from dataclasses import replace

from engine.match.record import NORMAL_TIME, Outcome, Play
from engine.match.setup import Side
from reports.stories.claims import ALWAYS, Claim, ClaimTopic, StoryFacts
from reports.stories.moments import (
    SENT_OFF,
    Moment,
    deciding_goals,
    goal_deciding_tie,
    moments,
    score_occasion,
    select_moments,
    with_score_explained,
)

ROUT = 4  # A win by this many goals is a rout.
HAT_TRICK = 3
BIG_DEFICIT = 2  # It is a comeback to win a tie after losing its first leg by this many goals.
ROUGH = 5  # A match with this many cards is called rough.
MANY_SAVES = 4
LONGEST_DETOUR = 2  # A short story spends at most this many sentences on a moment for the GM's own phrases.


def result_claims(facts: StoryFacts) -> list[Claim]:
    """The ways to state the result, the most telling first."""
    match, side = facts.match, facts.match.winner or Side.HOME
    if facts.setup.first_leg:
        return [_aggregate(facts)]
    if match.shootout:
        return [Claim("level", side, ClaimTopic.RESULT, 1)]
    if match.winner is None:
        occasion = "draw" if match.home.goals else "goalless"
        return [Claim(occasion, side, ClaimTopic.RESULT, 1, f"head_{occasion}")]
    trailed = any(m.is_goal and m.event.side != side and m.margin > 0 for m in moments(match))
    return [
        Claim(occasion, side, ClaimTopic.RESULT, weight, headline)
        for occasion, holds, weight, headline in (
            ("win_in_extra_time", match.extra_time, 1, ""),
            ("rout", facts.margin >= ROUT, 1, "head_rout"),
            ("comeback", trailed, 5, "head_comeback"),
            ("narrow_win", facts.margin == 1, 1, ""),
            ("win", True, 1, "head_win"),
        )
        if holds
    ]


def _aggregate(facts: StoryFacts) -> Claim:
    side = facts.goes_through or Side.HOME
    occasion = "aggregate_level" if facts.match.shootout or not facts.goes_through else "aggregate_away_goals"
    if facts.match.forfeit and facts.match.shootout and facts.margin:
        occasion = "aggregate_by_default"
    elif facts.aggregate(side) > facts.aggregate(side.other):
        if (deficit := -facts.first_leg_lead(side)) >= BIG_DEFICIT and not facts.match.forfeit:
            return Claim(
                "aggregate_comeback", side, ClaimTopic.RESULT, ALWAYS, "head_tie_comeback", count=deficit
            )
        occasion = "aggregate_win" if facts.lead(side) >= 0 else "aggregate_despite_defeat"
    return Claim(occasion, side, ClaimTopic.RESULT, ALWAYS)


def decider(facts: StoryFacts) -> Iterator[Claim]:
    """The deciding goal, in a sentence that needs no running score."""
    goals = deciding_goals(moments(facts.match))
    if not goals:
        return
    if leg := facts.setup.first_leg:
        yield _decider_of_second_leg(facts, goal_deciding_tie(moments(facts.match), leg), goals[-1])
        return
    goal, headline = goals[-1], ""
    in_extra_time = goal.event.minute > NORMAL_TIME
    late = goal.is_late and facts.match.extra_time == in_extra_time and not facts.match.shootout
    if not facts.margin:
        occasion, headline = ("late_leveller", "head_late_equaliser") if late else ("last_leveller", "")
    elif len(goals) > 1:
        occasion = "decider_twice" if goals[0].event.player == goal.event.player else "decider_after_lead"
    elif late and facts.margin == 1:
        occasion, headline = "decider_late", "head_late_winner"
    elif in_extra_time and facts.level_after_90:
        occasion = "decider_extra_time"
    elif facts.margin == 1:
        occasion, headline = "decider_only_goal" if goal.goals == 1 else "decider_last_goal", "head_scorer"
    else:
        occasion = "decider_first_goal" if goal.goals == 1 else "decider_breaks_tie"
    own_goals = goal.home_goals if goal.event.side is Side.HOME else goal.away_goals
    yield Claim(occasion, goal.event.side, ClaimTopic.DECIDER, ALWAYS, headline, goal, count=own_goals)


def _decider_of_second_leg(facts: StoryFacts, of_tie: Moment | None, of_match: Moment) -> Claim:
    if of_tie:
        occasion = "leveller_of_tie" if facts.match.shootout else "decider_of_tie"
    else:
        occasion = "decider_of_the_day" if facts.margin else "last_leveller"
    goal = of_tie or of_match
    return Claim(occasion, goal.event.side, ClaimTopic.DECIDER, ALWAYS, moment=goal)


def _moments_to_tell(facts: StoryFacts) -> list[Moment]:
    """A late goal that wins or saves a second leg may mean nothing for the tie, so it is told like any other."""
    return [
        replace(moment, occasion=score_occasion(moment))
        if facts.setup.first_leg and moment.occasion in ("late_winner", "late_equaliser")
        else moment
        for moment in moments(facts.match)
    ]


def _told(chosen: Sequence[Moment]) -> list[Claim]:
    return [
        Claim(moment.occasion, moment.event.side, ClaimTopic.COURSE, 2, moment=moment) for moment in chosen
    ]


def _extra_time() -> Claim:
    return Claim("extra_time", Side.HOME, ClaimTopic.COURSE, 2)


def chronicle(facts: StoryFacts) -> Iterator[Claim]:
    """The course of the match for a long story. It accounts for every goal and every sending-off."""
    told = _told(select_moments(_moments_to_tell(facts)))
    in_normal_time = sum(claim.moment.event.minute <= NORMAL_TIME for claim in told if claim.moment)
    yield from told[:in_normal_time]
    yield from [_extra_time()] * facts.match.extra_time
    yield from told[in_normal_time:]
    named = [claim.moment.event for claim in told if claim.moment]
    if others := [e.player for e in facts.match.events if e.outcome in SENT_OFF and e not in named]:
        yield Claim("more_red", Side.HOME, ClaimTopic.COURSE, 2, players=tuple(others))


def moments_for_own_phrases(facts: StoryFacts, own: Container[str]) -> Iterator[Claim]:
    """The moments for which the GM has phrases of his own, so that short stories use them too."""
    every = _moments_to_tell(facts)
    for moment in every:
        *earlier, last = _told(with_score_explained(every, [moment]))
        if last.occasion in own and len(earlier) < LONGEST_DETOUR:
            yield replace(last, preceded_by=tuple(earlier))
    if facts.match.extra_time and "extra_time" in own:
        yield _extra_time()


def shootout_claims(facts: StoryFacts) -> Iterator[Claim]:
    if shootout := facts.match.shootout:
        occasion = "lot" if shootout.by_lot else "shootout"
        yield Claim(occasion, shootout.winner, ClaimTopic.SHOOTOUT, ALWAYS, "head_shootout")
        if failed := shootout.hoeness:
            occasion, weight = ("hoeness", ALWAYS) if failed.flagged else ("hoeness_spared", 5)
            yield Claim(occasion, failed.side, ClaimTopic.HOENESS, weight, players=(failed.player,))


def chances(facts: StoryFacts, side: Side) -> int:
    return sum(event.side == side and event.play != Play.CARD for event in facts.match.events)


def incidents(facts: StoryFacts) -> Iterator[Claim]:
    """Single moments that mattered although they were no goals."""
    for moment in moments(facts.match):
        side = moment.event.side
        mattered = facts.lead(side) in (0, -1) and facts.match.winner != side
        if moment.event.outcome in SENT_OFF:
            yield Claim(moment.occasion, side, ClaimTopic.DISMISSAL, 4, moment=moment)
        elif mattered and moment.occasion in ("penalty_missed", "penalty_saved", "offside"):
            yield Claim(moment.occasion, side, ClaimTopic.COURSE, 5, moment=moment)
        elif mattered and moment.occasion == "sitter":
            yield Claim(moment.occasion, side, ClaimTopic.COURSE, 2, moment=moment)


def totals(facts: StoryFacts) -> Iterator[Claim]:
    match, every = facts.match, moments(facts.match)
    scorers = Counter((m.event.side, m.event.player) for m in every if m.is_goal)
    for (side, player), count in scorers.most_common(1):
        if count >= HAT_TRICK:
            headline = "head_hat_trick" if side == match.winner else ""
            yield Claim("hat_trick", side, ClaimTopic.PLAYER, 7, headline, players=(player,), count=count)
    cards = sum(1 + (e.outcome == Outcome.SECOND_YELLOW) for e in match.events if e.play == Play.CARD)
    if cards >= ROUGH:
        yield Claim("rough", Side.HOME, ClaimTopic.HARDNESS, 3, count=cards)
    if len(sent_off := tuple(m.event.player for m in every if m.event.outcome in SENT_OFF)) > 1:
        yield Claim("many_red", Side.HOME, ClaimTopic.DISMISSAL, 7, players=sent_off, count=len(sent_off))
    for side in Side:
        more, fewer = chances(facts, side), chances(facts, side.other)
        if more >= fewer + 4 and 2 * more >= 3 * fewer and not match.shootout:
            occasion, weight = ("dominant", 3) if side == match.winner else ("wasteful", 5)
            yield Claim(occasion, side, ClaimTopic.CHANCES, weight)
        saves = sum(m.event.side != side and m.occasion in ("save", "penalty_saved") for m in every)
        if saves >= MANY_SAVES and facts.lead(side) in (0, 1) and 2 * match.team(side.other).goals <= saves:
            yield Claim("keeper_held", side, ClaimTopic.CHANCES, 4, "head_keeper", count=saves)
        led_by = max((m.margin for m in every if m.is_goal and m.event.side == side), default=0)
        if led_by >= 2 and facts.lead(side) <= 0:
            yield Claim("lead_thrown_away", side, ClaimTopic.COURSE, 7, count=led_by)


def chance_count(facts: StoryFacts) -> Claim:
    """This claim holds for any match, so it fills up a story about which there is nothing else to say."""
    count = sum(chances(facts, side) for side in Side)
    return Claim("chance_count", Side.HOME, ClaimTopic.CHANCES, 1, count=count)
