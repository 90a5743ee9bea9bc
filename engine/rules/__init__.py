"""Rules are data: one validated, frozen model with flat keys. Its defaults are Hyper-United."""

from engine.rules.club import ClubRules
from engine.rules.competitions import CompetitionRules
from engine.rules.match import MatchRules


class Rules(ClubRules, CompetitionRules, MatchRules):
    pass
