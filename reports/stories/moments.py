"""Selects the events of a match that its story mentions. Nothing here depends on the language."""

from collections.abc import Container
from dataclasses import dataclass, replace
from itertools import groupby, pairwise

from engine.match.record import EXTRA_TIME, NORMAL_TIME, Event, Match, Outcome, Play
from engine.match.setup import Side
from engine.players import Row

LATE = 5  # A goal in the last so many minutes counts as late.
MOMENTS_TOLD = 5
FEWEST_TOLD = 3
SENT_OFF = (Outcome.RED, Outcome.SECOND_YELLOW)

# Occasions with a higher weight are mentioned first. Those of weight 1 are used only when a story would
# otherwise be too short.
_WEIGHTS = {
    "late_winner": 9, "late_equaliser": 9, "direct_corner": 9, "red_card": 8, "second_yellow": 8,
    "opener": 7, "free_kick": 7, "lead": 6, "equaliser": 6, "penalty": 6, "corner": 5,
    "penalty_missed": 5, "penalty_saved": 5, "offside": 4, "reply": 3, "further_goal": 3, "sitter": 2, "save": 1,
}  # fmt: skip


@dataclass(frozen=True, slots=True)
class Moment:
    event: Event
    occasion: str
    home_goals: int  # The score includes this event.
    away_goals: int
    decisive: bool = False  # This goal won the match, or was the final equaliser.
    scorers: tuple[int | None, ...] = ()  # If this sums up several goals, these are their scorers.

    @property
    def goals(self) -> int:
        return self.home_goals + self.away_goals

    @property
    def margin(self) -> int:
        """The lead of the side that the event belongs to. It is negative if that side is behind."""
        return (self.home_goals - self.away_goals) * (1 if self.event.side is Side.HOME else -1)

    @property
    def is_goal(self) -> bool:
        return self.event.outcome == Outcome.GOAL

    @property
    def is_late(self) -> bool:
        end = NORMAL_TIME if self.event.minute <= NORMAL_TIME else NORMAL_TIME + EXTRA_TIME
        return self.event.minute > end - LATE


def moments(match: Match) -> list[Moment]:
    """Every event that has a phrase, with the score at that time."""
    found: list[Moment] = []
    goals = dict.fromkeys(Side, 0)
    scored = [event for event in match.events if event.outcome == Outcome.GOAL]
    for event in match.events:
        goals[event.side] += event.outcome == Outcome.GOAL
        plain = Moment(event, "", goals[Side.HOME], goals[Side.AWAY])
        in_this_period = [
            goal for goal in scored if (goal.minute > NORMAL_TIME) == (event.minute > NORMAL_TIME)
        ]
        last = plain.is_goal and event is in_this_period[-1]
        occasion = _goal_occasion(plain, last) if plain.is_goal else _other_occasion(event, match)
        if occasion and event.player is not None:
            found.append(
                Moment(event, occasion, plain.home_goals, plain.away_goals, last and plain.margin in (0, 1))
            )
    return found


def _goal_occasion(moment: Moment, last: bool) -> str:
    event = moment.event
    if event.play == Play.CORNER and event.taker is not None:
        return "direct_corner" if event.taker == event.player else "corner"
    if event.play == Play.FREE_KICK and event.metres:
        return "free_kick"
    if event.play == Play.PENALTY:
        return "penalty"
    if last and moment.is_late and moment.margin in (0, 1):
        return "late_winner" if moment.margin else "late_equaliser"
    return _score_occasion(moment)


def _score_occasion(moment: Moment) -> str:
    if moment.goals == 1:
        return "opener"
    return {0: "equaliser", 1: "lead"}.get(moment.margin, "further_goal" if moment.margin > 0 else "reply")


def _other_occasion(event: Event, match: Match) -> str:
    penalty = event.play == Play.PENALTY
    match event.outcome:
        case Outcome.RED:
            return "red_card"
        case Outcome.SECOND_YELLOW:
            return "second_yellow"
        case Outcome.OFFSIDE:
            return "offside"
        case Outcome.MISSED if penalty:
            return "penalty_missed"
        case Outcome.MISSED if event.play != Play.FREE_KICK:
            return "sitter"
        case Outcome.SAVED if _has_keeper(match, event):
            return "penalty_saved" if penalty else "save"
    return ""


def _has_keeper(match: Match, event: Event) -> bool:
    """Whether a keeper was in goal.

    The rules let an empty goal "save", but a story must not praise him then.
    """
    keepers = {fielded.player for fielded in match.team(event.side.other).in_row(Row.T)}
    gone = {e.player for e in match.events if e.outcome in SENT_OFF and e.minute <= event.minute}
    return bool(keepers - gone)


def select_moments(all_moments: list[Moment]) -> list[Moment]:
    """The most important moments in order of time, one for each occasion.

    The last goal is always included.
    """
    goals = [moment for moment in all_moments if moment.is_goal]

    def weight(index: int) -> tuple[int, int]:
        moment = all_moments[index]
        if moment.decisive or moment in goals[-1:]:
            return 10, index
        # Of two moments with the same weight the earlier wins, so that the reader can follow the score.
        return max(_WEIGHTS[moment.occasion], 7 * (moment in goals[:1])), -index

    def occasions(moment: Moment) -> tuple[str, ...]:
        if not moment.is_goal:
            return (moment.occasion,)
        if len(goals) > 2 and moment is goals[-1] and moment.occasion in ("further_goal", "reply"):
            return ("last_goal",)
        return moment.occasion, _score_occasion(moment), "another_goal"

    chosen: dict[str, int] = {}
    for index in sorted(range(len(all_moments)), key=weight, reverse=True):
        free = next((occasion for occasion in occasions(all_moments[index]) if occasion not in chosen), None)
        if free and len(chosen) < (FEWEST_TOLD if weight(index)[0] == 1 else MOMENTS_TOLD):
            chosen[free] = index
    told = {index: replace(all_moments[index], occasion=occasion) for occasion, index in chosen.items()}
    if len(run := _longest_untold_run(all_moments, told)) > 1:
        scorers = tuple(dict.fromkeys(all_moments[index].event.player for index in run))
        told[run[-1]] = replace(all_moments[run[-1]], occasion="meanwhile", scorers=scorers)
    return _mark_repeated_scorer([told[index] for index in sorted(told)])


def _longest_untold_run(all_moments: list[Moment], told: Container[int]) -> list[int]:
    goals = [index for index, moment in enumerate(all_moments) if moment.is_goal]
    runs = groupby(goals, key=lambda index: (index in told, all_moments[index].event.minute > NORMAL_TIME))
    return max((list(run) for (is_told, _period), run in runs if not is_told), key=len, default=[])


def _mark_repeated_scorer(told: list[Moment]) -> list[Moment]:
    """If a player scores two goals in a row, give the second the occasion `again`, whose phrases say "he"."""
    for index, (before, moment) in enumerate(pairwise(told), 1):
        same_man = before.event.player == moment.event.player and not before.scorers
        next_goal = before.is_goal and before.goals + 1 == moment.goals
        one_period = (before.event.minute > NORMAL_TIME) == (moment.event.minute > NORMAL_TIME)
        if same_man and next_goal and one_period and moment.occasion in ("further_goal", "another_goal"):
            return [*told[:index], replace(moment, occasion="again"), *told[index + 1 :]]
    return told
