"""Checks addresses and host names, and converts them to the ASCII form that a mail server needs."""

import ipaddress
import re

from model.errors import Refusal
from model.names import tidy
from resources.i18n import _

_ATOM = r"[A-Za-z0-9!#$%&'*+/=?^_`{|}~-]+"
_MAILBOX = re.compile(rf"{_ATOM}(\.{_ATOM})*")
_HOST = re.compile(r"[a-z0-9_-]{1,63}(\.[a-z0-9_-]{1,63})*")


def _ascii_domain(domain: str) -> str | None:
    # Python's "idna" codec is not used, because it turns straße.de into strasse.de, which is another domain.
    labels = tidy(domain.lower()).removesuffix(".").split(".")
    name = ".".join(each if each.isascii() else "xn--" + each.encode("punycode").decode() for each in labels)
    return name if _HOST.fullmatch(name) and len(name) <= 253 else None


def ascii_host(host: str) -> str:
    try:
        return str(ipaddress.ip_address(host))
    except ValueError:
        if name := _ascii_domain(host):
            return name
    raise Refusal(_("“{host}” is no server's name. Write it like smtp.example.org.", host=host))


def ascii_address(address: str) -> str:
    """Return an address in ASCII, or refuse it unless it is exactly one plain mailbox."""
    mailbox, _at, domain = address.rpartition("@")
    name = _ascii_domain(domain)
    if not name or not _MAILBOX.fullmatch(mailbox) or "=?" in mailbox:
        raise Refusal(_("Mail cannot be addressed to “{address}”.", address=address))
    return f"{mailbox}@{name}"
