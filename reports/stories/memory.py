"""Claims about what came before a match: runs, earlier meetings, records and the scorers' pasts."""

from collections import Counter
from collections.abc import Iterator
from itertools import takewhile

from engine.match.record import Outcome, Play
from engine.match.setup import Side
from model.report_data.match_background import MatchStake
from reports.stories.claims import Claim, ClaimTopic, StoryFacts

RUN = 3  # This many wins or defeats in a row are a run.
LONG_RUN = 5  # So are this many matches without a defeat, or without a win.
GOAL_MILESTONE = 5  # A scorer is mentioned when his league goals of the season pass a multiple of this.
_ENDED_RUNS = ("drought_ends", "unbeaten_run_ends")  # These do not count the match itself.


def run_length(form: str, letters: str) -> int:
    """How many of the latest results are among these letters."""
    return len(form) - len(form.rstrip(letters))


def memories(facts: StoryFacts) -> Iterator[Claim]:
    if facts.background.stake is not MatchStake.NOTHING:
        yield from _meetings(facts)
        yield from _records(facts)
    for side in Side:
        yield from _scorers(facts, side)
        if facts.background.stake is MatchStake.POINTS:
            yield from _runs(facts, side)


def _runs(facts: StoryFacts, side: Side) -> Iterator[Claim]:
    club, lead = facts.background.club(side), facts.lead(side)
    now = club.form + ("W" if lead > 0 else "L" if lead < 0 else "D")

    def claim(occasion: str, weight: int, count: int, headline: str = "") -> Claim:
        this_season = club.season_matches + (occasion not in _ENDED_RUNS)
        return Claim(
            occasion, side, ClaimTopic.RUN, weight, headline, count=count, across_seasons=count > this_season
        )

    winless, unbeaten = run_length(club.form, "DL"), run_length(club.form, "WD")
    if lead > 0 and winless >= club.season_matches >= 2:
        yield claim("first_win", 8, club.season_matches + 1, "head_relief")
    elif lead > 0 and winless >= LONG_RUN - 1:
        yield claim("drought_ends", 7, winless, "head_relief")
    elif lead < 0 and unbeaten >= club.season_matches >= RUN:
        yield claim("first_defeat", 8, club.season_matches + 1, "head_run_ends")
    elif lead < 0 and unbeaten >= LONG_RUN:
        yield claim("unbeaten_run_ends", 7, unbeaten, "head_run_ends")
    elif club.last_of_round:  # An earlier match of the round would tell of a run that is already out of date.
        for occasion, letters, least, headline in (
            ("winning_run", "W", RUN, "head_winning_run"),
            ("losing_run", "L", RUN, "head_losing_run"),
            ("unbeaten_run", "WD", LONG_RUN, ""),
            ("winless_run", "DL", LONG_RUN, ""),
        ):
            if (count := run_length(now, letters)) >= least:
                yield claim(occasion, min(8, 5 + count - least), count, headline)
                break


def _meetings(facts: StoryFacts) -> Iterator[Claim]:
    background = facts.background
    if not background.meetings or (last := background.meetings[-1]).awarded or last.shootout:
        return
    if facts.setup.first_leg:  # The aggregate already tells of the last meeting.
        return
    side = max(Side, key=facts.lead)
    leads = [own - other for own, other in (m.goals(background.club(side).id) for m in background.meetings)]
    wins = len(list(takewhile(lambda lead: lead > 0, reversed(leads)))) + 1
    if not facts.margin:
        if leads[-1] == 0 and not facts.match.shootout:
            yield Claim("drew_again", side, ClaimTopic.MEETING, 4)
    elif leads[-1] < 0:
        yield Claim("revenge", side, ClaimTopic.MEETING, 5 + (leads[-1] <= -RUN), "head_revenge")
    elif wins >= RUN:
        yield Claim("favourite_opponent", side, ClaimTopic.MEETING, 6, count=wins)
    elif wins > 1:
        yield Claim("won_again", side, ClaimTopic.MEETING, 4)


def _records(facts: StoryFacts) -> Iterator[Claim]:
    background, side = facts.background, max(Side, key=facts.lead)
    goals = facts.match.home.goals + facts.match.away.goals
    if background.record_margin is not None and facts.margin > background.record_margin:
        yield Claim("record_win", side, ClaimTopic.RECORD, 9, "head_record", count=facts.margin)
    elif background.record_goals is not None and goals > background.record_goals:
        yield Claim("record_goals", side, ClaimTopic.RECORD, 9, "head_record", count=goals)


def _scorers(facts: StoryFacts, side: Side) -> Iterator[Claim]:
    """Only scorers are named, because a story must not tell who else was fielded."""
    background, events = facts.background, facts.match.events
    goals = Counter(event.player for event in events if event.outcome == Outcome.GOAL)
    took_penalty = {event.player for event in events if event.play == Play.PENALTY}
    for player in facts.setup.team(side).squad:
        if not goals[player.id] or (past := background.scorers.get(player.id)) is None:
            continue
        total = past.season_league_goals + goals[player.id]
        milestone = total // GOAL_MILESTONE > past.season_league_goals // GOAL_MILESTONE
        for occasion, holds, weight, headline in (
            ("old_club", background.club(side.other).id in past.former_clubs, 8, "head_old_club"),
            ("talent_first_goal", player.age == 0 and not past.career_goals, 7, "head_talent"),
            ("hoeness_scores", player.hoeness and player.id not in took_penalty, 6, ""),
            ("season_goals", milestone and background.stake is MatchStake.POINTS, min(6, 3 + total // 5), ""),
        ):
            if holds:
                fitting = headline if facts.match.winner != side.other else ""
                yield Claim(occasion, side, ClaimTopic.PLAYER, weight, fitting, None, (player.id,), total)
