"""Claims that follow from the exact odds. They use a few coarse steps, so that they give no levels away."""

from collections.abc import Iterator

from engine.match.record import NORMAL_TIME, Outcome, Play
from engine.match.setup import Side
from reports.stories.claims import ALWAYS, Claim, ClaimTopic, MatchOdds, StoryFacts
from reports.stories.course import ROUT
from reports.stories.moments import SENT_OFF, deciding_goals, moments

# These figures are edges: a side's probability of winning minus that of losing.
STRONGER = 0.2
FAR_STRONGER = 0.65
UPSET = 0.4
MUCH = 0.25  # A cause that changed the edge by this much mattered a lot.
SOME = 0.1
LITTLE = 0.03
HARD = 4  # From this many points of hardness on, a side played hard.
CLEAR_WIN = 3


def judgements(facts: StoryFacts) -> Iterator[Claim]:
    if odds := facts.odds:
        yield _verdict(facts, odds)
        yield from _tactics(facts, odds)
        for side in Side:
            yield from _hardness(facts, odds, side)
            yield from _red_card(facts, odds, side)


def _verdict(facts: StoryFacts, odds: MatchOdds) -> Claim:
    if not facts.margin:
        weaker = min(Side, key=odds.after_cards.edge)
        even = odds.after_cards.edge(weaker) > -STRONGER
        if facts.match.shootout:
            return Claim("even_shootout" if even else "held_to_shootout", weaker, ClaimTopic.VERDICT, 6)
        if even:
            return Claim("fair_draw", weaker, ClaimTopic.VERDICT, 6)
        if any(goal.event.side != weaker for goal in deciding_goals(moments(facts.match))):
            return Claim("stronger_side_levels", weaker, ClaimTopic.VERDICT, 7)
        return Claim("lucky_draw", weaker, ClaimTopic.VERDICT, 7, "head_lucky_draw")
    winner = max(Side, key=facts.lead)
    occasion, weight, head = _verdict_on_win(facts, odds, winner)
    return Claim(occasion, winner, ClaimTopic.VERDICT, weight, head)


def _verdict_on_win(facts: StoryFacts, odds: MatchOdds, winner: Side) -> tuple[str, int, str]:
    edge = odds.after_cards.edge(winner)
    own, other = facts.background.club(winner), facts.background.club(winner.other)
    ahead = other.before.rank - own.before.rank if own.before and other.before else 0
    if edge <= -STRONGER:
        if 0 < own.division_level < other.division_level:
            return "lucky_despite_league", ALWAYS, ""
        if ahead > 0:
            return "lucky_despite_table", ALWAYS, ""
        ahead_now = own.after and other.after and own.after.rank < other.after.rank
        if max(edge, odds.before.edge(winner)) <= -UPSET and not ahead_now:
            return "upset", ALWAYS, "head_upset"
        return "lucky_win", 8, "head_lucky_win"
    if edge < STRONGER:
        return ("flattering_win" if facts.margin >= CLEAR_WIN else "even_win"), 6, ""
    if own.division_level > other.division_level > 0:
        return "stronger_despite_league", 8, ""
    if own.before and own.season_matches >= 4 and -3 * ahead > own.before.clubs:
        return "stronger_despite_table", 7, ""
    if facts.match.extra_time and facts.level_after_90:
        return "stronger_in_extra_time", 6, ""
    if edge < FAR_STRONGER and facts.margin >= ROUT:
        return "deserved_big_win", 6, ""
    if edge < FAR_STRONGER:
        return "deserved_win", 6, "head_deserved"
    return ("laboured_win", 6, "head_laboured") if facts.margin == 1 else ("superior_win", 6, "head_deserved")


def _tactics(facts: StoryFacts, odds: MatchOdds) -> Iterator[Claim]:
    from engine.odds.what_if import gain_from_tactics  # This loads numpy, which is slow to import.

    gains = {side: gain_from_tactics(facts.match, side, odds.after_cards, odds.rules) for side in Side}
    for side, gain in gains.items():
        if gain >= MUCH and gain - gains[side.other] >= SOME:
            if facts.lead(side) > 0 and odds.after_cards.edge(side) <= -STRONGER:
                yield Claim("tactics_of_underdog", side, ClaimTopic.TACTICS, 7)
            elif facts.lead(side) > 0:
                yield Claim("tactics_won", side, ClaimTopic.TACTICS, 7, "head_tactics")
            elif facts.match.winner != side and facts.margin < CLEAR_WIN:
                yield Claim("tactics_in_vain", side, ClaimTopic.TACTICS, 5)
        elif gain <= -MUCH and gains[side.other] - gain >= SOME and facts.lead(side) < 0:
            yield Claim("tactics_backfired", side, ClaimTopic.TACTICS, 6, "head_wrong_tactics")


def _hardness(facts: StoryFacts, odds: MatchOdds, side: Side) -> Iterator[Claim]:
    from engine.odds.what_if import gain_from_hardness

    match = facts.match
    if match.team(side).total_hardness < HARD:
        return
    gain = gain_from_hardness(match, side, odds.before, facts.setup.kind, odds.rules)
    penalty = any(
        e.side != side and (e.play, e.outcome) == (Play.PENALTY, Outcome.GOAL) for e in match.events
    )
    red = any(e.side == side and e.outcome in SENT_OFF for e in match.events)
    if facts.lead(side) > 0 and gain >= SOME and not penalty and not red:
        yield Claim("hardness_paid", side, ClaimTopic.HARDNESS, 5, "head_hardness")
    elif facts.lead(side) in (0, -1) and penalty and match.winner != side:
        yield Claim("hardness_cost", side, ClaimTopic.HARDNESS, 7)
    elif facts.lead(side) < 0 and gain < LITTLE:
        yield Claim("hardness_wasted", side, ClaimTopic.HARDNESS, 4)


def _red_card(facts: StoryFacts, odds: MatchOdds, side: Side) -> Iterator[Claim]:
    from engine.odds.what_if import gain_from_red_cards

    reds = [m for m in moments(facts.match) if m.event.side == side and m.event.outcome in SENT_OFF]
    if not reds or reds[-1].event.minute > NORMAL_TIME:
        return
    loss = -gain_from_red_cards(facts.match, side, odds.after_cards, odds.rules)
    if len(reds) > 1:
        if loss >= SOME and facts.match.winner != side:
            players = tuple(red.event.player for red in reds)
            yield Claim("reds_costly", side, ClaimTopic.DISMISSAL, 8, players=players, count=len(reds))
    elif loss < LITTLE:
        yield Claim("red_harmless", side, ClaimTopic.DISMISSAL, 5, moment=reds[0])
    elif loss >= SOME and facts.match.winner == side:
        yield Claim("red_survived", side, ClaimTopic.DISMISSAL, 7, "head_ten_men", reds[0])
    elif loss >= SOME:
        yield Claim("red_costly", side, ClaimTopic.DISMISSAL, 8, "head_red_card", reds[0])
