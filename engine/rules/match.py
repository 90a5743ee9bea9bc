"""Settings for one match."""

from engine.rules.chances import ChanceRules
from engine.rules.deciders import DeciderRules
from engine.rules.lineup import LineupRules


# Pydantic lists the fields of the last base first.
class MatchRules(DeciderRules, ChanceRules, LineupRules):
    pass
