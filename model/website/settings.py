"""The folder of the league's website, and the server that it is uploaded to. The password is not stored here."""

from dataclasses import asdict, dataclass, replace

from sqlmodel import Session

from model.errors import Refusal
from model.league.settings import get_option, set_option
from model.mail_log.addresses import ascii_host
from model.mail_log.settings import MailServer
from model.names import tidy
from model.store.league_file import action, query
from model.store.validation import checked_number
from resources.i18n import _


@dataclass(frozen=True, slots=True)
class SiteSettings:
    folder: str = ""  # This is the folder on the GM's computer. It is empty if the league has no website.
    host: str = ""  # This is the FTPS server. It is empty if the GM uploads the folder himself.
    port: int = 21
    user: str = ""
    remote_folder: str = ""  # If it is empty, the website goes where the login leads.

    @property
    def server(self) -> MailServer:
        return MailServer("ftp", self.host, self.port, "starttls")

    @property
    def servers(self) -> list[MailServer]:
        return [self.server]


def checked_site_settings(settings: SiteSettings) -> SiteSettings:
    """The server may be written as hosts give it, such as `ftp://example.org:2121`."""
    scheme, _slashes, host = tidy(settings.host).rstrip("/").rpartition("://")
    if scheme.lower() not in ("", "ftp", "ftps", "ftpes"):
        raise Refusal(_("The website is uploaded by FTPS, and not by {other}.", other=scheme.upper()))
    name, _colon, digits = host.rpartition(":")
    has_port = digits.isdecimal() and len(digits) < 10 and (":" not in name or name.endswith("]"))
    host, port = (name, int(digits)) if name and has_port else (host, settings.port)
    checked_number(port, _("The port"), 1, 65535)
    user, remote = tidy(settings.user), tidy(settings.remote_folder).replace("\\", "/")
    if host and not user:
        raise Refusal(_("Uploading the website needs a user name."))
    return replace(
        settings, host=host and ascii_host(host.strip("[]")), port=port, user=user, remote_folder=remote
    )


@query
def site_settings(db: Session) -> SiteSettings:
    return SiteSettings(**get_option(db, "website", {}))


@action("Change website settings")
def set_site_settings(db: Session, settings: SiteSettings) -> None:
    set_option(db, "website", asdict(checked_site_settings(settings)))
