"""Settings for one match."""

from engine.rules.chances import ChanceRules
from engine.rules.deciders import DeciderRules
from engine.rules.lineup import LineupRules
from engine.rules.oberfoul import OberfoulMatchRules


# Pydantic lists the fields of the last base first.
class MatchRules(OberfoulMatchRules, DeciderRules, ChanceRules, LineupRules):
    pass
