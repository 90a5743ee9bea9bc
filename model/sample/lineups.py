"""The line-ups of the sample league's managers.

In each match one of the two managers, drawn by lot, prepares for the other's usual team. The other one guesses
his line-up and answers it. Both want a safe lead, in a match with about as many goals as they like.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from math import dist

from engine.amateurs import default_amateurs
from engine.club.stand_in import Formation, lineup_near, spread_evenly
from engine.dice import Dice
from engine.match.chances import count_chances
from engine.match.levels import counts_as_out_of_position, effective_level, may_play, own_field_rows
from engine.match.record import Play
from engine.match.rows import BACK_ROWS, Values, cut_to_ratio
from engine.match.setup import Lineup, Side
from engine.match.shots import shot_steps
from engine.odds.stopping import pass_probability
from engine.players import FIELD_ROWS, Player, Row
from engine.rules import Rules
from model.sample.styles import ManagerStyle

WIDEST_ROW = 5
MOST_WASTED_LEVELS = 2  # A manager accepts no formation in which the 3:1 rule costs him more.
# A manager scores each choice in goals of expected lead. These figures weigh his other wishes against that.
SAFE_LEAD = 1.5
TASTE_WEIGHT = 1.5
HABIT_WEIGHT = 0.3


@dataclass(frozen=True, slots=True)
class SampleTeam:
    """A club's players in one formation."""

    places: tuple[tuple[Row, Player], ...]
    formation: Formation
    values: Values


@dataclass(frozen=True, slots=True)
class SampleSide:
    """One side of a match. Without a style it has no manager, and plays its first team."""

    teams: Sequence[SampleTeam]
    style: ManagerStyle | None
    allowance: int  # These are the points of home advantage.


@dataclass(frozen=True, slots=True)
class _Tactics:
    team: SampleTeam
    home: Mapping[Row, int]
    hardness: Mapping[Row, int]
    values: Values


