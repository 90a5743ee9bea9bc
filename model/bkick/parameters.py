"""B-KICK's parameters from what a user typed."""

from collections.abc import Mapping

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from engine.bkick.parameters import Parameters
from model.errors import Refusal
from resources.i18n import _


def parameters_from(values: Mapping[str, object]) -> Parameters:
    """The default parameters, changed by these values. A refusal names every value that is not valid."""
    try:
        return Parameters.model_validate(values)
    except ValidationError as error:
        raise Refusal(*map(_reason, error.errors())) from error


def _reason(fault: ErrorDetails) -> str:
    limits = fault.get("ctx", {})
    name = fault["loc"][0] if fault["loc"] else limits["name"]
    if fault["type"] == "extra_forbidden":
        known = ", ".join(Parameters.model_fields)
        return _('B-KICK has no parameter "{name}". It has {known}.', name=name, known=known)
    if "le" in limits:
        return _("The parameter {name} can be {limit:g} at most.", name=name, limit=limits["le"])
    if "ge" in limits:
        return _("The parameter {name} must be {limit:g} at least.", name=name, limit=limits["ge"])
    if name == "steps":
        return _("The parameter {name} must be a whole number.", name=name)
    return _("The parameter {name} must be a number.", name=name)
