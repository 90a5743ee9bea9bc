"""The built-in teams. Like any team, they see only the view, and always attack towards +x."""

from engine.bkick.parameters import Parameters
from engine.bkick.teams.chasers import Chasers
from engine.bkick.teams.coached import CoachedTeam
from engine.bkick.teams.styles import STYLES
from engine.bkick.values import BkickTeam

BUILT_IN = (*STYLES, "chasers")


def built_in_team(name: str, rules: Parameters, seed: str) -> BkickTeam:
    return Chasers(rules) if name == "chasers" else CoachedTeam(STYLES[name], rules, seed)
