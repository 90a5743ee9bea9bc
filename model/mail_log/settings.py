"""The sender and the server of the league's mail. The password is not stored with these settings."""

from dataclasses import asdict, dataclass

from sqlmodel import Session

from model.errors import Refusal
from model.league.settings import get_option, set_option
from model.mail_log.addresses import ascii_address, ascii_host
from model.names import tidy
from model.store.league_file import action, query
from model.store.validation import checked_email, checked_name, checked_number
from resources.i18n import _

USUAL_PORTS = {"starttls": 587, "tls": 465}


@dataclass(frozen=True, slots=True)
class MailSettings:
    name: str = ""
    address: str = ""
    host: str = ""  # This is empty if the GM only writes drafts.
    port: int = USUAL_PORTS["starttls"]
    security: str = "starttls"
    user: str = ""  # This is empty for a server that asks for no login.

    @property
    def server(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


def checked_settings(settings: MailSettings) -> MailSettings:
    name = checked_name(settings.name, _("The sender's name")) if tidy(settings.name) else ""
    address, host = checked_email(settings.address), tidy(settings.host)
    if address:
        ascii_address(address)
    elif host:
        raise Refusal(_("Enter your own address. The managers send their orders to it."))
    if settings.security not in USUAL_PORTS:
        raise Refusal(_("The connection must use STARTTLS or TLS."))
    port = checked_number(settings.port, _("The port"), 1, 65535)
    return MailSettings(
        name, address, host and ascii_host(host), port, settings.security, tidy(settings.user)
    )


@query
def mail_settings(db: Session) -> MailSettings:
    return MailSettings(**get_option(db, "mail", {}))


@action("Change mail settings")
def set_mail_settings(db: Session, settings: MailSettings) -> None:
    set_option(db, "mail", asdict(checked_settings(settings)))
