"""Prints conditions in the language of orders, so that they read back unchanged."""

from collections.abc import Mapping
from typing import Any

from model.orders.conditions import Condition, FactKind, OrderFact, Substitute
from model.orders.language import orders_are_in_german
from model.orders.slots import slot_title

_IN_COMPETITION = "in competition"  # This is the wording of `FactKind.IN_CUP` with a slot.
# These words are not in the catalogue of translations, because only English and German can be read back.
_ENGLISH = {
    FactKind.LOT_WON: ("lot {number} won", "lot {number} not won"),
    FactKind.WON: ("{match} won", "{match} not won"),
    FactKind.DRAWN: ("{match} drawn", "{match} not drawn"),
    FactKind.LOST: ("{match} lost", "{match} not lost"),
    FactKind.IN_CUP: ("in cup", "out of cup"),
    _IN_COMPETITION: ("in {match}", "out of {match}"),
    FactKind.CASH_AT_LEAST: ("cash at least {number}", "cash below {number}"),
    FactKind.CASH_BELOW: ("cash below {number}", "cash at least {number}"),
    FactKind.OUT: ("{name} out", "{name} not out"),
    FactKind.SOLD: ("{name} sold", "{name} not sold"),
}
_GERMAN = {
    FactKind.LOT_WON: ("Los {number} ersteigert", "Los {number} nicht ersteigert"),
    FactKind.WON: ("{match} gewonnen", "{match} nicht gewonnen"),
    FactKind.DRAWN: ("{match} unentschieden", "{match} nicht unentschieden"),
    FactKind.LOST: ("{match} verloren", "{match} nicht verloren"),
    FactKind.IN_CUP: ("im Pokal", "im Pokal ausgeschieden"),
    _IN_COMPETITION: ("im {match}", "im {match} ausgeschieden"),
    FactKind.CASH_AT_LEAST: ("Kasse mindestens {number}", "Kasse unter {number}"),
    FactKind.CASH_BELOW: ("Kasse unter {number}", "Kasse mindestens {number}"),
    FactKind.OUT: ("{name} ausfällt", "{name} nicht ausfällt"),
    FactKind.SOLD: ("{name} verkauft", "{name} nicht verkauft"),
}


def _word(english: str, german: str) -> str:
    return german if orders_are_in_german() else english


def condition_words() -> dict[str, Any]:
    """The words of conditions in the current language. The club's page prints its conditions with them too."""
    return {
        "facts": _GERMAN if orders_are_in_german() else _ENGLISH,
        "if": _word("if", "falls"),
        "unless": _word("unless", "außer wenn"),
        "and": _word("and", "und"),
        "substitute": _word("Substitute: {player} for {replaces}", "Ersatz: {player} für {replaces}"),
        "standing": _word("Standing order", "Dauerzug"),
    }


def fact_text(fact: OrderFact, labels: Mapping[int, str]) -> str:
    kind = _IN_COMPETITION if fact.kind == FactKind.IN_CUP and fact.slot else fact.kind
    wording: str = condition_words()["facts"][kind][fact.negated]
    name = "" if fact.player is None else labels.get(fact.player, "?")
    return wording.format(number=fact.number, match=fact.slot and slot_title(fact.slot), name=name)


def condition_text(condition: Condition, labels: Mapping[int, str]) -> str:
    """For example `if lot 1 won and cash at least 500`."""
    words = condition_words()
    facts = f" {words['and']} ".join(fact_text(fact, labels) for fact in condition.facts)
    return f"{words['unless' if condition.unless else 'if']} {facts}"


def substitute_line(substitute: Substitute, labels: Mapping[int, str]) -> str:
    player, replaces = (labels.get(id_, "?") for id_ in (substitute.player, substitute.replaces))
    return str(condition_words()["substitute"]).format(player=player, replaces=replaces)


def standing_line(is_standing: bool) -> str:
    """The line that marks a standing order, or that withdraws it."""
    return str(condition_words()["standing"]) + ("" if is_standing else ": -")
