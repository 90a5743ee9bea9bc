"""The sentences in which the order form explains the orders of club life that a league has."""

from collections.abc import Iterator

from engine.rules import Rules
from model.orders.kinds import DEAL, HIRE, LOWEST_PRICE, POLICE, SAVE_WP
from resources.i18n import N_, _

_EXAMPLES = (
    (SAVE_WP, N_("saved WP as yes")),
    (LOWEST_PRICE, N_("a listed player's lowest price as Meier from 250")),
    (DEAL, N_("a deal as Meier to (or from) FC Other for 300")),
    (POLICE, N_("police by the home match")),
    (HIRE, N_("staff as trainer, doctor or masseur")),
)


def club_life_hints(rules: Rules, motivation_left: int) -> Iterator[str]:
    if examples := [_(phrase) for kind, phrase in _EXAMPLES if kind.is_on(rules)]:
        yield _("Give {examples}.", examples="; ".join(examples))
    if motivation_left:
        yield _(
            "Your trainer's motivation: {n} left this season, and at most {most} in a match.",
            n=motivation_left,
            most=rules.motivation_per_match,
        )
