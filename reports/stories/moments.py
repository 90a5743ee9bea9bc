"""Selects the events of a match that its story mentions. Nothing here depends on the language."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from engine.match.record import EXTRA_TIME, NORMAL_TIME, Event, Match, Outcome, Play
from engine.match.setup import FirstLeg, Side, leader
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
    last_goals = {e.minute > NORMAL_TIME: e for e in match.events if e.outcome == Outcome.GOAL}
    for event in match.events:
        if event.outcome == Outcome.GOAL:
            goals[event.side] += 1
            last = event is last_goals[event.minute > NORMAL_TIME]
            occasion = _goal_occasion(Moment(event, "", goals[Side.HOME], goals[Side.AWAY]), last)
        else:
            occasion = _other_occasion(event, match)
        if occasion and event.player is not None:
            found.append(Moment(event, occasion, goals[Side.HOME], goals[Side.AWAY]))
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
    return score_occasion(moment)


def score_occasion(moment: Moment) -> str:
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


def deciding_goals(all_moments: Sequence[Moment]) -> list[Moment]:
    """The goal that the losers never matched or, in a draw, the last equaliser.

    If an earlier goal had given the winners a lead that they kept to the end, that goal comes first.
    """
    goals = [moment for moment in all_moments if moment.is_goal]
    if not goals or goals[-1].margin == 0:
        return goals[-1:]
    last = goals[-1]
    winner = last.event.side if last.margin > 0 else last.event.side.other
    own = [goal for goal in goals if goal.event.side == winner]
    lead = [goal for goal in own if goal.margin == 1][-1]
    return list(dict.fromkeys((lead, own[min(last.home_goals, last.away_goals)])))


def goal_deciding_tie(all_moments: Sequence[Moment], first_leg: FirstLeg) -> Moment | None:
    """The goal of a second leg that the tie's losers never matched or, if the tie ends level, the last goal.

    There is none if the winners' goals of the first leg were enough.
    """
    goals = [moment for moment in all_moments if moment.is_goal]
    if not goals:
        return None
    home, away = goals[-1].home_goals, goals[-1].away_goals
    winner = leader(home, away, first_leg)
    if winner is None:
        return goals[-1]
    for count, goal in enumerate((None, *(goal for goal in goals if goal.event.side == winner))):
        if leader(*((count, away) if winner is Side.HOME else (home, count)), first_leg) is winner:
            return goal
    return None


def select_moments(all_moments: Sequence[Moment]) -> list[Moment]:
    """The most important moments in order of time, together with the goals that are needed to follow the score."""
    goals = [moment for moment in all_moments if moment.is_goal]
    in_normal_time = [goal for goal in goals if goal.event.minute <= NORMAL_TIME]
    chosen = dict.fromkeys((*deciding_goals(all_moments), *goals[:1], *goals[-1:], *in_normal_time[-1:]))
    chosen |= dict.fromkeys([moment for moment in all_moments if moment.event.outcome in SENT_OFF][:1])
    for moment in sorted(all_moments, key=lambda moment: -_WEIGHTS[moment.occasion]):
        room = FEWEST_TOLD if _WEIGHTS[moment.occasion] == 1 else MOMENTS_TOLD
        if len(chosen) < room and all(moment.occasion != other.occasion for other in chosen):
            chosen[moment] = None
    return with_score_explained(all_moments, chosen)


def with_score_explained(all_moments: Sequence[Moment], chosen: Collection[Moment]) -> list[Moment]:
    """The chosen moments in order of time. Before a goal come the goals that fell since the last one told."""
    told: list[Moment] = []
    skipped: list[Moment] = []
    goals = sum(moment.is_goal for moment in all_moments)
    last_goal = max((moment.goals for moment in chosen if moment.is_goal), default=0)
    for moment in all_moments:
        if moment not in chosen:
            skipped += [moment] * (moment.is_goal and moment.goals < last_goal)
            continue
        if len(skipped) > 1:
            scorers = tuple(dict.fromkeys(goal.event.player for goal in skipped))
            skipped = [replace(skipped[-1], occasion="meanwhile", scorers=scorers)]
        for each in (*skipped, moment):
            told.append(replace(each, occasion=_occasion_in_story(each, told, goals)))
        skipped = []
    return told


def _occasion_in_story(moment: Moment, told: Sequence[Moment], goals: int) -> str:
    """The phrases for `again` say "he", so they need the scorer's last goal in the sentence before."""
    if not moment.is_goal or moment.scorers or not told:
        return moment.occasion
    before = told[-1]
    same_man = before.is_goal and before.event.player == moment.event.player and not before.scorers
    one_period = (before.event.minute > NORMAL_TIME) == (moment.event.minute > NORMAL_TIME)
    if moment.occasion == "further_goal" and same_man and one_period:
        return "again"
    if moment.occasion in ("further_goal", "reply") and moment.goals == goals > 2:
        return "last_goal"
    return "another_goal" if any(moment.occasion == other.occasion for other in told) else moment.occasion