def possible_teams(squad: Sequence[Player], rules: Rules) -> list[SampleTeam]:
    """The strongest players in an even formation, and then the same players in each other sound formation."""
    by_id = {player.id: player for player in squad}
    lineup = lineup_near(squad, ((rules.team_size - 2) // 3,) * 3, rules)
    even = _team([(row, by_id[player]) for row, player in lineup.players], rules)
    back = [(row, player) for row, player in even.places if row in BACK_ROWS]
    field = [(player, own_field_rows(player)) for row, player in even.places if row in FIELD_ROWS]
    field.sort(key=lambda each: (not each[0].is_new_talent, len(each[1]), -each[0].level))
    teams = [even]
    for formation in product(range(rules.min_per_row, WIDEST_ROW + 1), repeat=3):
        if sum(formation) == len(field) and formation != even.formation:
            team = _team([*back, *_placed(field, formation)], rules)
            if _is_sound(team, rules):
                teams.append(team)
    return teams


def amateur_teams(rules: Rules) -> list[SampleTeam]:
    """What a manager expects of an amateur side."""
    return [SampleTeam((), (0, 0, 0), dict(zip(Row, default_amateurs(rules), strict=True)))]


def _placed(field: Sequence[tuple[Player, Sequence[Row]]], formation: Formation) -> list[tuple[Row, Player]]:
    """Each player in turn takes a free place in one of his own rows. The others fill the places that are left."""
    free, places, others = Counter(dict(zip(FIELD_ROWS, formation, strict=True))), [], []
    for player, rows in field:
        row = max(rows, key=free.__getitem__, default=Row.V)
        if free[row]:
            free[row] -= 1
            places.append((row, player))
        else:
            others.append(player)
    places += zip(free.elements(), others, strict=True)
    return sorted(places, key=lambda place: FIELD_ROWS.index(place[0]))


def _team(places: Sequence[tuple[Row, Player]], rules: Rules) -> SampleTeam:
    values, widths = dict.fromkeys(Row, 0), Counter(row for row, _player in places)
    for row, player in places:
        values[row] += effective_level(player, row, rules)
    return SampleTeam(tuple(places), tuple(widths[row] for row in FIELD_ROWS), values)


def _is_sound(team: SampleTeam, rules: Rules) -> bool:
    wasted = sum(team.values.values()) - sum(cut_to_ratio(team.values, True, rules).values())
    out_of_position = sum(counts_as_out_of_position(player, row) for row, player in team.places)
    return (
        wasted <= MOST_WASTED_LEVELS
        and out_of_position <= rules.max_out_of_position
        and all(may_play(player, row) for row, player in team.places)
    )


def match_lineups(
    sides: Mapping[Side, SampleSide], is_charity: bool, rules: Rules, dice: Dice
) -> dict[Side, Lineup]:
    """Return the line-up of each side that has a manager."""
    hardness = {
        side: {own.style.favourite_row: points}
        for side, own in sides.items()
        if own.style and not is_charity
        if (points := min(dice.roll(f"{side}/hardness", own.style.hardness + 1) - 1, rules.max_hardness))
    }
    tactics = {side: _usual(own, hardness.get(side, {}), rules) for side, own in sides.items()}
    lineups = {}
    for side in dice.shuffled("guesses right", Side):
        if style := sides[side].style:
            choices = _choices(sides[side], tactics[side].hardness, rules)
            tactics[side] = _best(list(choices), tactics[side.other], style, rules)
            lineups[side] = _lineup(tactics[side])
    return lineups


def _usual(side: SampleSide, hardness: Mapping[Row, int], rules: Rules) -> _Tactics:
    style = side.style
    team = min(side.teams, key=lambda each: dist(each.formation, style.formation)) if style else side.teams[0]
    return _tactics(team, spread_evenly(side.allowance), hardness, rules)


def _choices(side: SampleSide, hardness: Mapping[Row, int], rules: Rules) -> Iterator[_Tactics]:
    homes = [{row: side.allowance} for row in FIELD_ROWS] if side.allowance else []
    for team, home in product(side.teams, [spread_evenly(side.allowance), *homes]):
        yield _tactics(team, home, hardness, rules)


def _tactics(
    team: SampleTeam, home: Mapping[Row, int], hardness: Mapping[Row, int], rules: Rules
) -> _Tactics:
    values = {row: value + home.get(row, 0) + hardness.get(row, 0) for row, value in team.values.items()}
    return _Tactics(team, home, hardness, cut_to_ratio(values, True, rules))


def _best(choices: Sequence[_Tactics], opponent: _Tactics, style: ManagerStyle, rules: Rules) -> _Tactics:
    own_rate, opposing_rate = (_goals_per_chance(each.values, rules) for each in (opponent, choices[0]))

    def score(choice: _Tactics) -> float:
        scored = own_rate * sum(count_chances(choice.values, opponent.values, rules).values())
        conceded = opposing_rate * sum(count_chances(opponent.values, choice.values, rules).values())
        return (
            min(scored - conceded, SAFE_LEAD)
            - TASTE_WEIGHT * abs(scored + conceded - style.goals)
            - HABIT_WEIGHT * dist(choice.team.formation, style.formation)
        )

    return max(choices, key=score)


def _goals_per_chance(defence: Values, rules: Rules) -> float:
    return pass_probability(shot_steps(Play.OPEN_PLAY, defence[Row.T], defence[Row.A], rules))


def _lineup(tactics: _Tactics) -> Lineup:
    places = tactics.team.places
    captain = max((player for _row, player in places), key=lambda p: (p.age, p.level), default=None)
    field = sorted((player for row, player in places if row in FIELD_ROWS), key=lambda p: -p.level)
    return Lineup(
        tuple((row, player.id) for row, player in places),
        hardness=tactics.hardness,
        home=tactics.home,
        captain=captain.id if captain else None,
        specialists=tuple(player.id for player in field[:3]),
    )
