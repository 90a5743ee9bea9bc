"""The sender and the servers of the league's mail. The password is not stored with these settings."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from typing import Literal, Protocol

from sqlmodel import Session

from model.errors import Refusal
from model.league.settings import get_option, set_option
from model.mail_log.addresses import ascii_address, ascii_host
from model.names import tidy
from model.store.league_file import action, query
from model.store.validation import checked_email, checked_name, checked_number
from resources.i18n import _

MailProtocol = Literal["smtp", "imap", "ftp"]  # The website is uploaded by FTP with TLS.
USUAL_PORTS = {"smtp": {"starttls": 587, "tls": 465}, "imap": {"starttls": 143, "tls": 993}}
MOST_MINUTES = 120


@dataclass(frozen=True, slots=True)
class MailServer:
    protocol: MailProtocol
    host: str
    port: int
    security: str

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    @property
    def usual_ports(self) -> dict[str, int]:
        return USUAL_PORTS[self.protocol]


class ServerLogin(Protocol):
    """A user name and the servers that take its password: those of the mail, or that of the website."""

    @property
    def user(self) -> str: ...

    @property
    def servers(self) -> Sequence[MailServer]: ...


@dataclass(frozen=True, slots=True)
class MailSettings:
    name: str = ""
    address: str = ""
    host: str = ""  # This is the SMTP server. It is empty if the GM only writes drafts.
    port: int = 587
    security: str = "starttls"
    user: str = ""  # This is empty for a server that asks for no login.
    imap_host: str = ""  # This is empty if the GM fetches no mail.
    imap_port: int = 993
    imap_security: str = "tls"
    folder: str = "INBOX"
    move_to: str = ""  # Fetched mails are moved to this folder. If it is empty, they stay where they are.
    fetch_minutes: int = 0  # The open window fetches at this interval, or never if it is 0.
    auto_receipts: bool = False
    keep_sent: bool = False  # A copy of each mail is put in the Sent folder.

    @property
    def smtp(self) -> MailServer:
        return MailServer("smtp", self.host, self.port, self.security)

    @property
    def imap(self) -> MailServer:
        return MailServer("imap", self.imap_host, self.imap_port, self.imap_security)

    @property
    def servers(self) -> list[MailServer]:
        return [server for server in (self.smtp, self.imap) if server.host]


def usual_security(port: int) -> str:
    return "starttls" if any(port == ports["starttls"] for ports in USUAL_PORTS.values()) else "tls"


def checked_settings(settings: MailSettings) -> MailSettings:
    name = checked_name(settings.name, _("The sender's name")) if tidy(settings.name) else ""
    address, user = checked_email(settings.address), tidy(settings.user)
    host, imap_host = (tidy(each) and ascii_host(tidy(each)) for each in (settings.host, settings.imap_host))
    folder, move_to = tidy(settings.folder) or "INBOX", tidy(settings.move_to)
    if address:
        ascii_address(address)
    elif host or imap_host:
        raise Refusal(_("Enter your own address. The managers send their orders to it."))
    for server in (settings.smtp, settings.imap):
        if server.security not in server.usual_ports:
            raise Refusal(_("The connection must use STARTTLS or TLS."))
        checked_number(server.port, _("The port"), 1, 65535)
    checked_number(settings.fetch_minutes, _("The minutes between two fetches"), 0, MOST_MINUTES)
    if imap_host and not user:
        raise Refusal(_("Fetching mail needs a user name."))
    if move_to.casefold() == folder.casefold():
        raise Refusal(_("Mails cannot be moved to the folder that they are fetched from."))
    tidied = replace(settings, name=name, address=address, host=host, user=user)
    return replace(tidied, imap_host=imap_host, folder=folder, move_to=move_to)


@query
def mail_settings(db: Session) -> MailSettings:
    return MailSettings(**get_option(db, "mail", {}))


@action("Change mail settings")
def set_mail_settings(db: Session, settings: MailSettings) -> None:
    set_option(db, "mail", asdict(checked_settings(settings)))
