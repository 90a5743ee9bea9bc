"""Checks a typed squad against the budget of a new club (rule E1), and words the faults."""

from collections.abc import Sequence

from engine.club.new_squad import SquadFaultCode, check_new_squad
from engine.players import Player
from engine.rules import Rules
from resources.i18n import N_, _

_BREACHES = {
    SquadFaultCode.SIZE: N_("A new club has {allowed} players; this one has {found}."),
    SquadFaultCode.TALENTS: N_("A new club has at most {allowed} nT 0; this one has {found}."),
    SquadFaultCode.BUDGET: N_("The squad costs {found} WP, and a new club has {allowed}."),
    SquadFaultCode.NO_KEEPER: N_("The squad has no keeper."),
    SquadFaultCode.AGE: N_("{name}: a new club's players are nT 0 or of age I."),
    SquadFaultCode.LEVEL: N_("{name}: level {found} is above the highest, {allowed}."),
    SquadFaultCode.ROWS: N_("{name}: a new club's players start with one row."),
    SquadFaultCode.SPECIAL: N_("{name}: a new club has no special players."),
}


def budget_faults(squad: Sequence[Player], rules: Rules) -> list[str]:
    """Returns a sentence for each rule for new squads that this squad breaks."""
    return [
        _(
            _BREACHES[fault.code],
            found=fault.found,
            allowed=fault.allowed,
            name=fault.player.name if fault.player else "",
        )
        for fault in check_new_squad(squad, rules)
    ]
