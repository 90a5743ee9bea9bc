"""A club's staff and their wages (H6)."""

from enum import StrEnum

from engine.rules import Rules


class StaffRole(StrEnum):
    """Each value is stored in orders, and is the name of a column of the club."""

    TRAINER = "trainer"
    DOCTOR = "doctor"
    MASSEUR = "masseur"


def wage(role: StaffRole, rules: Rules) -> int:
    """Nobody is paid in a league that has no use for him."""
    wages = {
        StaffRole.TRAINER: rules.trainer_wage,
        StaffRole.DOCTOR: rules.doctor_wage,
        StaffRole.MASSEUR: rules.masseur_wage,
    }
    return wages[role] if has_a_use(role, rules) else 0


def has_a_use(role: StaffRole, rules: Rules) -> bool:
    return rules.motivation_per_season > 0 if role == StaffRole.TRAINER else rules.injuries != "off"
