"""Warns of weaknesses in a squad that no rule forbids, such as a missing keeper."""

from collections.abc import Sequence

from engine.players import Player, Row
from engine.rules import Rules
from resources.i18n import _, plural


def squad_warnings(squad: Sequence[Player], rules: Rules) -> list[str]:
    warnings = []
    if all(player.rows != Row.T for player in squad):
        warnings.append(_("The squad has no keeper."))
    if len(squad) < rules.team_size:
        warnings.append(
            plural("The squad has only {n} player.", "The squad has only {n} players.", len(squad))
        )
    if len(squad) > rules.squad_limit:
        warnings.append(
            _("The squad has {n} players, more than {limit}.", n=len(squad), limit=rules.squad_limit)
        )
    if 0 < rules.talents_owned < (talents := sum(player.age == 0 for player in squad)):
        warnings.append(
            _("The squad has {n} talents, more than {limit}.", n=talents, limit=rules.talents_owned)
        )
    return warnings
