"""A league's rules as data: one validated, frozen model with flat keys.

The defaults are the rules of the first release, and they never change. They say what a stored rule set or a
GM's TOML file means by a key that it lacks. So `Rules()` is not today's Hyper-United: get that from
`model.league.rule_sets.load_rules`, which reads `resources/rules/hyper-united.toml`.
"""

from engine.rules.club import ClubRules
from engine.rules.club_life import ClubLifeRules
from engine.rules.competitions import CompetitionRules
from engine.rules.formulas import FormulaRules
from engine.rules.match import MatchRules
from engine.rules.oberfoul import OberfoulClubRules


class Rules(ClubRules, ClubLifeRules, CompetitionRules, FormulaRules, OberfoulClubRules, MatchRules):
    pass
