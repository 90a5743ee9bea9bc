"""The stand-in, who acts for a club that sent no order (E5)."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, product
from math import dist

from engine.club.ageing import retires
from engine.dice import Dice
from engine.match.levels import counts_as_out_of_position, effective_level, is_in_position
from engine.match.setup import Lineup, MatchKind
from engine.players import FIELD_ROWS, Player, Row, home_rows
from engine.rules import Rules

Formation = tuple[int, ...]  # the number of players in V, M and S
FormationSorter = Callable[[list[Formation]], list[Formation]]
Places = tuple[tuple[Row, Player], ...]

WIDEST_USUAL_ROW = 4
# Line-ups are compared by a score. A talent outweighs any number of levels,
# and one level outweighs any number of players in their own row.
_TALENT_SCORE, _LEVEL_SCORE, _OWN_ROW_SCORE = 1 << 30, 16, 1


def spread_evenly(points: int) -> dict[Row, int]:
    """Share home advantage equally among V, M and S. A remainder goes to V first, then to M."""
    shares = {row: (points + 2 - place) // 3 for place, row in enumerate(FIELD_ROWS)}
    return {row: share for row, share in shares.items() if share}


def reuse_lineup(lineup: Lineup, kind: MatchKind, allowance: int) -> Lineup:
    """Adapt an order's line-up for a match that the order has no line-up for.

    Doping, motivation and bonuses are dropped, because they were meant for one match only.
    """
    hardness = {} if kind == MatchKind.CHARITY else lineup.hardness
    return replace(
        lineup, hardness=hardness, home=spread_evenly(allowance), bonuses=(), doped=(), motivation={}
    )


def stand_in_lineup(
    squad: Sequence[Player], allowance: int, rules: Rules, dice: Dice, last: Lineup | None = None
) -> Lineup:
    """Return the strongest legal line-up in a formation drawn by lot, with the new talents that he plays in."""
    home = spread_evenly(allowance)
    if rules.stand_in_repeats_lineup and last is not None and last.players:
        return Lineup(last.players, home=home, captain=last.captain, specialists=last.specialists)

    def by_lot(formations: list[Formation]) -> list[Formation]:
        return sorted(dice.shuffled("formation", formations), key=lambda each: max(each) > WIDEST_USUAL_ROW)

    return replace(_strongest_lineup(squad, (Row.T, Row.A), by_lot, rules), home=home)


def is_sure_to_field_a_team(squad: Sequence[Player]) -> bool:
    """Whether the stand-in will have a player for every row. This is far quicker than finding his line-up."""
    regulars = [p for p in squad if p.available and p.age and p.rows not in (Row.T, Row.A)]
    return len(regulars) >= len(Row)


def lineup_near(squad: Sequence[Player], wanted: Formation, rules: Rules) -> Lineup:
    """Return the strongest line-up in the legal formation that is nearest to `wanted`.

    If `wanted` uses every place outside the goal, no sweeper plays.
    """

    def by_distance(formations: list[Formation]) -> list[Formation]:
        return sorted(formations, key=lambda each: dist(each, wanted))

    back_rows = (Row.T, Row.A) if sum(wanted) < rules.team_size - 1 else (Row.T,)
    return _strongest_lineup(squad, back_rows, by_distance, rules)


def _strongest_lineup(
    squad: Sequence[Player], back_rows: Sequence[Row], sort_formations: FormationSorter, rules: Rules
) -> Lineup:
    talents = _talents_to_play_in(squad, back_rows, rules)
    available = _within_talent_limit([player for player in squad if player.available], talents, rules)
    talents = [player for player in talents if player in available]
    back = [(row, player) for row in back_rows if (player := _first_choice(available, row, talents))]
    rest = [
        player
        for player in available
        if player.rows != Row.T
        and (Row.A, player) not in back
        and not (player.rows == Row.A and player.is_new_talent)
    ]
    size = min(len(rest), rules.team_size - 1 - sum(row == Row.A for row, _player in back))
    places = (*back, *_field_rows(rest, talents, size, sort_formations, rules))
    return Lineup(tuple((row, player.id) for row, player in places))


def _within_talent_limit(available: list[Player], to_play_in: Sequence[Player], rules: Rules) -> list[Player]:
    """Leave out the talents beyond the limit (O4). The keeper stays, then those to play in, then the strongest."""
    if not rules.talents_fielded:
        return available
    keeper = _first_choice(available, Row.T, to_play_in)
    talents = [
        player for player in available if player.age == 0 and (player.rows != Row.T or player is keeper)
    ]
    talents.sort(key=lambda player: (player is not keeper, player not in to_play_in, -player.level))
    return [player for player in available if player.age or player in talents[: rules.talents_fielded]]


def talent_rows(squad: Sequence[Player], wanted: int, rules: Rules) -> list[Row]:
    """Choose the rows for new talents: a missing keeper or sweeper first, then the rows with fewest players."""
    staying = [player.rows for player in squad if player.age == 0 or not retires(player, rules)]
    rows: list[Row] = []
    while len(rows) < wanted:
        missing = [row for row in (Row.T, Row.A) if row not in staying]
        thinnest = min(FIELD_ROWS, key=lambda row: sum(1 / len(held) for held in staying if row in held))
        rows.append(missing[0] if missing else thinnest)
        staying.append(rows[-1])
    return rows


def _talents_to_play_in(squad: Sequence[Player], back_rows: Sequence[Row], rules: Rules) -> list[Player]:
    """The new talents that get a place before stronger players, because they need the appearances."""
    talents = [player for player in squad if player.is_new_talent and player.available]
    if rules.stand_in_fields_every_talent:
        return talents
    staying = {player.rows for player in squad if not player.is_new_talent and not retires(player, rules)}
    at_back = [[p for p in talents if p.rows == row][:1] for row in back_rows if row not in staying]
    in_field = [player for player in talents if player.rows not in (Row.T, Row.A)]
    return [*chain(*at_back), *in_field][: rules.stand_in_talents]


def _first_choice(available: Sequence[Player], row: Row, talents: Sequence[Player]) -> Player | None:
    """Choose the keeper or sweeper. A team can do without a sweeper, so no other new talent fills that place."""
    own = [p for p in available if p.rows == row and (row == Row.T or not p.is_new_talent or p in talents)]
    return max(own, key=lambda player: (player in talents, player.level), default=None)


def _field_rows(
    players: Sequence[Player],
    talents: Sequence[Player],
    size: int,
    sort_formations: FormationSorter,
    rules: Rules,
) -> Places:
    """Fill the first formation that can be filled without a flaw, or else the one with the least flaws."""
    tried = []
    for formation in _formations(talents, size, sort_formations, rules):
        places = _fill_formation(formation, players, talents, rules)
        if places is not None:
            flaws = _flaws(places, rules)
            if not any(flaws):
                return places
            tried.append((flaws, places))
    return min(tried, key=lambda attempt: attempt[0])[1] if tried else ()


def _formations(
    talents: Sequence[Player], size: int, sort_formations: FormationSorter, rules: Rules
) -> list[Formation]:
    """List all formations for `size` field players.

    Those without a short row come first, and among them those with room for the new talents.
    """
    waiting = [sum(talent.rows == row for talent in talents) for row in FIELD_ROWS]

    def drawbacks(formation: Formation) -> tuple[int, int]:
        short = sum(max(rules.min_per_row - width, 0) for width in formation)
        benched = sum(max(n - max(width - 1, 0), 0) for n, width in zip(waiting, formation, strict=True))
        return short, benched

    every: list[Formation] = [
        (v, m, size - v - m) for v, m in product(range(size + 1), repeat=2) if v + m <= size
    ]
    return sorted(sort_formations(every), key=drawbacks)


def _fill_formation(
    formation: Formation, players: Sequence[Player], talents: Sequence[Player], rules: Rules
) -> Places | None:
    """Return the players with the highest total score for a formation, or None if it cannot be filled.

    This is dynamic programming: `best` holds the best choice so far for each count of filled places in V, M
    and S, and is updated for one player after another.
    """
    best: dict[Formation, tuple[int, Places]] = {(0, 0, 0): (0, ())}
    for player, options in _scores_by_row(formation, players, talents, rules):
        for taken, (total, places) in list(best.items()):
            for index, score in options:
                if taken[index] < formation[index]:
                    after = (*taken[:index], taken[index] + 1, *taken[index + 1 :])
                    if after not in best or best[after][0] < total + score:
                        best[after] = (total + score, (*places, (FIELD_ROWS[index], player)))
    if formation not in best:
        return None
    return tuple(sorted(best[formation][1], key=lambda place: FIELD_ROWS.index(place[0])))


def _scores_by_row(
    formation: Formation, players: Sequence[Player], talents: Sequence[Player], rules: Rules
) -> Iterator[tuple[Player, list[tuple[int, int]]]]:
    """Yield each player with his score in every field row that he may play in.

    The talents to play in score highest, but in all places of a row except one, so that the row is not left at 0.
    """
    room = [width - 1 for width in formation]
    for player in players:
        options = []
        for index, row in enumerate(FIELD_ROWS):
            if not player.is_new_talent:
                score = effective_level(player, row, rules) * _LEVEL_SCORE
                options.append((index, score + _OWN_ROW_SCORE * is_in_position(player, row)))
            elif row in home_rows(player.rows) and player not in talents:
                options.append((index, -1))  # He plays only if the team would be short without him.
            elif row in home_rows(player.rows):
                options.append((index, _TALENT_SCORE if room[index] > 0 else 0))
                room[index] -= 1
        yield player, options


def _flaws(places: Places, rules: Rules) -> tuple[int, int, int]:
    """Count the players out of position beyond the limit, the places missing in short rows, and the rows at 0."""
    out_of_position = sum(counts_as_out_of_position(player, row) for row, player in places)
    rows = [[effective_level(p, row, rules) for named, p in places if named == row] for row in FIELD_ROWS]
    return (
        max(out_of_position - rules.max_out_of_position, 0),
        sum(max(rules.min_per_row - len(levels), 0) for levels in rows),
        sum(not any(levels) for levels in rows),
    )
