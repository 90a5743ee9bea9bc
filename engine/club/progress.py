"""What appearances earn: a talent's first level, a new row (E2), and popularity in charity matches (B3, B4)."""

import sys
from collections.abc import Mapping, Sequence

from engine.match.setup import MatchKind
from engine.players import FIELD_ROWS, Player, Row, rows_text
from engine.rules import Rules


def is_field_player(player: Player) -> bool:
    return player.rows not in (Row.T, Row.A)


def counts_as_practice(
    player: Player, row: Row, kind: MatchKind, opposing_hardness: int, rules: Rules
) -> bool:
    """Whether this appearance brings a talent closer to his first level, or a field player to a new row."""
    if player.is_new_talent:
        return True
    if not is_field_player(player) or row not in FIELD_ROWS or row in player.rows:
        return False
    return kind != MatchKind.CHARITY or opposing_hardness >= rules.charity_qualifying_hardness


def has_earned_first_level(player: Player, practice: Mapping[Row, int], rules: Rules) -> bool:
    """Whether a new talent has enough appearances for his first level. `practice` counts them by row."""
    return player.is_new_talent and sum(practice.values()) >= rules.talent_appearances


def qualified_rows(player: Player, practice: Mapping[Row, int], rules: Rules) -> str:
    """Return the player's rows, including those that he has now earned by appearances."""
    if not is_field_player(player) or player.is_new_talent:
        return player.rows
    earned = [row for row in FIELD_ROWS if practice.get(row, 0) >= rules.qualifying_appearances]
    return rows_text([*player.rows, *earned])


def popularity_gained(kind: MatchKind, own_hardness: int, rules: Rules) -> int:
    fair = kind == MatchKind.CHARITY and own_hardness <= rules.fair_play_hardness
    return rules.fair_play_popularity if fair else 0


def room_for_talents(squad: Sequence[Player], rules: Rules) -> int:
    """Return how many more players of age nT or tT a club may own (O4)."""
    return (
        max(rules.talents_owned - sum(p.age == 0 for p in squad), 0) if rules.talents_owned else sys.maxsize
    )
