"""Reads the `From` header. Python's own parser gives different answers in different versions."""

import email.policy
import re

from model.names import tidy

UNKNOWN_SENDER = "?"

_QUOTED = r'"(?:[^"\\]|\\.)*"'
_ADDRESS = r"""[^\s<>@,;:"()]+@[^\s<>@,;:"()]+"""
_COMMENT = r"(?:\((?P<comment>[^<>]*)\))?"
_WITH_NAME = re.compile(rf'(?P<name>(?:{_QUOTED}|[^<>"])*)< ?(?P<address>{_ADDRESS}) ?> ?{_COMMENT}')
_BARE = re.compile(rf"(?P<name>)(?P<address>{_ADDRESS}) ?{_COMMENT}")


def address_and_name(header: str) -> tuple[str, str]:
    """A header that does not give exactly one address stands in for the address, so it is no manager's."""
    header = tidy(header)
    found = _WITH_NAME.fullmatch(header) or _BARE.fullmatch(header)
    if found is None:
        return header[:200].lower() or UNKNOWN_SENDER, ""
    name = re.sub(r'\\(.)|"', r"\1", found["name"] or found["comment"] or "")
    if "=?" in name:
        name = str(email.policy.default.header_factory("Comments", name))
    return found["address"].lower(), tidy(name)
