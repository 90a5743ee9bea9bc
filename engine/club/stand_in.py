"""The stand-in, who acts for a club that sent no order (E5)."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import product
from math import dist

from engine.club.ageing import retires
from engine.dice import Dice
from engine.match.lineup import effective_level, is_at_home
from engine.match.setup import Lineup, MatchKind
from engine.players import FIELD_ROWS, Player, Row
from engine.rules import Rules

Formation = tuple[int, ...]  # players in V, M and S
Preference = Callable[[list[Formation]], list[Formation]]
Places = tuple[tuple[Row, Player], ...]

WIDEST_USUAL_ROW = 4
# The worth of a place, in steps so far apart that each outweighs any sum of the next.
_FOR_A_TALENT, _FOR_A_LEVEL, _FOR_HIS_OWN_ROW = 1 << 30, 16, 1


def spread_evenly(points: int) -> dict[Row, int]:
    """Home advantage over V, M and S; what does not divide goes to V first."""
    shares = {row: (points + 2 - place) // 3 for place, row in enumerate(FIELD_ROWS)}
    return {row: share for row, share in shares.items() if share}


def lend_lineup(lineup: Lineup, kind: MatchKind, allowance: int) -> Lineup:
    """An order's line-up for a match that it left out. Doping and bonuses were meant for one match only."""
    hardness = {} if kind == MatchKind.CHARITY else lineup.hardness
    return replace(lineup, hardness=hardness, home=spread_evenly(allowance), bonuses=(), doped=())


def stand_in_lineup(
    squad: Sequence[Player], allowance: int, rules: Rules, dice: Dice, last: Lineup | None = None
) -> Lineup:
    """The strongest legal line-up in a formation drawn by lot, with every talent who can be played in."""
    home = spread_evenly(allowance)
    if rules.stand_in_repeats_lineup and last is not None and last.players:
        return Lineup(last.players, home=home, captain=last.captain, specialists=last.specialists)

    def by_lot(formations: list[Formation]) -> list[Formation]:
        return sorted(dice.shuffled("formation", formations), key=lambda each: max(each) > WIDEST_USUAL_ROW)

    return replace(_strongest_lineup(squad, (Row.T, Row.A), by_lot, rules), home=home)


def lineup_near(squad: Sequence[Player], wish: Formation, rules: Rules) -> Lineup:
    """The strongest players in the legal formation nearest to a wish. A wish for ten has no sweeper."""

    def by_distance(formations: list[Formation]) -> list[Formation]:
        return sorted(formations, key=lambda each: dist(each, wish))

    back_rows = (Row.T, Row.A) if sum(wish) < rules.team_size - 1 else (Row.T,)
    return _strongest_lineup(squad, back_rows, by_distance, rules)


def _strongest_lineup(
    squad: Sequence[Player], back_rows: Sequence[Row], preferred: Preference, rules: Rules
) -> Lineup:
    available = [player for player in squad if player.available]
    back = [(row, player) for row in back_rows if (player := _first_choice(available, row))]
    rest = [
        player
        for player in available
        if player.rows != Row.T
        and (Row.A, player) not in back
        and not (player.rows == Row.A and player.is_new_talent)
    ]
    size = min(len(rest), rules.team_size - 1 - sum(row == Row.A for row, _player in back))
    places = (*back, *_field_rows(rest, size, preferred, rules))
    return Lineup(tuple((row, player.id) for row, player in places))


def talent_rows(squad: Sequence[Player], wanted: int, rules: Rules) -> list[Row]:
    """Where the stand-in looks for talents: a missing keeper first, then the thinnest rows."""
    staying = [player.rows for player in squad if player.age == 0 or not retires(player, rules)]
    rows: list[Row] = []
    while len(rows) < wanted:
        missing = [row for row in (Row.T, Row.A) if row not in staying]
        thinnest = min(FIELD_ROWS, key=lambda row: sum(1 / len(held) for held in staying if row in held))
        rows.append(missing[0] if missing else thinnest)
        staying.append(rows[-1])
    return rows


def _first_choice(available: Sequence[Player], row: Row) -> Player | None:
    own = [player for player in available if player.rows == row]
    return max(own, key=lambda player: (player.is_new_talent, player.level), default=None)


def _field_rows(players: Sequence[Player], size: int, preferred: Preference, rules: Rules) -> Places:
    """Try formations in the preferred order until one can be filled without a flaw."""
    tried = []
    for formation in _formations(players, size, preferred, rules):
        places = _strongest_in(formation, players, rules)
        if places is not None:
            flaws = _flaws(places, rules)
            if not any(flaws):
                return places
            tried.append((flaws, places))
    return min(tried, key=lambda attempt: attempt[0])[1] if tried else ()


def _formations(players: Sequence[Player], size: int, preferred: Preference, rules: Rules) -> list[Formation]:
    """Legal ones before short ones, and those with room for the talents first."""
    talents = [sum(p.is_new_talent and p.rows == row for p in players) for row in FIELD_ROWS]

    def drawbacks(formation: Formation) -> tuple[int, int]:
        short = sum(max(rules.min_per_row - width, 0) for width in formation)
        benched = sum(max(n - max(width - 1, 0), 0) for n, width in zip(talents, formation, strict=True))
        return short, benched

    every: list[Formation] = [
        (v, m, size - v - m) for v, m in product(range(size + 1), repeat=2) if v + m <= size
    ]
    return sorted(preferred(every), key=drawbacks)


def _strongest_in(formation: Formation, players: Sequence[Player], rules: Rules) -> Places | None:
    """The best filling of a formation, built player by player for every count of places taken so far."""
    best: dict[Formation, tuple[int, Places]] = {(0, 0, 0): (0, ())}
    for player, options in _worths(formation, players, rules):
        for taken, (total, places) in list(best.items()):
            for index, worth in options:
                if taken[index] < formation[index]:
                    after = (*taken[:index], taken[index] + 1, *taken[index + 1 :])
                    if after not in best or best[after][0] < total + worth:
                        best[after] = (total + worth, (*places, (FIELD_ROWS[index], player)))
    if formation not in best:
        return None
    return tuple(sorted(best[formation][1], key=lambda place: FIELD_ROWS.index(place[0])))


def _worths(
    formation: Formation, players: Sequence[Player], rules: Rules
) -> Iterator[tuple[Player, list[tuple[int, int]]]]:
    """What each player is worth in each row he may play. Talents get all places of a row but one."""
    room = [width - 1 for width in formation]
    for player in players:
        options = []
        for index, row in enumerate(FIELD_ROWS):
            if not player.is_new_talent:
                worth = effective_level(player, row, rules) * _FOR_A_LEVEL
                options.append((index, worth + _FOR_HIS_OWN_ROW * is_at_home(player, row)))
            elif row in player.rows:
                options.append((index, _FOR_A_TALENT if room[index] > 0 else 0))
                room[index] -= 1
        yield player, options


def _flaws(places: Places, rules: Rules) -> tuple[int, int, int]:
    """Too many out of position, places missing in short rows, and rows at 0."""
    strangers = sum(not is_at_home(player, row) for row, player in places)
    rows = [[effective_level(p, row, rules) for named, p in places if named == row] for row in FIELD_ROWS]
    return (
        max(strangers - rules.max_out_of_position, 0),
        sum(max(rules.min_per_row - len(levels), 0) for levels in rows),
        sum(not any(levels) for levels in rows),
    )
