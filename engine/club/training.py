"""Earning and spending training points, or WP (E3). They are counted in halves to keep every number whole."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from engine.club.progress import is_field_player
from engine.match.setup import MatchKind
from engine.players import Player
from engine.rules import Rules


class TrainingObstacle(StrEnum):
    """Why a player cannot gain a level."""

    NOT_IN_SQUAD = "not-in-squad"
    NEW_TALENT = "new-talent"
    FROZEN = "frozen"
    CEILING = "ceiling"
    SEASON_LIMIT = "season-limit"
    ROUND_LIMIT = "round-limit"
    TOO_DEAR = "too-dear"


@dataclass(frozen=True, slots=True)
class TrainingSession:
    """One level that one player gains by training."""

    player: int
    half_wp: int
    ordered: bool  # False if the level was paid from WP that the order left unspent


@dataclass(frozen=True, slots=True)
class Training:
    sessions: tuple[TrainingSession, ...]
    refused: tuple[tuple[int, TrainingObstacle], ...]
    lapsed_half_wp: int


def level_cost(player: Player, rules: Rules) -> int:
    """Return what one level costs for an ordinary player of his rows, in whole WP."""
    return rules.level_cost if is_field_player(player) else rules.keeper_level_cost


def half_wp_for_level(player: Player, rules: Rules) -> int:
    """Return what one level costs for this player. A special player's own cost may be negative (O1)."""
    if player.training_cost is None:
        return 2 * level_cost(player, rules)
    return player.training_cost * (1 if is_field_player(player) else 2)


def basic_half_wp(rules: Rules) -> int:
    return 2 * rules.wp_per_round + rules.basic_half_wp


def half_wp_for_result(kind: MatchKind, own_goals: int, opposing_goals: int, rules: Rules) -> int:
    """Return the half WP that a result earns. A match decided by a shootout counts as a draw (P5)."""
    if kind not in (MatchKind.LEAGUE, MatchKind.CUP, MatchKind.CUP_REPLAY) or own_goals < opposing_goals:
        return 0
    return rules.half_wp_per_win if own_goals > opposing_goals else rules.half_wp_per_draw


def obstacle_to_training(
    player: Player, earlier_this_season: int, this_round: int, half_wp: int, rules: Rules
) -> TrainingObstacle | None:
    if player.is_new_talent:
        return TrainingObstacle.NEW_TALENT
    if player.frozen:
        return TrainingObstacle.FROZEN
    if player.level + this_round >= (rules.training_ceiling if player.ceiling is None else player.ceiling):
        return TrainingObstacle.CEILING
    if player.age > 0 and earlier_this_season + this_round >= rules.training_per_season:
        return TrainingObstacle.SEASON_LIMIT
    if this_round >= rules.training_per_round:
        return TrainingObstacle.ROUND_LIMIT
    return TrainingObstacle.TOO_DEAR if half_wp_for_level(player, rules) > max(half_wp, 0) else None


def train(
    squad: Sequence[Player],
    ordered: Sequence[int],
    half_wp: int,
    trained: Mapping[int, int],
    rules: Rules,
    leaving: Sequence[int] = (),
    saved_wp: int = 0,
) -> Training:
    """Spend a club's WP on the players in `ordered`, and the rest on the youngest, then the strongest.

    `trained` holds the levels that each player gained earlier this season. Players who are `leaving` the club
    are trained only if the order names them. Players whose training pays WP come first, so that others can use them.
    Up to `saved_wp` whole WP that the order leaves unspent are kept (N3).
    """
    by_id = {player.id: player for player in squad}
    gained: Counter[int] = Counter()
    sessions: list[TrainingSession] = []
    refused: list[tuple[int, TrainingObstacle]] = []

    def attempt(player: Player, asked: bool) -> TrainingObstacle | None:
        nonlocal half_wp
        obstacle = obstacle_to_training(player, trained.get(player.id, 0), gained[player.id], half_wp, rules)
        if obstacle is None:
            sessions.append(TrainingSession(player.id, half_wp_for_level(player, rules), asked))
            gained[player.id] += 1
            half_wp -= sessions[-1].half_wp
        return obstacle

    paying = {player.id for player in squad if half_wp_for_level(player, rules) < 0}
    for named in sorted(ordered, key=lambda named: named not in paying):
        if obstacle := attempt(by_id[named], True) if named in by_id else TrainingObstacle.NOT_IN_SQUAD:
            refused.append((named, obstacle))
    half_wp -= 2 * min(max(half_wp, 0) // 2, saved_wp)
    for player in sorted(squad, key=lambda player: (player.id not in paying, player.age, -player.level)):
        while player.id not in leaving and attempt(player, False) is None:
            pass
    return Training(tuple(sessions), tuple(refused), max(half_wp - half_wp % 2, 0))
