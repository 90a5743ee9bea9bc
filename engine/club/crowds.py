"""What a match means to the public: popularity (H3), crowd trouble (H5) and the shares of the gate (H2)."""

from collections.abc import Collection

from engine.arithmetic import rounded
from engine.match.record import Match, Outcome, Play
from engine.match.setup import MatchKind, Side
from engine.rules import Rules


def _cards(match: Match, side: Side) -> list[Outcome]:
    return [event.outcome for event in match.events if event.play == Play.CARD and event.side == side]


def popularity_won(match: Match, side: Side, kind: MatchKind, rules: Rules) -> int:
    """What a side gains by a win, its goals and fair play. A charity match follows B4 instead."""
    if kind == MatchKind.CHARITY or match.forfeit:
        return 0
    team = match.team(side)
    is_fair = team.total_hardness <= rules.fair_play_hardness and not _cards(match, side)
    return (
        rules.popularity_per_win * (match.winner == side)
        + rules.popularity_per_goal * team.goals
        + rules.popularity_per_fair_match * is_fair
    )


def popularity_lost(match: Match, side: Side, rules: Rules) -> int:
    return rules.popularity_per_red * sum(card != Outcome.YELLOW for card in _cards(match, side))


def mean_popularity(popularities: Collection[int]) -> int:
    return rounded(sum(popularities), len(popularities) or 1)


def return_to_mean(popularity: int, mean: int, rules: Rules) -> int:
    """The change of a club's popularity at the end of a season."""
    return rounded((mean - popularity) * rules.popularity_fade_percent, 100)


def trouble_percent(match: Match, rules: Rules) -> int:
    """The chance of crowd trouble at a match without more police."""
    rough = match.home.total_hardness + match.away.total_hardness - rules.calm_hardness
    return min(max(rough, 0) * rules.crowd_trouble_percent, 100)


def gate_shares(takings: int, kind: MatchKind, neutral: bool) -> dict[Side, int]:
    """What each side gets of the gate money. Of a shared gate, the home side gets the odd kKj."""
    if kind == MatchKind.CHARITY:
        return {}
    if neutral or kind in (MatchKind.CUP, MatchKind.CUP_REPLAY):
        return {Side.HOME: takings - takings // 2, Side.AWAY: takings // 2}
    return {Side.HOME: takings}
